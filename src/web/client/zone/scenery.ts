// What is drawn around the zone's blocks: the ground as far as the horizon, the zone's edge, and the players.
import {
  BoxGeometry,
  type BufferGeometry,
  Color,
  Group,
  Mesh,
  MeshBasicMaterial,
  type Object3D,
  Path,
  RepeatWrapping,
  Shape,
  ShapeGeometry,
  Vector2,
} from 'three';
import { Random } from '../../../../agent/world/random.js';
import type { Zone } from '../../../../agent/world/zone.js';
import type { Point } from './camera.js';
import { geometryOf } from './chunks.js';
import { Triangles } from './mesher.js';
import { type Model, rectangleOf } from './models.js';
import { GOLD } from './paint.js';
import { BRIGHTNESS, textureFrom } from './surfaces.js';

const HORIZON = 1500;
/** How many cells beyond the zone have plants. */
const PLANTED = 30;

function cuboid(size: Point, middle: Point, color: string, shades = [0.7, 0.7, 1, 0.55, 0.86, 0.86]): Mesh {
  const sides = shades.map((shade) => new MeshBasicMaterial({ color: new Color(color).multiplyScalar(shade) }));
  const mesh = new Mesh(new BoxGeometry(...size), sides);
  mesh.position.set(...middle);
  return mesh;
}

/** The ground outside the cells that are drawn as blocks, and a line around the zone. */
export function landscape({ size: [width, , depth] }: Zone, ground: Model, atlas: HTMLCanvasElement): Group {
  const top = ground.faces.find(({ normal }) => normal[1] === 1) ?? ground.faces[0]!;
  const tile = Object.assign(document.createElement('canvas'), { width: 16, height: 16 });
  tile.getContext('2d')!.drawImage(atlas, ...rectangleOf(top, atlas.width), 0, 0, 16, 16);
  const map = Object.assign(textureFrom(tile), { wrapS: RepeatWrapping, wrapT: RepeatWrapping });
  map.offset.set(0.5, 0.5);
  const rectangle = (x: number, z: number) =>
    [
      [-x, -z],
      [x, -z],
      [x, z],
      [-x, z],
    ].map((corner) => new Vector2(...corner));
  const shape = new Shape(rectangle(HORIZON, HORIZON));
  shape.holes.push(new Path(rectangle(width / 2 + 1, depth / 2 + 1)));
  const color = new Color().fromArray(top.tint).multiplyScalar(0.97 * BRIGHTNESS);
  const plain = new Mesh(new ShapeGeometry(shape).rotateX(-Math.PI / 2), new MeshBasicMaterial({ map, color }));
  const even = [1, 1, 1, 1, 1, 1];
  const edges = [-1, 1].flatMap((sign) => [
    cuboid([width + 0.3, 0.04, 0.15], [0, 0.02, (sign * (depth + 0.15)) / 2], GOLD, even),
    cuboid([0.15, 0.04, depth + 0.3], [(sign * (width + 0.15)) / 2, 0.02, 0], GOLD, even),
  ]);
  return new Group().add(plain, ...edges);
}

/** Tufts and flowers on the grass around the zone. They are only scenery, so none is inside it. */
export function plantsAround({ size: [width, , depth] }: Zone, plants: readonly Model[]): BufferGeometry {
  const [triangles, random] = [new Triangles(), new Random(1)];
  const [east, south] = [width >> 1, depth >> 1];
  for (let x = -east - PLANTED; x <= east + PLANTED; x++)
    for (let z = -south - PLANTED; z <= south + PLANTED; z++) {
      const plant = random.chance(0.1) ? (random.chance(0.8) ? plants[0] : random.pick(plants)) : undefined;
      if (Math.abs(x) > east + 1 || Math.abs(z) > south + 1)
        for (const face of plant?.faces ?? []) triangles.add(face, [x, 0, z], [0.92, 0.92, 0.92, 0.92]);
    }
  return geometryOf(triangles);
}

/** A player who faces north. The builder wears a hard hat. */
export function body(isBuilder: boolean): Group {
  const skin = '#d9a47c';
  return new Group().add(
    cuboid([0.46, 0.68, 0.24], [0, 0.34, 0], '#34406b'),
    cuboid([0.46, 0.68, 0.24], [0, 1.02, 0], isBuilder ? '#f2801e' : '#2f5bb7'),
    ...[-1, 1].map((side) => cuboid([0.2, 0.66, 0.22], [side * 0.33, 1.03, 0], skin)),
    cuboid([0.44, 0.4, 0.44], [0, 1.56, 0], skin),
    ...[-1, 1].map((side) => cuboid([0.08, 0.08, 0.02], [side * 0.1, 1.56, -0.22], '#222222')),
    cuboid([0.5, 0.16, 0.52], [0, 1.76, -0.02], isBuilder ? GOLD : '#4a3020'),
  );
}

/** Takes something out of the scene, and frees its memory on the graphics card. */
export function discard(object: Object3D): void {
  object.removeFromParent().traverse((part) => {
    if (!(part instanceof Mesh)) return;
    part.geometry.dispose();
    for (const surface of [part.material].flat() as MeshBasicMaterial[]) {
      surface.map?.dispose();
      surface.dispose();
    }
  });
}

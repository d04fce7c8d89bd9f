import { BufferGeometry, Float32BufferAttribute, Group, Mesh, type Material as Surface } from 'three';
import { AXES, type Cell } from '../../../../agent/world/cell.js';
import type { Box } from './box.js';
import type { Triangles } from './mesher.js';
import { eachCell, type Picture } from './picture.js';

const CHUNK = 16;

/** Triangles, and the surfaces that they are drawn with, one after another. */
export type Part = [Triangles, ...Surface[]];

export function geometryOf({ positions, uvs, colors, indices }: Triangles): BufferGeometry {
  return new BufferGeometry()
    .setAttribute('position', new Float32BufferAttribute(positions, 3))
    .setAttribute('uv', new Float32BufferAttribute(uvs, 2))
    .setAttribute('color', new Float32BufferAttribute(colors, 3))
    .setIndex(indices);
}

function boxesOf({ drawn }: Picture): Box[] {
  const boxes: Box[] = [];
  for (let y = drawn.min[1]; y <= drawn.max[1]; y += CHUNK)
    for (let x = drawn.min[0]; x <= drawn.max[0]; x += CHUNK)
      for (let z = drawn.min[2]; z <= drawn.max[2]; z += CHUNK) {
        const min: Cell = [x, y, z];
        boxes.push({ min, max: AXES.map((axis) => Math.min(min[axis] + CHUNK - 1, drawn.max[axis])) as Cell });
      }
  return boxes;
}

/** One layer of a zone's picture, in cubes of 16 cells. Only the cubes in which something changed are made again. */
export class Chunks {
  readonly group = new Group();
  readonly #meshes = new Map<string, Mesh[]>();
  readonly #waiting = new Map<string, Box>();
  #codes?: Uint16Array;
  #partsOf: (box: Box) => Part[] = () => [];

  /** `codes` has a number for each cell of the picture, which changes when the cell's look does. */
  show(picture: Picture, codes: Uint16Array, partsOf: (box: Box) => Part[]): void {
    const before = this.#codes ?? new Uint16Array(codes.length);
    for (const box of boxesOf(picture)) {
      // A cell also shades and hides its neighbours.
      const around = { min: box.min.map((part) => part - 1) as Cell, max: box.max.map((part) => part + 1) as Cell };
      let isChanged = false;
      eachCell(picture, around, (index) => {
        if (codes[index] !== before[index]) isChanged = true;
      });
      if (isChanged) this.#waiting.set(String(box.min), box);
    }
    this.#codes = codes;
    this.#partsOf = partsOf;
  }

  /** Works until the time `deadline`, and says whether all is done. */
  catchUp(deadline: number): boolean {
    for (const [key, box] of this.#waiting) {
      this.#waiting.delete(key);
      this.#remove(key);
      const meshes = this.#partsOf(box).flatMap(([triangles, ...surfaces]) => {
        if (triangles.indices.length === 0) return [];
        const geometry = geometryOf(triangles);
        return surfaces.map((surface) =>
          Object.assign(new Mesh(geometry, surface), { renderOrder: surface.userData.order ?? 0 }),
        );
      });
      this.#meshes.set(key, meshes);
      for (const mesh of meshes) this.group.add(mesh);
      if (performance.now() > deadline) break;
    }
    return this.#waiting.size === 0;
  }

  clear(): void {
    for (const key of this.#meshes.keys()) this.#remove(key);
    this.#waiting.clear();
    this.#codes = undefined;
  }

  #remove(key: string): void {
    for (const mesh of this.#meshes.get(key) ?? []) mesh.removeFromParent().geometry.dispose();
    this.#meshes.delete(key);
  }
}

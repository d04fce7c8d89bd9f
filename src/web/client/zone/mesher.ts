// Turns cells into triangles. Only faces that can be seen are kept, and their light is baked into their colours.
import { AXES, type Cell } from '../../../../agent/world/cell.js';
import type { Box } from './box.js';
import type { Model, ModelFace } from './models.js';
import { eachCell, type Picture } from './picture.js';

export class Triangles {
  readonly positions: number[] = [];
  readonly uvs: number[] = [];
  readonly colors: number[] = [];
  readonly indices: number[] = [];

  /** `lights` has one value for each corner. */
  add({ corners, uvs, tint }: ModelFace, [x, y, z]: Cell, lights: readonly number[]): void {
    const first = this.positions.length / 3;
    for (let corner = 0; corner < 4; corner++) {
      const light = lights[corner]!;
      this.positions.push(
        x - 0.5 + corners[corner * 3]!,
        y + corners[corner * 3 + 1]!,
        z - 0.5 + corners[corner * 3 + 2]!,
      );
      // A hair towards the opposite corner, or the next texture in the atlas would show at the edge.
      for (let part = 0; part < 2; part++)
        this.uvs.push(uvs[corner * 2 + part]! * 0.998 + uvs[(3 - corner) * 2 + part]! * 0.002);
      this.colors.push(tint[0]! * light, tint[1]! * light, tint[2]! * light);
    }
    // Cut along the brighter diagonal, so that a dark corner stays a corner.
    if (lights[0]! + lights[3]! > lights[1]! + lights[2]!)
      this.indices.push(first, first + 3, first + 2, first, first + 1, first + 3);
    else this.indices.push(first, first + 1, first + 2, first + 2, first + 1, first + 3);
  }
}

/** By a material's code; undefined for air. */
export type Models = readonly (Model | undefined)[];

/** The light of a corner that touches 0 to 3 other blocks. */
const CORNER_LIGHTS = [1, 0.8, 0.68, 0.56];

const daylight = ({ normal: [x, y, z] }: ModelFace): number =>
  x! * x! * 0.7 + z! * z! * 0.86 + y! * y! * (y! > 0 ? 1 : 0.55);

function isHidden(model: Model, neighbour: Model | undefined, face: ModelFace): boolean {
  if (!neighbour) return false;
  if (model.name === 'water' && face.normal[1] === 1) return neighbour.name === 'water';
  return neighbour.isOpaque || (model.isCube && neighbour.name === model.name && !model.name.endsWith('leaves'));
}

function cornerLights(
  { strides, sideSteps }: Picture,
  face: ModelFace,
  index: number,
  isOpaque: (index: number) => number,
): number[] {
  const light = daylight(face);
  if (face.side < 0) return [light, light, light, light];
  const before = index + sideSteps[face.side]!;
  const along = AXES.filter((axis) => face.normal[axis] === 0);
  return [0, 1, 2, 3].map((corner) => {
    const [one, other] = along.map((axis) => Math.trunc(face.corners[corner * 3 + axis]! * 2 - 1) * strides[axis]) as [
      number,
      number,
    ];
    const sides = isOpaque(before + one) + isOpaque(before + other);
    return light * CORNER_LIGHTS[sides === 2 ? 3 : sides + isOpaque(before + one + other)]!;
  });
}

/** Soft patches, so that a lawn is not one texture over and over. */
const mottle = (x: number, z: number): number =>
  0.97 + 0.035 * (Math.sin(x * 0.47 + Math.sin(z * 0.31) * 2) + Math.sin(z * 0.39 + x * 0.17));

/** The faces of the blocks in a box. `codes` are the picture's solids, or its ghosts. `dirt` stands in for buried grass. */
export function meshBlocks(
  picture: Picture,
  codes: Uint16Array,
  box: Box,
  models: Models,
  dirt?: Model,
): Record<'plain' | 'tinted', Triangles> {
  const mesh = { plain: new Triangles(), tinted: new Triangles() };
  const isOpaque = (index: number): number => (models[codes[index]!]?.isOpaque ? 1 : 0);
  eachCell(picture, box, (index, x, y, z) => {
    let model = models[codes[index]!];
    if (!model) return;
    const isGrass = model.name === 'grass_block';
    if (isGrass && dirt && (y < -1 || isOpaque(index + picture.strides[1]))) model = dirt;
    for (const face of model.faces) {
      if (face.side >= 0 && isHidden(model, models[codes[index + picture.sideSteps[face.side]!]!], face)) continue;
      const lights = cornerLights(picture, face, index, isOpaque);
      if (isGrass)
        for (let corner = 0; corner < 4; corner++)
          lights[corner]! *= mottle(x + face.corners[corner * 3]!, z + face.corners[corner * 3 + 2]!);
      mesh[model.isTinted ? 'tinted' : 'plain'].add(face, [x, y, z], lights);
    }
  });
  return mesh;
}

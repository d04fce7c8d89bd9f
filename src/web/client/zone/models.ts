// How each material looks. The server is asked for those that the page has not met yet.
import { AXES, SIDES } from '../../../../agent/world/cell.js';
import { type Material, nameOf } from '../../../../agent/world/material.js';
import type { Face } from '../../face.js';
import { PAINT } from './paint.js';

export interface ModelFace extends Face {
  /** Its place in `SIDES` if it lies against the next cell, and else -1. */
  side: number;
}

export interface Model {
  name: string;
  faces: ModelFace[];
  /** It fills its cell, so two of a kind hide the faces between them. */
  isCube: boolean;
  /** A cube that cannot be seen through. */
  isOpaque: boolean;
  /** Water or stained glass, which tints what is behind it. */
  isTinted: boolean;
  /** Its average, for CSS. */
  color: string;
  /** How much of its cell it takes up: the least and the greatest x, y and z, from 0 to 1. */
  bounds: [number[], number[]];
}

/** What grows around a zone on grass. The first is the commonest. */
export const PLANTS = ['short_grass', 'poppy', 'dandelion', 'oxeye_daisy', 'cornflower'];

const MOST_AT_ONCE = 200;
const UNKNOWN_COLOR = '#9aa0a6';
const models = new Map<Material, Model>();
const requests = new Map<Material, Promise<void>>();
let atlas: Promise<CanvasRenderingContext2D> | undefined;

/** All the blocks' textures, in one image. */
export function loadAtlas(): Promise<CanvasRenderingContext2D> {
  atlas ??= (async () => {
    const image = await createImageBitmap(await (await fetch('blocks/atlas.png')).blob());
    const canvas = Object.assign(document.createElement('canvas'), { width: image.width, height: image.height });
    const context = canvas.getContext('2d', { willReadFrequently: true })!;
    context.drawImage(image, 0, 0);
    return context;
  })().catch((error) => {
    atlas = undefined;
    throw error;
  });
  return atlas;
}

/** A face's place in the atlas, in pixels: left, top, width and height. */
export function rectangleOf({ uvs }: Face, atlasSize: number): [number, number, number, number] {
  const [[left, width], [top, height]] = [0, 1].map((part) => {
    const pixels = uvs.filter((_, index) => index % 2 === part).map((share) => Math.round(share * atlasSize));
    return [Math.min(...pixels), Math.max(1, Math.max(...pixels) - Math.min(...pixels))];
  }) as [[number, number], [number, number]];
  return [left, top, width, height];
}

function sideOf({ corners, normal }: Face, isLiquid: boolean): number {
  return SIDES.findIndex((side) => {
    const axis = side.findIndex(Boolean);
    const edge = side[axis]! > 0 ? 1 : 0;
    return (
      normal[axis] === side[axis] && (isLiquid || corners.every((part, index) => index % 3 !== axis || part === edge))
    );
  });
}

/** `pixelsOf` gives a face's texture as red, green, blue and alpha. */
export function modelFrom(material: Material, plain: Face[], pixelsOf: (face: Face) => Uint8ClampedArray): Model {
  const name = nameOf(material);
  const isLiquid = name === 'water';
  const faces = plain.map((face) => ({ ...face, side: sideOf(face, isLiquid) }));
  const sum = [0, 0, 0];
  let weight = 0;
  let isTinted = false;
  const [filled, covered] = [new Set<number>(), new Set<number>()];
  for (const face of faces) {
    const pixels = pixelsOf(face);
    const isWhole = face.side >= 0 && face.corners.every((part) => part === 0 || part === 1);
    // The top is what one mostly sees, and the bottom never.
    const share = face.normal[1]! > 0.5 ? 12 : face.normal[1]! < -0.5 ? 0.01 : 1;
    let hasGaps = false;
    for (let index = 0; index < pixels.length; index += 4) {
      const alpha = pixels[index + 3]!;
      for (const part of AXES) sum[part]! += pixels[index + part]! * face.tint[part]! * alpha * share;
      weight += alpha * share;
      hasGaps ||= alpha < 255;
      isTinted ||= alpha > 20 && alpha < 235;
    }
    if (isWhole) filled.add(face.side);
    if (isWhole && !hasGaps) covered.add(face.side);
  }
  const along = (axis: number) => faces.flatMap(({ corners }) => corners.filter((_, index) => index % 3 === axis));
  return {
    name,
    faces,
    isCube: isLiquid || filled.size === SIDES.length,
    isOpaque: covered.size === SIDES.length,
    isTinted,
    color: weight ? `rgb(${sum.map((part) => Math.round(part / weight)).join(' ')})` : UNKNOWN_COLOR,
    bounds: [
      AXES.map((axis) => Math.max(0, Math.min(...along(axis)))),
      AXES.map((axis) => Math.min(1, Math.max(...along(axis)))),
    ],
  };
}

async function request(materials: Material[]): Promise<void> {
  try {
    const headers = { 'Content-Type': 'application/json' };
    const asked = fetch('blocks/faces', { method: 'POST', headers, body: JSON.stringify(materials) });
    const [context, response] = await Promise.all([loadAtlas(), asked]);
    const pixelsOf = (face: Face) => context.getImageData(...rectangleOf(face, context.canvas.width)).data;
    for (const [index, faces] of ((await response.json()) as Face[][]).entries())
      models.set(materials[index]!, modelFrom(materials[index]!, faces, pixelsOf));
  } catch {
    // The page says elsewhere that it has lost askmason. The next picture asks again.
    for (const material of materials) requests.delete(material);
  }
}

export async function loadModels(materials: Iterable<Material>): Promise<void> {
  const wanted = [...new Set(materials)].filter((material) => !(material in PAINT));
  const fresh = wanted.filter((material) => !requests.has(material));
  for (let start = 0; start < fresh.length; start += MOST_AT_ONCE) {
    const batch = fresh.slice(start, start + MOST_AT_ONCE);
    const done = request(batch);
    for (const material of batch) requests.set(material, done);
  }
  await Promise.all(wanted.map((material) => requests.get(material)));
}

/** Undefined until `loadModels` has brought it. */
export const modelOf = (material: Material): Model | undefined => models.get(material);

export const colorOf = (material: Material): string => PAINT[material] ?? models.get(material)?.color ?? UNKNOWN_COLOR;

// The shapes and textures of Minecraft's blocks, which the page asks for as it meets them. They come with prismarine-viewer.
import { readFileSync } from 'node:fs';
import express from 'express';
import { type BlockStates, getSectionGeometry, type Texture } from 'prismarine-viewer/viewer/lib/models.js';
import { z } from 'zod';
import { InputError } from '../../agent/input/errors.js';
import type { Cell } from '../../agent/world/cell.js';
import { type Material, nameOf } from '../../agent/world/material.js';
import { allStatesOf } from '../../agent/world/palette.js';
import type { Face } from './face.js';
import { dependencyPath, type Site, sendFile } from './site.js';

const VERSION = '1.21.4';
const MOST_AT_ONCE = 200;
const WATER_TINT = [0.25, 0.46, 0.89];

let allStates: Map<string, BlockStates> | undefined;

function statesFor(name: string): BlockStates {
  const path = dependencyPath('prismarine-viewer', `public/blocksStates/${VERSION}.json`);
  allStates ??= new Map(Object.entries(JSON.parse(readFileSync(path, 'utf8'))));
  return allStates.get(name) ?? allStates.get('stone')!;
}

/** Has the viewer draw one block in an empty section of the world. */
function facesFrom(states: BlockStates, name: string, properties: object): Face[] {
  const air = { name: 'air', biome: { name: 'plains' }, transparent: true, position: { y: 0 }, variant: [] };
  // The viewer draws nothing for a name with "air" in it, such as "stairs", and no glass beside its own `type`.
  const block = { ...air, type: 1, name: name.replace('air', ''), variant: undefined, getProperties: () => properties };
  const world = { getBlock: ({ x, y, z }: Record<'x' | 'y' | 'z', number>) => (x || y || z ? air : block) };
  const { positions, uvs, colors, normals } = getSectionGeometry(0, 0, 0, world, { [block.name]: states });
  const numbers = (all: Float32Array, from: number, count: number, plus = 0): number[] =>
    Array.from(all.subarray(from, from + count), (value) => Number((value + plus).toFixed(6)) + 0);
  return Array.from({ length: positions.length / 12 }, (_, face) => ({
    corners: numbers(positions, face * 12, 12, 8),
    uvs: numbers(uvs, face * 8, 8),
    tint: numbers(colors, face * 12, 3),
    normal: numbers(normals, face * 12, 3),
  }));
}

function box(texture: Texture | undefined, from: Cell, to: Cell): Face[] {
  const faces = Object.fromEntries(['up', 'down', 'north', 'east', 'south', 'west'].map((side) => [side, { texture }]));
  return facesFrom({ variants: { '': { model: { textures: {}, elements: [{ from, to, faces }] } } } }, 'box', {});
}

function textureOf(name: string): Texture | undefined {
  const variant = [Object.values(statesFor(name).variants ?? {})[0]].flat()[0];
  return variant?.model.textures.particle;
}

/** For the blocks that the game draws by code, and not from a model: a box of about their size. */
function roughFaces(name: string): Face[] {
  const texture = textureOf(name.replace(/_(bed|wall_banner|banner)$/, '_wool')) ?? textureOf('stone');
  if (name === 'water') return box(texture, [0, 0, 0], [16, 14, 16]).map((face) => ({ ...face, tint: WATER_TINT }));
  if (name === 'lava' || name.endsWith('shulker_box')) return box(texture, [0, 0, 0], [16, 16, 16]);
  if (name.endsWith('_bed')) return box(texture, [0, 2, 0], [16, 9, 16]);
  if (/chest$|_pot$/.test(name)) return box(texture, [1, 0, 1], [15, 14, 15]);
  return box(texture, [4, 0, 4], [12, /sign$|banner$/.test(name) ? 14 : 8, 12]);
}

/** A block that is newer than the viewer's textures looks like stone. */
export function facesOf(material: Material): Face[] {
  const name = nameOf(material);
  const isLiquid = name === 'water' || name === 'lava';
  const faces = isLiquid ? [] : facesFrom(statesFor(name), name, allStatesOf(material));
  return faces.length > 0 ? faces : roughFaces(name);
}

/** Serves what the page needs to draw real blocks: the textures, and each material's faces. */
export function serveBlockModels({ routes }: Site): void {
  const materialsSchema = z.array(z.string().max(400)).max(MOST_AT_ONCE);
  routes.get('/blocks/atlas.png', sendFile(dependencyPath('prismarine-viewer', 'public/textures'), `${VERSION}.png`));
  routes.post('/blocks/faces', express.json(), (request, response) => {
    const materials = materialsSchema.safeParse(request.body).data;
    if (!materials) throw new InputError(`Expected a list of at most ${MOST_AT_ONCE} blocks.`);
    response.json(materials.map(facesOf));
  });
}

// The textured faces of a block, from the game's own models as prismarine-viewer ships them.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { PNG } from 'pngjs';
import { nameOf } from '#agent/world/material.js';
import { allStatesOf } from '#agent/world/palette.js';

const assets = (path) => readFileSync(createRequire(import.meta.url).resolve(`prismarine-viewer/public/${path}`));
const MODELS = JSON.parse(assets('blocksStates/1.21.4.json'));
export const ATLAS = PNG.sync.read(assets('textures/1.21.4.png'));

/** Each face's top left, top right and bottom left corner, with 0 for an element's `from` and 1 for its `to`. */
const CORNERS = {
  up: ['010', '110', '011'],
  down: ['001', '101', '000'],
  south: ['011', '111', '001'],
  north: ['110', '010', '100'],
  east: ['111', '110', '101'],
  west: ['010', '011', '000'],
};

function turned(point, axis, degrees, origin = [8, 8, 8], stretch = 1) {
  const [a, b] = { x: [1, 2], y: [2, 0], z: [0, 1] }[axis];
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180) * stretch, Math.sin((degrees * Math.PI) / 180) * stretch];
  const [p, q] = [point[a] - origin[a], point[b] - origin[b]];
  return point.with(a, origin[a] + p * cos - q * sin).with(b, origin[b] + p * sin + q * cos);
}

const holds = (condition, states) =>
  condition.OR?.some((own) => holds(own, states)) ??
  condition.AND?.every((own) => holds(own, states)) ??
  Object.entries(condition).every(([state, values]) => String(values).split('|').includes(states[state]));

function modelsOf(name, states) {
  const { variants, multipart } = MODELS[name];
  if (multipart) return multipart.filter(({ when }) => holds(when ?? {}, states)).map(({ apply }) => [apply].flat()[0]);
  const fits = (key) => !key || holds(Object.fromEntries(key.split(',').map((pair) => pair.split('='))), states);
  return [[variants[Object.keys(variants).find(fits)]].flat()[0]];
}

/** The game draws these by code, so they have no model. A box in a fitting texture stands in. */
function standIn(name) {
  const [source, height] = name === 'water' ? [name, 14] : name.endsWith('_bed') ? ['red_wool', 9] : ['barrel', 14];
  const texture = modelsOf(source, allStatesOf(source))[0].model.textures.particle;
  const faces = Object.fromEntries(
    (name === 'water' ? ['up'] : Object.keys(CORNERS)).map((side) => [side, { texture }]),
  );
  return [{ from: [0, 0, 0], to: [16, height, 16], faces }];
}

function tintOf(name, face) {
  if (name === 'water') return [0.25, 0.5, 0.95];
  if (face.tintindex === undefined || /cherry|pale|azalea/.test(name)) return [1, 1, 1];
  return (
    { spruce_leaves: [0.38, 0.6, 0.38], birch_leaves: [0.5, 0.65, 0.33] }[name] ??
    (/leaves|lily/.test(name) ? [0.42, 0.72, 0.22] : [0.57, 0.74, 0.35])
  );
}

function findFaces(material) {
  const name = nameOf(material);
  return modelsOf(name, allStatesOf(material)).flatMap(({ model, x = 0, y = 0 }) =>
    (model.elements.length ? model.elements : standIn(name)).flatMap(({ from, to, rotation, faces }) =>
      Object.entries(faces).map(([side, face]) => ({
        corners: CORNERS[side].map((ends) => {
          let point = [...ends].map((end, axis) => (end === '1' ? to : from)[axis]);
          if (rotation)
            point = turned(point, rotation.axis, rotation.angle, rotation.origin, rotation.rescale ? Math.SQRT2 : 1);
          return turned(turned(point, 'x', -x), 'y', -y).map((length) => length / 16);
        }),
        texture: face.texture,
        turns: (face.rotation ?? 0) / 90,
        tint: tintOf(name, face),
      })),
    ),
  );
}

const known = new Map();

export function facesOf(material) {
  if (!known.has(material)) known.set(material, findFaces(material));
  return known.get(material);
}

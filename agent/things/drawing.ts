// From a design to its blocks.
import { AXES, type Cell, FACINGS, shift, turnCell } from '../world/cell.js';
import { isDangerous } from '../world/hazards.js';
import { nameOf } from '../world/material.js';
import { boundsOf } from '../world/pieces.js';
import { Random } from '../world/random.js';
import { mirrorMaterial, turnMaterial } from '../world/turning.js';
import { MAX_ZONE_SIZE } from '../world/zone.js';
import { Canvas, clamp } from './canvas.js';
import { AUTO, type Brief, type Kind } from './kind.js';
import { kindNamed } from './kinds/index.js';
import { repaint } from './repaint.js';
import type { Design, Thing, ThingBlock } from './thing.js';

export interface Drawing {
  /** Facing south, from the least corner of its box at the level of its base. */
  blocks: ThingBlock[];
  size: Cell;
  sunk: number;
  /** Where the middle of its body's front lies. A ring is held by its centre. */
  anchor: Cell;
  counts: Record<string, number>;
}

const MAX_COUNT = 200;
/** Without one of these there is plain wall, and not a hole. */
const IN_WALLS = /^(frame|foundation|stripes)$/;

export const withinLimits = (kind: Kind, body: Cell): Cell =>
  AXES.map((axis) => clamp(Math.round(body[axis]), kind.least[axis], (kind.most ?? MAX_ZONE_SIZE)[axis])) as Cell;

/** A design may come from a stored dialog, so nothing in it is taken on trust. */
function briefOf(kind: Kind, { body, materials, features, seed, text = '' }: Design, asked: Set<string>): Brief {
  const [width, height, depth] = withinLimits(kind, body);
  const chosen = (part: string): string | undefined => {
    asked.add(part);
    const material = materials[features[part] === 'none' && IN_WALLS.test(part) ? 'main' : part];
    return material && !isDangerous(nameOf(material)) ? material : undefined;
  };
  return {
    width,
    height,
    depth,
    main: chosen('main') ?? kind.main,
    chosen,
    material: (part, usual) => chosen(part) ?? usual,
    count(feature, usual = 0) {
      const count = Number(features[feature] ?? kind.counts?.[feature]);
      return count === AUTO || Number.isNaN(count) ? usual : clamp(Math.round(count), 0, MAX_COUNT);
    },
    style: (feature) => String(features[feature] ?? kind.styles?.[feature]?.[0] ?? ''),
    hasGround: !features.isRaised,
    random: new Random(seed),
    text,
  };
}

function draw(design: Design): Drawing {
  const kind = kindNamed(design.kind);
  const asked = new Set<string>();
  const [canvas, brief] = [new Canvas(), briefOf(kind, design, asked)];
  kind.draw(canvas, brief);
  for (const part of Object.keys(design.materials))
    if (!asked.has(part) && brief.chosen(part)) repaint(canvas, part, brief.chosen(part)!);
  const drawn = canvas.finish((part) => design.features[part] === 'none' && !IN_WALLS.test(part));
  const { min, max, size } = boundsOf(drawn.length ? drawn.map(({ at }) => at) : [[0, 0, 0]]);
  const below = Math.max(0, 0 - min[1]);
  const offset: Cell = [0 - min[0], brief.hasGround ? 0 : below, 0 - min[2]];
  for (const block of drawn) block.at = shift(block.at, offset);
  const isHeldByCentre = kind.setting === 'ring' || kind.locked;
  return {
    blocks: drawn,
    size: [size[0], Math.max(1, max[1] + offset[1] + 1), size[2]],
    sunk: below - offset[1],
    anchor: [
      kind.isHeldByLeft ? 0 : offset[0] + (brief.width >> 1),
      0,
      offset[2] + (isHeldByCentre ? brief.depth >> 1 : brief.depth - 1),
    ],
    counts: canvas.counts,
  };
}

const recent = new Map<string, Drawing>();

/** The last few are remembered, as one decision asks for the same ones many times. */
export function drawingOf(design: Design): Drawing {
  const key = JSON.stringify([design.kind, design.body, design.materials, design.features, design.seed, design.text]);
  const drawing = recent.get(key) ?? draw(design);
  recent.delete(key);
  recent.set(key, drawing);
  if (recent.size > 32) recent.delete(recent.keys().next().value!);
  return drawing;
}

const turnsOf = (thing: Thing): number => (2 - FACINGS.indexOf(thing.facing)) & 3;

/** Takes a cell of a drawing to the zone. */
function placer(thing: Thing, [width, , depth]: Cell): (cell: Cell) => Cell {
  const turns = turnsOf(thing);
  const far = turnCell([width - 1, 0, depth - 1], turns);
  const origin = shift(thing.corner, [Math.max(0, 0 - far[0]), 0, Math.max(0, 0 - far[2])]);
  return ([x, y, z]) => shift(origin, turnCell([thing.isMirrored ? width - 1 - x : x, y, z], turns));
}

export function blocksOf(thing: Thing): ThingBlock[] {
  const { blocks, size } = drawingOf(thing);
  const [place, turns] = [placer(thing, size), turnsOf(thing)];
  return blocks.map(({ at, material, part }) => ({
    at: place(at),
    material: turnMaterial(thing.isMirrored ? mirrorMaterial(material, 0) : material, turns),
    part,
  }));
}

export function changed(thing: Thing, design: Design): Thing {
  const { id, corner, facing, isMirrored } = thing;
  const next: Thing = { ...design, id, corner, facing, ...(isMirrored && { isMirrored }) };
  const anchorOf = (one: Thing): Cell => placer(one, drawingOf(one).size)(drawingOf(one).anchor);
  return { ...next, corner: shift(corner, shift(anchorOf(thing), anchorOf(next), -1)) };
}

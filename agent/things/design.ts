// From what the architect said to a design.
import { AXES, type Cell } from '../world/cell.js';
import { type Material, nameOf } from '../world/material.js';
import { GROUND_DEPTH } from '../world/zone.js';
import { drawingOf, withinLimits } from './drawing.js';
import { buildingBlock, isHazard } from './families.js';
import { AUTO, type Kind } from './kind.js';
import { kindNamed } from './kinds/index.js';
import { presetOf } from './presets.js';
import { type Design, Impossible, type Order, type Scale, type Wish } from './thing.js';
import { withArticle } from './words.js';

const FACTORS: Record<Scale, number> = { tiny: 0.55, small: 0.75, natural: 1, large: 1.4, huge: 2 };

/** A length changes by an even number, and by at least two where it can, so that a middle stays a middle. */
function scaled(length: number, factor: number): number {
  if (length < 5) return Math.round(length * factor);
  return length + 2 * Math.sign(factor - 1) * Math.max(1, Math.round((length * Math.abs(factor - 1)) / 2));
}

function resize(kind: Kind, design: Design, { size = [], scale = 'natural' }: Order, isNew: boolean): void {
  const before = design.body;
  const body = before.map((length, axis) =>
    (kind.grows ?? AXES).some((own) => own === axis) ? scaled(length, FACTORS[scale]) : length,
  ) as Cell;
  const tied = isNew || kind.locked ? (kind.tied ?? []) : [];
  const lead = tied.find((axis) => size[axis] && size[axis] !== before[axis]);
  if (lead !== undefined)
    for (const axis of tied) {
      const length = (before[axis] * size[lead]!) / before[lead];
      body[axis] = before[axis] === before[lead] ? size[lead]! : Math.floor(length) | (before[axis] & 1);
    }
  for (const axis of AXES) body[axis] = size[axis] || body[axis];
  design.body = withinLimits(kind, body);
}

export const featuresOf = (kind: Kind): string[] => [
  ...new Set([...kind.parts, ...Object.keys(kind.counts ?? {}), ...Object.keys(kind.styles ?? {})]),
];

/** Features that one word may mean, where a kind has only the other. */
const OTHER_NAMES: Record<string, string[]> = {
  door: ['gate'],
  gate: ['door'],
  fence: ['railing'],
  railing: ['fence'],
  floors: ['floor'],
  floor: ['path'],
  walls: ['rim', 'fence'],
  rim: ['frame', 'fence'],
  frame: ['rim', 'columns'],
  columns: ['frame'],
  ladder: ['stairs'],
  flowers: ['crops'],
  towers: ['steeple'],
};

function featureFor(kind: Kind, { feature, style, material, amount }: Wish): string | undefined {
  const own = featuresOf(kind);
  if (style) return [feature, ...own].find((name) => kind.styles?.[name]?.includes(style));
  if (feature === 'floors' && material) feature = 'floor';
  if (feature === 'floor' && !material && kind.counts?.floors && amount !== 'none') return 'floors';
  if (feature === 'battlements' && kind.styles?.roof?.includes(feature)) return feature;
  return [feature, ...(OTHER_NAMES[feature] ?? [])].find((name) => own.includes(name));
}

function paint(kind: Kind, design: Design, part: string, material: Material): void {
  const name = nameOf(material);
  const isTaken = !isHazard(name) && kind.takes?.[part]?.test(name);
  design.materials[part === kind.parts[0] ? 'main' : part] = isTaken ? name : buildingBlock(name);
}

function countAfter({ count, amount }: Wish, present: number, isNew: boolean): number {
  const step = count ?? (amount ? Math.max(1, Math.floor(present / 2)) : 1);
  if (amount === 'none') return 0;
  if (amount === 'fewer') return Math.max(0, present - step);
  if (amount === 'more') return present + step;
  return count ?? (isNew ? Math.max(1, present) : present + 1);
}

function grantCount(kind: Kind, design: Design, feature: string, wish: Wish, isNew: boolean): void {
  const stated = Number(design.features[feature] ?? kind.counts![feature]);
  const present = drawingOf(design).counts[feature] ?? Math.max(0, stated);
  const isOnlyDescribed = (wish.material || wish.side) && wish.count === undefined && !wish.amount;
  if (feature === 'floors') {
    // "Remove the top floor" and "a house with an upstairs" are each about one of them.
    const amount = wish.amount === 'none' ? 'fewer' : (wish.amount ?? (wish.count ? undefined : 'more'));
    design.features.floors = Math.max(1, countAfter({ feature, count: wish.count ?? 1, amount }, present, isNew));
    return;
  }
  const count = countAfter(wish, present, isNew || Boolean(isOnlyDescribed));
  if (count !== present || wish.count !== undefined) design.features[feature] = count;
  if (!present && wish.count === undefined && count === 1 && kind.counts![feature] === AUTO)
    design.features[feature] = AUTO;
}

function grant(kind: Kind, design: Design, feature: string, wish: Wish, isNew: boolean): void {
  const { features } = design;
  if (wish.material) paint(kind, design, feature, wish.material);
  if (wish.side) features[`${feature}Side`] = wish.side;
  if (wish.style) features[feature] = wish.style;
  else if (feature === 'battlements' && kind.styles?.roof) features.roof = wish.amount === 'none' ? 'flat' : feature;
  else if (kind.counts && feature in kind.counts) grantCount(kind, design, feature, wish, isNew);
  else if (wish.amount === 'none') features[feature] = 'none';
  else if (features[feature] === 'none') delete features[feature];
  else if (feature === 'background' && !wish.material) design.materials.background ??= 'black_wool';
}

/** Shrinks a design until its box fits the room, and measures the box. */
function fitted(kind: Kind, design: Design, room: Cell): Design {
  for (;;) {
    const { size, sunk } = drawingOf(design);
    const over: Cell = [size[0] - room[0], Math.max(size[1] - room[1], sunk - GROUND_DEPTH), size[2] - room[2]];
    const axis = AXES.find((own) => over[own] > 0);
    if (axis === undefined) {
      const { sunk: _, ...rest } = design;
      return { ...rest, size: [...size], ...(sunk > 0 && { sunk }) };
    }
    const before = structuredClone(design);
    // A roof's height follows from the width, and a crown's width from the height, so another axis may have to give.
    const shrunk = [axis, ...AXES.toSorted((a, b) => before.body[b] - before.body[a])].some((own) => {
      const size: Order['size'] = [];
      size[own] = Math.max(1, before.body[own] - (own === axis ? over[axis] : 1));
      design.body = [...before.body];
      design.features = { ...before.features };
      resize(kind, design, { size }, false);
      kind.tidy?.(design, { size }, before, false);
      design.body = withinLimits(kind, design.body);
      return design.body[own] < before.body[own];
    });
    if (!shrunk)
      throw new Impossible(
        `There is no room for ${withArticle(design.word)}. It needs ${size[0]} by ${size[2]}, and ${size[1]} high.`,
      );
  }
}

function ordered(kind: Kind, before: Design, order: Order, room: Cell, isNew: boolean): Design {
  const { kind: name, word, size, body, materials, features, seed, text } = structuredClone(before);
  const design: Design = { kind: name, word, size, body, materials, features, seed };
  if (order.text ?? text) design.text = order.text ?? text;
  const parts = [kind.parts[0]!, ...(kind.accents ?? [])];
  for (const material of order.materials ?? []) {
    const taker = Object.keys(kind.takes ?? {}).find((part) => kind.takes![part]!.test(nameOf(material)));
    // Glass alone is for the walls, but glass after another material is for the windows.
    const part = taker && (parts[0] !== kind.parts[0] || !material.includes('glass')) ? taker : parts.shift();
    if (part) paint(kind, design, part, material);
  }
  resize(kind, design, order, isNew);
  for (const wish of order.wishes ?? []) {
    const feature = featureFor(kind, wish);
    if (feature) grant(kind, design, feature, wish, isNew);
  }
  kind.tidy?.(design, order, before, isNew);
  design.body = withinLimits(kind, design.body);
  return fitted(kind, design, room);
}

export function design(word: string, order: Order, site: { room: Cell; hasGround: boolean; seed: number }): Design {
  const preset = presetOf(word);
  if (preset.kind === 'fitting') throw new Impossible(`I need something that stands, to give it ${withArticle(word)}.`);
  const kind = kindNamed(preset.kind);
  const body = preset.size ?? kind.size;
  const start: Design = {
    kind: preset.kind,
    word,
    size: body,
    body,
    materials: { main: kind.main, ...preset.materials },
    features: { ...preset.features, ...(!site.hasGround && { isRaised: 1 }) },
    seed: site.seed,
  };
  return ordered(kind, start, order, site.room, true);
}

export function redesign(before: Design, order: Order, room: Cell): Design | undefined {
  const kind = kindNamed(before.kind);
  if (order.wishes?.some((wish) => !featureFor(kind, wish))) return undefined;
  return ordered(kind, before, order, room, false);
}

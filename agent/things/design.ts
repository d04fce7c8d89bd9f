// From what the architect said to a design.
import type { Cell } from '../world/cell.js';
import { tally } from '../world/describe.js';
import { type Material, nameOf } from '../world/material.js';
import { drawingOf, withinLimits } from './drawing.js';
import { buildingBlock, familyOf, isCube } from './families.js';
import { AUTO, type Kind } from './kind.js';
import { WORKPLACE } from './kinds/house-interior.js';
import { kindNamed } from './kinds/index.js';
import { presetOf } from './presets.js';
import { LIGHT } from './repaint.js';
import { asMeant, fitted, resize } from './sizing.js';
import { type Design, Impossible, type Order, type Wish } from './thing.js';
import { withArticle } from './words.js';

export const featuresOf = (kind: Kind): string[] => [
  ...new Set([...kind.parts, ...Object.keys(kind.counts ?? {}), ...Object.keys(kind.styles ?? {})]),
];

const KEPT_PARTS = ['roof', 'frame', 'foundation', 'floor', 'door', 'chimney', 'porch', 'balcony'];

/** Features that one word may mean, where a kind has only the other. */
const OTHER_NAMES: Record<string, string[]> = {
  door: ['gate'],
  gate: ['door'],
  fence: ['railing'],
  railing: ['fence'],
  floor: ['path'],
  walls: ['rim', 'fence'],
  rim: ['frame', 'fence'],
  frame: ['rim', 'columns'],
  columns: ['frame'],

  flowers: ['crops'],
  towers: ['steeple'],
};

function featureFor(kind: Kind, { feature, style, material, amount }: Wish): string | undefined {
  const own = featuresOf(kind);
  if (style) return [feature, ...own].find((name) => kind.styles?.[name]?.includes(style));
  if (feature === 'floors' && material) feature = 'floor';
  if (feature === 'floor' && !material && kind.counts?.floors && amount !== 'none') return 'floors';
  if (feature === 'battlements' && kind.styles?.roof?.includes(feature)) return feature;
  // More of these are fittings, which go where there is room for them.
  if (/^(lights|ladder)$/.test(feature) && !(feature in (kind.counts ?? {})) && !material && amount !== 'none')
    return undefined;
  return [feature, ...(OTHER_NAMES[feature] ?? [])].find((name) => own.includes(name));
}

/** The part that a block belongs to by its name, as a poppy does to the flowers. */
function takerOf(kind: Kind, name: string): string | undefined {
  if (name.endsWith('_door') && kind.parts.includes('door')) return 'door';
  if (/torch$|^(soul_)?lantern$/.test(name) && featuresOf(kind).includes('lights')) return 'lights';
  return Object.keys(kind.takes ?? {}).find((part) => kind.takes![part]!.test(name));
}

function paint(kind: Kind, { materials, word }: Design, part: string, material: Material): void {
  const name = nameOf(material);
  if (part === 'lights' && !LIGHT.test(name))
    throw new Impossible('For lights I have torches, lanterns and glowstone.');
  if (part === 'water' && name !== 'water') throw new Impossible(`I can fill ${withArticle(word)} only with water.`);
  const isAsNamed = part === 'lights' || part === 'water' || takerOf(kind, name) === part;
  materials[part === kind.parts[0] ? 'main' : part] = isAsNamed ? name : buildingBlock(name);
  if (part === 'roof') delete materials.eaves;
}

/** "Chests along the walls" stand there. */
const isForFurnishing = ({ feature, material = '' }: Wish): boolean =>
  (WORKPLACE.test(material) && material !== 'bookshelf') || (feature === 'furniture' && material === 'hay_block');

function furnish({ features }: Design, name: string): void {
  features.holds = [features.holds, name].filter(Boolean).join(' ');
  if (features.furniture === 'none') delete features.furniture;
}

/** "A stone and oak house": the first is the main material, and the others go to the kind's accents. */
function paintAll(kind: Kind, design: Design, materials: Material[]): void {
  const parts = [kind.parts[0]!, ...(kind.accents ?? [])];
  for (const name of materials.map(nameOf)) {
    if (name === 'water' && kind.holdsWater) delete design.features.water;
    else if (design.kind === 'house' && WORKPLACE.test(name) && (name !== 'bookshelf' || materials.length > 1))
      furnish(design, name);
    else if (design.features.look === 'rails' && name.endsWith('rail')) continue;
    else if (
      !(kind.parts.includes('furniture') && /_bed$|^(chest|barrel|crafting_table|furnace|ladder|rail)$/.test(name))
    ) {
      // Glass alone is for the walls, but glass after another material is for the windows.
      const isWalling = name.includes('glass') && parts[0] === kind.parts[0];
      const part = (!isWalling && takerOf(kind, name)) || parts.shift();
      if (part) paint(kind, design, part, name);
    }
  }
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

/** Other parts take their materials from the main one. "Make the walls brick" names the walls alone, so those stay. */
function keepParts(kind: Kind, design: Design, main: Material, parts: readonly string[]): void {
  const materialsIn = (drawn: Design, part: string): Material[] => {
    const names = tally(drawingOf(drawn).blocks.flatMap((block) => (block.part === part ? block.material : [])));
    const own = names.map(([name]) => (part === 'door' ? name : familyOf(name).block));
    return [...new Set(own)].filter((name) => isCube(name) || name.endsWith('_door'));
  };
  const before = structuredClone(design);
  const repainted = { ...before, materials: { ...before.materials, main: buildingBlock(nameOf(main)) } };
  for (const part of parts.filter((own) => featuresOf(kind).includes(own) && !before.materials[own])) {
    const [was, edge] = materialsIn(before, part);
    if (!was || was === materialsIn(repainted, part)[0]) continue;
    design.materials[part] = was;
    if (part === 'roof' && edge) design.materials.eaves ??= edge;
  }
}

function grant(kind: Kind, design: Design, feature: string, wish: Wish, isNew: boolean): void {
  const { features } = design;
  if (wish.material && !isNew && feature === kind.parts[0]) keepParts(kind, design, wish.material, KEPT_PARTS);
  if (wish.material) paint(kind, design, feature, wish.material);
  if (wish.side) features[`${feature}Side`] = wish.side;
  if (wish.style) features[feature] = wish.style;
  else if (feature === 'battlements' && kind.styles?.roof) features.roof = wish.amount === 'none' ? 'flat' : feature;
  else if (kind.counts && feature in kind.counts) grantCount(kind, design, feature, wish, isNew);
  else if (wish.amount === 'none') {
    if (feature === kind.parts[0] || (kind.holdsWater && /rim|floor/.test(feature)))
      throw new Impossible(`I cannot make ${withArticle(design.word)} without its ${feature}.`);
    features[feature] = 'none';
  } else if (features[feature] === 'none') delete features[feature];
  else if (feature === 'background' && !wish.material) design.materials.background ??= 'black_wool';
  else if (
    !isNew &&
    !wish.material &&
    !wish.side &&
    !wish.amount &&
    drawingOf(design).blocks.some(({ part }) => part === feature)
  )
    throw new Impossible(`The ${design.word} has its ${feature} already.`);
}

const roofStyleOf = (kind: Kind, { features }: Design): string =>
  `${features.roof ?? kind.styles?.roof?.[0] ?? 'flat'}`;

function ordered(kind: Kind, before: Design, said: Order, room: Cell, isNew: boolean): Design {
  const order = { ...said, size: asMeant(kind, said.size) };
  const { kind: name, word, size, body, materials, features, seed, text } = structuredClone(before);
  const design: Design = { kind: name, word, size, body, materials, features, seed };
  if (order.text ?? text) design.text = order.text ?? text;
  const [main] = order.materials ?? [];
  if (!isNew && main && isCube(familyOf(main).block) && !/flat|battlements/.test(roofStyleOf(kind, design)))
    keepParts(kind, design, main, ['roof']);
  paintAll(kind, design, order.materials ?? []);
  if (kind.styles?.pose && said.size?.[1] === 1 && order.size[1] !== 1) design.features.pose = 'lying';
  resize(kind, design, order, isNew);
  for (const wish of order.wishes ?? []) {
    const feature = featureFor(kind, wish);
    if (design.kind === 'house' && isForFurnishing(wish)) furnish(design, nameOf(wish.material!));
    else if (feature) grant(kind, design, feature, wish, isNew);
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

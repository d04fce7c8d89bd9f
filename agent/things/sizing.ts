// The body of a design: from the numbers and the scale that were said, and within the room that there is.
import { AXES, type Cell } from '../world/cell.js';
import { GROUND_DEPTH } from '../world/zone.js';
import { drawingOf, withinLimits } from './drawing.js';
import type { Kind } from './kind.js';
import { kindNamed } from './kinds/index.js';
import { type Design, Impossible, type Order, type Scale } from './thing.js';
import { withArticle } from './words.js';

type Size = NonNullable<Order['size']>;

const FACTORS: Record<Scale, number> = { tiny: 0.55, small: 0.75, natural: 1, large: 1.4, huge: 2 };

/** "10 by 8" is a width and a height for a heart, and "3 by 15" is 15 long for a bridge. */
export function asMeant(kind: Kind, [width, height, depth]: Size = []): Size {
  if (kind.isUpright && depth && depth > 3 && (height ?? 1) === 1) return [width, depth];
  if (kind.setting === 'span' && depth && depth > Math.max(5, width ?? 0)) return [depth, height, width];
  return [width, height, depth];
}

export function isSmaller({ kind, body }: Design, { size }: Order): boolean {
  return asMeant(kindNamed(kind), size).some((length, axis) => length !== undefined && length > body[axis]! + 1);
}

/** A length changes by an even number, and by at least two where it can, so that a middle stays a middle. */
function scaled(length: number, factor: number): number {
  if (length < 3) return Math.round(length * factor);
  return length + 2 * Math.sign(factor - 1) * Math.max(1, Math.round((length * Math.abs(factor - 1)) / 2));
}

export function resize(kind: Kind, design: Design, { size = [], scale = 'natural' }: Order, isNew: boolean): void {
  const before = design.body;
  const body = AXES.map((axis) =>
    (kind.grows ?? AXES).includes(axis) ? scaled(before[axis], FACTORS[scale]) : before[axis],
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

/** The design with one axis shorter, where its kind allows that. */
function shortened(kind: Kind, before: Design, axis: 0 | 1 | 2, by: number): Design | undefined {
  const [design, size]: [Design, Size] = [structuredClone(before), []];
  size[axis] = Math.max(1, before.body[axis] - by);
  resize(kind, design, { size }, false);
  kind.tidy?.(design, { size }, before, false);
  design.body = withinLimits(kind, design.body);
  return design.body[axis] < before.body[axis] ? design : undefined;
}

/** Shrinks a design until its box fits the room, and measures the box. */
export function fitted(kind: Kind, wanted: Design, room: Cell): Design {
  let design = wanted;
  // A kind whose axes follow one another could otherwise trade one for another without end.
  for (let tries = 0; ; tries++) {
    const { size, sunk } = drawingOf(design);
    const over: Cell = [size[0] - room[0], Math.max(size[1] - room[1], sunk - GROUND_DEPTH), size[2] - room[2]];
    const axis = AXES.find((own) => over[own] > 0);
    if (axis === undefined) return { ...design, size: [...size], ...(sunk > 0 && { sunk }) };
    // A roof's height follows from the width, and a crown's width from the height, so another axis may have to give.
    const others = AXES.filter((own) => own !== axis && (axis === 1 || kind.locked || design.text)).sort(
      (a, b) => design.body[b] - design.body[a],
    );
    const smaller = [axis, ...others].reduce<Design | undefined>(
      (found, own) => found ?? shortened(kind, design, own, own === axis ? over[axis] : 2),
      undefined,
    );
    if (!smaller || tries > 100)
      throw new Impossible(
        `There is no room for ${withArticle(design.word)}. It needs ${size[0]} by ${size[2]}, and ${size[1]} high.`,
      );
    design = smaller;
  }
}

// Reading and writing what a builder's line holds.
import type { Thing } from '../things/thing.js';
import type { Action } from '../world/grid.js';
import { type PackedActions, pack, unpack } from '../world/packing.js';
import type { Decision } from './decision.js';
import type { DialogLine, Outcome, PlainLine } from './turn.js';

const unpacked = new WeakMap<PackedActions, Action[]>();

/** What a line built, or what an offer would. */
export function actionsIn({ actions, change }: Pick<DialogLine, 'actions' | 'change'>): Action[] {
  if (actions || !change) return actions ?? [];
  if (!unpacked.has(change)) unpacked.set(change, unpack(change));
  return unpacked.get(change)!;
}

export const isBuild = ({ actions, change }: DialogLine): boolean =>
  actions ? actions.length > 0 : Boolean(change?.place ?? change?.remove);

/** What a "yes" to this question builds, where the line holds it. */
export const offerIn = ({ offer, proposal }: DialogLine): Action[] | undefined =>
  proposal ?? (offer && actionsIn(offer));

/** The line of a decision, from any agent. */
export function lineOf({ line, decision, actions, question, aspect, reply }: Decision): DialogLine {
  if (line) return line;
  if (decision === 'build') return { role: 'builder', change: pack(actions) };
  if (decision === 'reply') return { role: 'builder', text: reply ?? '' };
  const offer = aspect === 'confirm' ? { offer: { change: pack(actions) } } : {};
  return { role: 'builder', text: question ?? '', aspect: aspect ?? 'other', ...offer };
}

/** The keys of an `Outcome` that lead from one list of things to another. */
export function thingsChanged(before: readonly Thing[], after: readonly Thing[]): Pick<Outcome, 'things' | 'gone'> {
  const old = new Map(before.map((thing) => [thing.id, JSON.stringify(thing)]));
  const things = after.filter((thing) => old.get(thing.id) !== JSON.stringify(thing));
  const gone = [...old.keys()].filter((id) => !after.some((thing) => thing.id === id));
  return { ...(things.length && { things }), ...(gone.length && { gone }) };
}

export function thingsAfter(before: Thing[], { things = [], gone = [] }: Outcome): Thing[] {
  if (!things.length && !gone.length) return before;
  const byId = new Map([...before, ...things].map((thing) => [thing.id, thing]));
  for (const id of gone) byId.delete(id);
  return [...byId.values()];
}

/** A line with the keys of version 1 alone. */
export function plainLine(line: DialogLine): PlainLine {
  const { role, name, text, facing, at, undo } = line;
  const actions = line.actions ?? (line.change && actionsIn(line));
  const keys = Object.entries({ role, name, text, actions, facing, at, proposal: offerIn(line), undo });
  return { role, ...Object.fromEntries(keys.filter(([, value]) => value !== undefined)) };
}

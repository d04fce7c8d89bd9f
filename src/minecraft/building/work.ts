// What a build means to do, and how that compares with the world. Nothing here touches the server.
import { type Cell, cellKey } from '../../../agent/world/cell.js';
import { AIR, type Change } from './blocks.js';

/** Both lists only grow, so that a journal can hold them. */
export interface Work {
  /** Where a cell is listed twice, the later change is an amendment. */
  changes: Change[];
  /** Supports put up and ways opened, each noted before it was done. */
  temporary: Change[];
}

export interface CellGoal extends Change {
  /** The blocks that this work knows in the cell. Any other is someone else's doing, and stays. */
  known: string[];
}

type NameAt = (cell: Cell) => string | undefined;

/** For each cell that the work touches, what it held at first and what it should hold at last. */
export function goalsOf({ changes, temporary }: Work): Map<number, CellGoal> {
  const goals = new Map<number, CellGoal>();
  const note = ({ at, from, to }: Change) => {
    const goal = goals.get(cellKey(at)) ?? { at, from, to: from, known: [AIR] };
    goal.known.push(from, to);
    goals.set(cellKey(at), goal);
    return goal;
  };
  for (const change of changes) note(change).to = change.to;
  for (const change of temporary) note(change);
  return goals;
}

/** What it takes to leave an unfinished work tidy: supports down, and openings shut. */
export function tidyingOf(work: Work, nameAt: NameAt): Change[] {
  const goals = goalsOf(work);
  const latest = new Map(work.temporary.map((change) => [cellKey(change.at), change]));
  return [...latest.entries()].flatMap(([index, { at, to }]) => {
    const goal = goals.get(index)!;
    if (nameAt(at) !== to || to === goal.to) return [];
    return [{ at, from: to, to: to === AIR ? goal.from : AIR }];
  });
}

/** What the world shows of the work: `done`, and `left` where it could still be done. */
export function progressOf(work: Work, nameAt: NameAt): { done: Change[]; left: Change[] } {
  const done: Change[] = [];
  const left: Change[] = [];
  for (const { at, from, to, known } of goalsOf(work).values()) {
    const now = nameAt(at) ?? from;
    if (!known.includes(now)) continue;
    if (now !== from) done.push({ at, from, to: now });
    if (now !== to) left.push({ at, from: now, to });
  }
  return { done, left };
}

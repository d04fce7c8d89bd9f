// What a build means to do, and how that compares with the world. Nothing here touches the server.
import { cellKey } from '../../../agent/world/cell.js';
import { AIR, type Material, nameOf } from '../../../agent/world/material.js';
import { isAsPlanned } from './block-states.js';
import type { BlockAt, Change } from './blocks.js';

/** Both lists only grow, so that a journal can hold them. */
export interface Work {
  /** Where a cell is listed twice, the later change is an amendment. */
  changes: Change[];
  /** Supports put up and ways opened, each noted before it was done. */
  temporary: Change[];
}

export interface CellGoal extends Change {
  /** The ids of the blocks that this work knows in the cell. Any other is someone else's doing, and stays. */
  known: string[];
}

/** Grass dies under a block, and grows back by itself. */
const familyOf = (block: Material) => (nameOf(block) === 'grass_block' ? 'dirt' : nameOf(block));

export const knows = (goal: CellGoal, block: Material): boolean => goal.known.includes(familyOf(block));

/** For each cell that the work touches, what it held at first and what it should hold at last. */
export function goalsOf({ changes, temporary }: Work): Map<number, CellGoal> {
  const goals = new Map<number, CellGoal>();
  const note = ({ at, from, to }: Change) => {
    const goal = goals.get(cellKey(at)) ?? { at, from, to: from, known: [AIR] };
    goal.known.push(familyOf(from), familyOf(to));
    goals.set(cellKey(at), goal);
    return goal;
  };
  for (const change of changes) note(change).to = change.to;
  for (const change of temporary) note(change);
  return goals;
}

/** What it takes to leave an unfinished work tidy: supports down, and openings shut. */
export function tidyingOf(work: Work, blockAt: BlockAt): Change[] {
  const goals = goalsOf(work);
  const latest = new Map(work.temporary.map((change) => [cellKey(change.at), change]));
  return [...latest.entries()].flatMap(([key, { at, from, to }]) => {
    const goal = goals.get(key)!;
    const now = blockAt(at);
    if (!now || nameOf(now) !== nameOf(to) || isAsPlanned(now, goal.to)) return [];
    return [{ at, from: now, to: to === AIR ? from : AIR }];
  });
}

/** What the world shows of the work: `done`, and `left` where it could still be done. */
export function progressOf(work: Work, blockAt: BlockAt): { done: Change[]; left: Change[] } {
  const done: Change[] = [];
  const left: Change[] = [];
  for (const goal of goalsOf(work).values()) {
    const { at, from, to } = goal;
    const now = blockAt(at) ?? from;
    if (!knows(goal, now)) continue;
    if (!isAsPlanned(now, from)) done.push({ at, from, to: now });
    if (!isAsPlanned(now, to)) left.push({ at, from: now, to });
  }
  return { done, left };
}

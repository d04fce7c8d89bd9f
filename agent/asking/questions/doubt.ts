import type { Aspect } from '../../dialog/decision.js';
import { materialsIn } from '../../dialog/wording.js';
import { fits } from '../../lexicon/materials.js';
import { type Cell, cellKey } from '../../world/cell.js';
import { isColor } from '../../world/classic.js';
import type { Action, Grid } from '../../world/grid.js';
import { boundsOf, groupAt } from '../../world/pieces.js';
import type { Appraisal } from '../appraisal.js';
import { anchorOf } from './naming.js';

export const cellsOf = (actions: readonly Action[], op: Action['op']): Cell[] =>
  actions.filter((action) => action.op === op).map(({ at }) => at);
const keyOf = (cells: readonly Cell[]): string => Int32Array.from(cells, cellKey).sort().join();

function overlap(a: readonly Cell[], b: readonly Cell[]): boolean {
  const keys = new Set(a.map(cellKey));
  return b.some((cell) => keys.has(cellKey(cell)));
}

/** The piece that a plan takes from, or builds against. */
export function referentOf(grid: Grid, actions: readonly Action[]): Cell[] | undefined {
  const cell = cellsOf(actions, 'remove')[0] ?? anchorOf(grid, cellsOf(actions, 'place'))?.cell;
  return cell && groupAt(grid, cell, 'piece');
}

/** What two plans disagree on. */
export function disagreement(grid: Grid, a: readonly Action[], b: readonly Action[]): Aspect {
  const [takenA, takenB] = [cellsOf(a, 'remove'), cellsOf(b, 'remove')];
  const [putA, putB] = [cellsOf(a, 'place'), cellsOf(b, 'place')];
  if (!takenA.length !== !takenB.length || !putA.length !== !putB.length) return 'other';
  if (keyOf(takenA) !== keyOf(takenB))
    return takenA.length !== takenB.length && overlap(takenA, takenB) ? 'count' : 'referent';
  if (keyOf(putA) === keyOf(putB)) return 'color';
  const [pieceA, pieceB] = [referentOf(grid, a), referentOf(grid, b)];
  if (putA.length !== putB.length && overlap(putA, putB)) return 'count';
  if (pieceA && pieceB) return keyOf(pieceA) === keyOf(pieceB) ? 'direction' : 'referent';
  return overlap(putA, putB) && boundsOf(putA).size.join() !== boundsOf(putB).size.join() ? 'direction' : 'location';
}

/** For each aspect: how sure the members are that the words leave it out, or how much their plans disagree on it. */
export function doubtOf({ grid, beam, best, readings }: Appraisal): Partial<Record<Aspect, number>> {
  const split: Partial<Record<Aspect, number>> = {};
  for (const other of best ? beam : []) {
    if (other === best) continue;
    const [own, theirs] = [best!, other].map(({ account }) => account?.referents.join());
    const isRival = own && theirs && own !== theirs;
    const aspect = isRival ? 'referent' : disagreement(grid, best!.actions, other.actions);
    split[aspect] = (split[aspect] ?? 0) + other.probability;
  }
  const unsaid: Partial<Record<Aspect, number>> = { ...unsaidOf(readings) };
  const aspects = [...new Set([...Object.keys(unsaid), ...Object.keys(split)])] as Aspect[];
  const doubts = aspects.map(
    (aspect) => [aspect, Math.min(1, Math.max(unsaid[aspect] ?? 0, split[aspect] ?? 0))] as const,
  );
  return Object.fromEntries(doubts.filter(([, doubt]) => doubt >= 0.01));
}

export const unsaidOf = ({ color, count, direction, location, referent, absent }: Appraisal['readings']) => ({
  color,
  count,
  direction,
  location,
  referent: referent + absent,
});

/**
 * A colour that the latest line speaks of as being there, but that is in neither the grid nor the plan. The members let
 * some of these pass, as IGLU's architects often called orange yellow.
 */
export function strayColor({ grid, best, situation, words }: Appraisal): string | undefined {
  const latest = situation.pending.findLast(({ role }) => role === 'architect')?.text.toLowerCase() ?? '';
  if (!best || /\b(?:not?|or|instead|meant?|sorry|later|will)\b|n't\b/.test(latest)) return undefined;
  const onlyRemoves = best.actions.every(({ op }) => op === 'remove');
  return words.find(
    (word, index) =>
      isColor(word) &&
      latest.includes(word) &&
      (onlyRemoves || words.slice(Math.max(0, index - 3), index).some((other) => /^(?:the|all|each)$/.test(other))) &&
      !hasColor(word, grid, best.actions),
  );
}

/** In the open world a colour also names what only looks so, such as bricks for red. */
export function hasColor(color: string, grid: Grid, actions: readonly Action[] = []): boolean {
  const materials = new Set([...actions.map(({ block }) => block), ...grid.blocks().map((block) => block[3])]);
  if (grid.zone.ground) materials.add(grid.zone.ground);
  return [...materials].some((block) =>
    isColor(block) ? block === color : fits({ material: color, isColor: true }, block),
  );
}

/** Whether the words seem to give this aspect, so that a split among plans is the members' fault and no gap. */
export function seemsSaid(aspect: Aspect, words: readonly string[]): boolean {
  if (aspect === 'color') return words.some(isColor) || materialsIn(words).length > 0;
  const signs: Partial<Record<Aspect, (word: string) => boolean>> = {
    count: (word) => /^(?:\d+|one|a|all|each|every|everything|whatever)$/.test(word),
    direction: (word) => /^(?:north|south|east|west|left|right|front|behind|top|above|under|below|up|down)$/.test(word),
    location: (word) => /^(?:center|middle|corners?|edge|here|top|next|between|of|on)$/.test(word),
    referent: (word) => /^(?:north|south|east|west|left|right|top|bottom|middle|most|this|\w+(?:est|er))$/.test(word),
  };
  return words.some(signs[aspect] ?? (() => false));
}

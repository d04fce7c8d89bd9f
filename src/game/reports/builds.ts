// The sentences in which Mason tells what it built, and what it did not.
import { type Cell, cellKey } from '../../../agent/world/cell.js';
import { counted, describeActions, describePlan, listed } from '../../../agent/world/describe.js';
import { materialInWords } from '../../../agent/world/material.js';
import { actionsOf, type Change, countByName, type Failure } from '../../minecraft/building/blocks.js';
import type { Site } from '../../minecraft/building/site.js';
import { positionText } from './words.js';

const MOST_NAMED = 3;

/** How a build ended. */
export interface Outcome {
  done: Change[];
  left: Change[];
  failures: Failure[];
  /** The number of supports taken down, and of openings shut. */
  tidied: number;
  /** Comes before the report. */
  preface?: string;
  /** Comes after it. */
  note?: string;
  /** Whether it was cut short, and `continue` would take it up. */
  canContinue?: boolean;
}

const some = (parts: string[], rest: (count: number) => string, joiner = 'and') =>
  listed(parts.length > MOST_NAMED ? [...parts.slice(0, MOST_NAMED), rest(parts.length - MOST_NAMED)] : parts, joiner);

/** "14 blocks that are not mine: 12 grass block and 2 oak log" */
export function describeOthers(changes: readonly Change[]): string {
  const counts = countByName(changes.map(({ from }) => from));
  const rest = counts.slice(MOST_NAMED).reduce((sum, [, count]) => sum + count, 0);
  const kinds = counts.map(([name, count]) =>
    name.endsWith('_block') ? counted(count, materialInWords(name)) : `${count} ${materialInWords(name)}`,
  );
  const whose = `${counted(changes.length, 'block')} that ${changes.length === 1 ? 'is' : 'are'} not mine`;
  return `${whose}: ${some(kinds, () => counted(rest, 'other'))}`;
}

function causeText(cause: Failure['cause'], names: string[]): string {
  const words = names.map(materialInWords);
  const [any, all] = ['or', 'and'].map((joiner) => some(words, (count) => `${count} more`, joiner));
  return {
    refused: 'the server refused; is the area protected?',
    untried: 'I gave up after those refusals.',
    unreachable: 'I found no way to reach it.',
    player: `${listed(names)} ${names.length > 1 ? 'are' : 'is'} in the way.`,
    foreign: `I leave the ${all} there alone.`,
    dependent: `that would disturb the ${all} beside it.`,
    changed: 'someone has changed it since.',
    protected: `I never touch the ${all} there, as I could not bring back what is in it.`,
    forbidden: `I never place ${any}.`,
    leaks: 'the water would flow out.',
    falls: `the ${all} would fall.`,
    'by-hand': `I cannot place ${any} by hand, only as an operator.`,
    state: `by hand I cannot set the ${all} exactly as planned.`,
    denied: `the server will not give me ${any}.`,
    unknown: `this server has no ${any}.`,
  }[cause];
}

/** One sentence for each cause. `isAhead` of a build, they say what will be left out. */
export function describeFailures(failures: readonly Failure[], origin: Cell, { isAhead = false } = {}): string[] {
  return [...new Set(failures.map(({ cause }) => cause))].map((cause) => {
    const own = failures.filter((failure) => failure.cause === cause);
    const names = [...new Set(own.flatMap(({ name }) => name ?? []))];
    const places = some(
      own.map(({ at }) => positionText(origin, at)),
      (count) => `${count} more`,
    );
    if (isAhead) return `I will leave out ${counted(own.length, 'block')}: ${causeText(cause, names)}`;
    return `${cause === 'state' ? 'Not exact at' : 'Could not change'} ${places}: ${causeText(cause, names)}`;
  });
}

export function reportOf({ done, left, failures, tidied, preface, note, canContinue }: Outcome, site: Site): string {
  const failed = new Map(failures.map((failure) => [cellKey(failure.at), failure]));
  const unexplained = left.filter(({ at }) => !failed.has(cellKey(at)));
  return [
    preface,
    describeActions(actionsOf(done, site.zone)),
    tidied > 0 && `Tidied ${counted(tidied, 'cell')} that I had used to get there.`,
    unexplained.length > 0 && `Left undone: ${describePlan(actionsOf(unexplained, site.zone))}.`,
    ...describeFailures([...failed.values()], site.origin),
    canContinue && left.length > 0 && 'Say "continue" for the rest.',
    note,
  ]
    .filter(Boolean)
    .join(' ');
}

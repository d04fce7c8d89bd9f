import { join } from 'node:path';
import { type Cell, shift } from '../../../agent/world/cell.js';
import type { Action } from '../../../agent/world/grid.js';
import { boundsOf } from '../../../agent/world/pieces.js';
import { packagePath } from '../../package-path.js';
import { type BuildScore, scoreBuild } from '../../replay/build-metrics.js';
import { readRecordings } from '../../replay/read-recordings.js';
import type { RecordedTurn, Split } from '../../replay/recording.js';
import { readIglu } from '../corpora/iglu.js';
import { corpusPath, readMdc } from '../corpora/mdc.js';
import { readBoxedCases } from './boxed-cases.js';

const turnsIn = (path: string): RecordedTurn[] => readRecordings(path, () => {}).flatMap(({ turns }) => turns);
const cases = (name: string, split: Split): RecordedTurn[] =>
  split === 'train' ? [] : turnsIn(packagePath(join('worlds/cases', `${name}-${split}.jsonl`)));

/** All turns of each set. A `kind` of "agreed" marks the IGLU rows that two people built alike. */
const READERS = {
  iglu: (data: string, split: Split) =>
    readIglu(data, split).map(({ turn, agreed }): RecordedTurn => ({ ...turn, kind: agreed ? 'agreed' : undefined })),
  mdc: (data: string, split: Split) => readMdc(data, split).flatMap(({ turns }) => turns),
  'iglu-multiturn': (data: string, split: Split) =>
    split === 'test' ? turnsIn(corpusPath(data, 'iglu-multiturn.jsonl')) : [],
  everyday: (_: string, split: Split) => cases('everyday', split),
  ambiguous: (_: string, split: Split) => cases('ambiguous', split),
  'half-built': (_: string, split: Split) => readBoxedCases('half-built', split),
  open: (_: string, split: Split) => readBoxedCases('open', split),
  'open-ambiguous': (_: string, split: Split) => readBoxedCases('open-ambiguous', split),
};
export type SetName = keyof typeof READERS;
export const SET_NAMES = Object.keys(READERS) as SetName[];

export const readSet = (name: SetName, data: string, split: Split): RecordedTurn[] => READERS[name](data, split);

/** The turns on which building is scored. */
export const buildTurns = (name: SetName, turns: readonly RecordedTurn[]): RecordedTurn[] =>
  turns.filter(
    ({ gold, kind }) => gold?.decision === 'build' && gold.actions?.length && (name !== 'iglu' || kind === 'agreed'),
  );

/** Evenly spaced, so that the same limit always gives the same sample. */
export const sampled = <Item>(items: readonly Item[], limit = items.length): Item[] =>
  Array.from(
    { length: Math.min(limit, items.length) },
    (_, index) => items[Math.floor((index * items.length) / Math.min(limit, items.length))]!,
  );

export const withoutGold = ({ gold, kind, ...turn }: RecordedTurn): RecordedTurn => turn;

/** Where the words give no exact place (`anywhere`), a plan is first shifted level onto the gold one. */
export function scoreTurn(actions: readonly Action[], { gold }: RecordedTurn): BuildScore {
  const wanted = gold?.actions ?? [];
  if (!gold?.anywhere || !actions.length) return scoreBuild(actions, wanted);
  const [from, to] = [actions, wanted].map((own) => boundsOf(own.map(({ at }) => at)).min) as [Cell, Cell];
  return scoreBuild(
    actions.map((action) => ({ ...action, at: shift(action.at, [to[0] - from[0], 0, to[2] - from[2]]) })),
    wanted,
  );
}

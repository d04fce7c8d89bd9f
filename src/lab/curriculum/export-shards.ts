import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { foldWords, RESERVED_WORDS, splitWords, Vocabulary } from '../../../agent/dialog/words.js';
import { contextOf } from '../../../agent/ensemble/pointer/context.js';
import { emptyDraft } from '../../../agent/ensemble/pointer/draft.js';
import type { Stroke } from '../../../agent/ensemble/pointer/strokes.js';
import { viewOf } from '../../../agent/ensemble/view.js';
import { readJson } from '../../../agent/input/text-file.js';
import { turnCell } from '../../../agent/world/cell.js';
import { cellOf, Grid } from '../../../agent/world/grid.js';
import { Random } from '../../../agent/world/random.js';
import { packagePath } from '../../package-path.js';
import { recordedGoals } from './carried-goal.js';
import { DialogMaker } from './classic/dialogs.js';
import { goldPath } from './gold-path.js';
import { type RealLesson, varied } from './real-lessons.js';
import { Shard, type Source } from './shard.js';

export type RealLessons = Record<Exclude<Source, 'grammar'>, RealLesson[]>;

export interface ShardOptions {
  out: string;
  seed: number;
  shards: number;
  /** Examples in each shard. */
  size: number;
}

const SHARES: Record<Source, number> = { grammar: 0.64, iglu: 0.1, mdc: 0.09, written: 0.17 };
const MAX_STEPS = 36;
/** The rows of a member's word table. */
const MAX_WORDS = 2560;

/** The shipped words keep their ids, so that training can go on from shipped weights. */
function gatherVocabulary(real: RealLessons, dialogs: number): string[] {
  const counts = new Map<string, number>();
  const count = (text: string, weight: number): void => {
    for (const word of foldWords(splitWords(text))) counts.set(word, (counts.get(word) ?? 0) + weight);
  };
  const recorded = Object.values(real).flatMap((lessons) => lessons.flatMap(({ turn }) => turn.dialog));
  for (const text of new Set(recorded.map((line) => line.text ?? ''))) count(text, 1);
  for (const text of new Set(real.written.flatMap(({ turn }) => turn.dialog.map((line) => line.text ?? ''))))
    count(text, 1.5);
  const maker = new DialogMaker(new Random(0), undefined, false);
  for (let made = 0; made < dialogs; made++) for (const line of maker.next().turn.dialog) count(line.text ?? '', 5);
  const shipped = packagePath('models/vocabulary.json');
  const known = existsSync(shipped) ? (readJson(shipped) as string[]) : RESERVED_WORDS;
  const common = [...counts].filter(([, times]) => times >= 5).sort((a, b) => b[1] - a[1]);
  return [...new Set([...known, ...common.map(([word]) => word)])].slice(0, MAX_WORDS);
}

/** Writes freshly generated and varied examples, and yields each file's path. */
export function* exportShards(real: RealLessons, { out, seed, shards, size }: ShardOptions): Generator<string> {
  mkdirSync(out, { recursive: true });
  const wordsPath = join(out, 'vocabulary.json');
  if (!existsSync(wordsPath)) writeFileSync(wordsPath, JSON.stringify(gatherVocabulary(real, size)));
  const vocabulary = new Vocabulary(readJson(wordsPath) as string[]);
  const random = new Random(seed);
  const worlds = [...real.iglu, ...real.iglu, ...real.mdc]
    .map(({ turn }) => turn.blocks)
    .filter(({ length }) => length && length < 40);
  const maker = new DialogMaker(random, () => {
    const turns = random.int(0, 3);
    return worlds.length
      ? new Grid(random.pick(worlds).map((block) => [...turnCell(cellOf(block), turns), block[3]]))
      : undefined;
  });
  const choose = (strokes: Stroke[]): Stroke => (random.chance(0.5) ? strokes[0]! : random.pick(strokes));
  const sources = (Object.keys(SHARES) as Source[]).filter((source) => source === 'grammar' || real[source].length);

  for (let number = 0; number < shards; number++) {
    const shard = new Shard();
    while (shard.count < size) {
      const source = random.weighted(sources.map((name) => [SHARES[name], name] as const));
      if (source === 'grammar') {
        const { turn, goals, readings } = maker.next();
        const view = viewOf(turn, vocabulary);
        // A wording that happens to name another view, such as "turn west", does not mean its goals.
        if (!view.turns)
          shard.add(source, contextOf(view, vocabulary), goldPath(view, goals, MAX_STEPS, choose), readings);
        continue;
      }
      const lesson = random.pick(real[source]);
      const { view, actions } = varied(random, viewOf(lesson.turn, vocabulary), lesson.actions ?? []);
      const path = lesson.actions
        ? goldPath(view, recordedGoals(view, actions), MAX_STEPS, choose)
        : [{ draft: emptyDraft(view), accepted: [] }];
      shard.add(source, contextOf(view, vocabulary), path, lesson.readings);
    }
    const path = join(out, `${seed}-${String(number).padStart(3, '0')}.shard`);
    shard.write(path);
    yield path;
  }
}

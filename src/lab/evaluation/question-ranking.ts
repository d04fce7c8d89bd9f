import { instructionOf } from '../../../agent/asking/appraisal.js';
import type { Hashed } from '../../../agent/asking/linear.js';
import { QuestionPool } from '../../../agent/asking/questions/ranker.js';
import type { Vocabulary } from '../../../agent/dialog/words.js';
import type { RecordedTurn } from '../../replay/recording.js';
import { reciprocalRank } from './ask-metrics.js';
import { readSet } from './sets.js';

export const askedTurns = (turns: readonly RecordedTurn[]): RecordedTurn[] =>
  turns.filter(({ gold }) => gold?.question);
export const poolOf = (turns: readonly RecordedTurn[]): QuestionPool =>
  new QuestionPool([...new Set(askedTurns(turns).map(({ gold }) => gold!.question!))]);

/** The questions that rankers are scored on: those of IGLU's val and test together. */
export const questionPool = (data: string): QuestionPool =>
  poolOf([...readSet('iglu', data, 'val'), ...readSet('iglu', data, 'test')]);

/** The reciprocal rank of each turn's own question in the pool; by plain BM25 without a ranker. */
export function reciprocalRanks(
  turns: readonly RecordedTurn[],
  pool: QuestionPool,
  vocabulary: Vocabulary,
  ranker?: Hashed,
): number[] {
  return askedTurns(turns).map((turn) => {
    const query = instructionOf(turn, vocabulary);
    return reciprocalRank(
      ranker ? pool.scores(query, ranker) : pool.bm25(query),
      pool.questions.indexOf(turn.gold!.question!),
    );
  });
}

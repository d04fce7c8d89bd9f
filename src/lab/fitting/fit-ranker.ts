import { instructionOf } from '../../../agent/asking/appraisal.js';
import type { Features, Hashed } from '../../../agent/asking/linear.js';
import type { Vocabulary } from '../../../agent/dialog/words.js';
import { Random } from '../../../agent/world/random.js';
import type { RecordedTurn } from '../../replay/recording.js';
import { askedTurns, poolOf } from '../evaluation/question-ranking.js';
import { fitRanking } from './regression.js';

const TABLE_SIZE = 1 << 15;
const POOL_SIZE = 160;

/** Each turn's question is ranked among those of a random pool, less the ones that the colour filter drops. */
export function fitRanker(turns: readonly RecordedTurn[], vocabulary: Vocabulary, penalty = 2): Hashed {
  function* lists(): Generator<{ items: Features[]; right: number }> {
    const asked = new Random(1).shuffled(askedTurns(turns));
    for (let start = 0; start < asked.length; start += POOL_SIZE) {
      const group = asked.slice(start, start + POOL_SIZE);
      const pool = poolOf(group);
      for (const turn of group) {
        const query = instructionOf(turn, vocabulary);
        const [items, absent, own] = [
          pool.features(query),
          pool.namesAbsentColor(query),
          pool.questions.indexOf(turn.gold!.question!),
        ];
        yield { items: [items[own]!, ...items.filter((_, index) => index !== own && !absent[index])], right: 0 };
      }
    }
  }
  return fitRanking(lists(), TABLE_SIZE, penalty);
}

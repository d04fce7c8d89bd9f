// How far a case's wording is from everything that the members were taught.
import type { Turn } from '../../../agent/dialog/turn.js';
import type { Lexicon } from '../../../agent/lexicon/lexicon.js';
import { Random } from '../../../agent/world/random.js';
import { DialogMaker } from '../curriculum/classic/dialogs.js';
import { ProgramDialogs } from '../curriculum/programs/dialogs.js';
import { readPhrasebook } from '../curriculum/programs/phrasebook.js';
import { readWrittenLessons } from '../curriculum/real-lessons.js';

/** The pairs of words in the architect's last line, with all materials alike, and all numbers. */
function pairsOf(lexicon: Lexicon, { dialog }: Turn): Set<string> {
  const words = lexicon
    .read(dialog.findLast(({ role }) => role === 'architect')?.text ?? '')
    .map(({ word, material, number }) => (material ? 'MATERIAL' : number === undefined ? word : 'NUMBER'))
    .filter((word) => /\w/.test(word));
  return new Set([...words, '$'].map((word, index) => `${words[index - 1] ?? '^'} ${word}`));
}

/** Gives a turn's likeness to the nearest of these lessons, from 0 to 1: the Dice coefficient of their pairs of words. */
export function likenessTo(lexicon: Lexicon, lessons: readonly Turn[]): (turn: Turn) => number {
  const taught = lessons.map((lesson) => pairsOf(lexicon, lesson));
  return (turn) => {
    const own = [...pairsOf(lexicon, turn)];
    return taught.reduce(
      (most, pairs) => Math.max(most, (2 * own.filter((pair) => pairs.has(pair)).length) / (own.length + pairs.size)),
      0,
    );
  };
}

/** Every written lesson, and a draw of the generated ones. */
export function someLessons(lexicon: Lexicon): Turn[] {
  const random = new Random(1);
  const [programs, classic] = [new ProgramDialogs(random, readPhrasebook(), lexicon), new DialogMaker(random)];
  return [
    ...readWrittenLessons().map(({ turn }) => turn),
    ...Array.from({ length: 30_000 }, () => programs.next().turn),
    ...Array.from({ length: 10_000 }, () => ({ blocks: [], dialog: classic.next().turn.dialog })),
  ];
}

/** The places of the third of the turns with the lowest likeness. */
export function leastAlike(turns: readonly Turn[], likeness: (turn: Turn) => number): number[] {
  const values = turns.map(likeness);
  return [...turns.keys()].sort((a, b) => values[a]! - values[b]!).slice(0, Math.ceil(turns.length / 3));
}

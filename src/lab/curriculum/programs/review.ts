// Shows what the phrasebook's rules say and do, for whoever writes them.
import type { Lexicon } from '../../../../agent/lexicon/lexicon.js';
import { isLine, isMention, termsOf } from '../../../../agent/program/language.js';
import { runProgram } from '../../../../agent/program/run.js';
import { Random } from '../../../../agent/world/random.js';
import { ProgramDialogs, type ProgramLesson } from './dialogs.js';
import type { Phrasebook } from './phrasebook.js';

const STARTS = ['order', 'opening', 'followup', 'redo', 'vague', 'chat', 'request', 'unbuildable'];

export function lessonInWords({ turn, input, steps = [], readings }: ProgramLesson): string {
  const said = turn.dialog.slice(turn.dialog.findLastIndex(({ actions }) => actions) + 1).map(({ text }) => text);
  const terms = steps
    .flatMap(termsOf)
    .map((term) =>
      isMention(term)
        ? `#${input.tokens[term.mention]!.word}`
        : isLine(term)
          ? `@${input.lines[term.line]!.noun}`
          : term,
    );
  const result = runProgram(input, steps);
  const outcome = !result ? 'MALFORMED' : (result.problem ?? `${result.words} (${result.grid.changeCount} cells)`);
  return `${said.join(' / ')}\n    ${readings[0] === 'clear' ? '' : `[${readings}] `}${terms.join(' ')}${steps.length ? `  ->  ${outcome}` : ''}`;
}

/** Samples of the lessons; or, with `file`, one of each starting rule there, with a warning where it seldom works. */
export function* reviewPhrases(
  book: Phrasebook,
  lexicon: Lexicon,
  { file, count, seed }: { file?: string; count: number; seed: number },
): Generator<string> {
  const dialogs = new ProgramDialogs(new Random(seed), book, lexicon);
  for (let made = 0; !file && made < count; made++) yield lessonInWords(dialogs.next());
  for (const section of file ? STARTS : [])
    for (const rule of book.get(section)!.rules.filter(({ place }) => place.startsWith(file!))) {
      const lessons = [1, 2, 3].flatMap(() => dialogs.lessonFrom(section, rule, 60) ?? []);
      const working = lessons.find(({ input, steps }) => !steps?.length || runProgram(input, steps)?.grid.changeCount);
      const lesson = working ?? lessons[0];
      yield `${rule.place} ${working ? '' : lesson ? 'NEVER WORKS: ' : 'NEVER FITS'}${lesson ? lessonInWords(lesson) : ''}`;
    }
}

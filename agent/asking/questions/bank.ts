import { parse } from 'csv-parse/sync';
import { ASPECTS, type Aspect } from '../../dialog/decision.js';
import { InputError, messageOf } from '../../input/errors.js';
import { readText } from '../../input/text-file.js';

export interface BankQuestion {
  /** May hold slots, such as `{thing}`. */
  text: string;
  aspect: Aspect;
  /** The one situation that it suits, such as `tall`; any, when empty. */
  case: string;
}

const MAX_QUESTION_LENGTH = 240;
const ASPECT_SIGNS: [Aspect, RegExp][] = [
  ['confirm', /\{plan\}/],
  ['color', /\b(?:what|which) colou?r|\bcolou?r(?:s|ed)?\b.*\?|\{palette\}/i],
  ['count', /\bhow (?:many|tall|high|long|big|large|wide|far|much)\b|\bwhat size\b/i],
  [
    'direction',
    /\b(?:which|what) (?:direction|way|side|orientation)\b|\bhorizontal(?:ly)? or\b|\bvertical(?:ly)? or\b/i,
  ],
  ['location', /\bwhere(?:abouts)?\b|\b(?:which|what) (?:corner|position|spot|location)\b/i],
  ['referent', /\bwhich\b|\bthere (?:is|are) no\b/i],
];

/** For a bank that does not say. */
export const aspectOfQuestion = (text: string): Aspect =>
  ASPECT_SIGNS.find(([, sign]) => sign.test(text))?.[0] ?? 'other';

const patterns = new WeakMap<BankQuestion, RegExp>();

/** The aspect of the bank's question that gave this text, for a dialog whose lines do not hold it. */
export function aspectInBank(bank: readonly BankQuestion[], text: string): Aspect | undefined {
  if (text.length >= 400) return undefined;
  return bank.find((entry) => {
    const parts = () => entry.text.split(/\{\w+\}/).map((part) => part.replace(/[^\w ]/g, '\\$&'));
    if (!patterns.has(entry)) patterns.set(entry, new RegExp(`^${parts().join('.+')}$`));
    return patterns.get(entry)!.test(text);
  })?.aspect;
}

const QUESTION_COLUMN = /^(?:clarifying[ _]?)?questions?$/;

function rowsOf(text: string, path: string): { question?: string; aspect?: string; case?: string }[] {
  const all = text.trim().split('\n');
  const headers = all.slice(0, 10).map((line) => {
    const delimiter = [',', ';', '\t'].find((mark) => line.includes(mark)) ?? ',';
    return {
      delimiter,
      columns: line.split(delimiter).map((name) =>
        name
          .replaceAll('"', '')
          .trim()
          .toLowerCase()
          .replace(QUESTION_COLUMN, 'question')
          .replace(/^(aspect|case)s$/, '$1'),
      ),
    };
  });
  // A spreadsheet may have a title above its header.
  const start = headers.findIndex(({ columns }) => columns.includes('question'));
  if (start < 0) return all.map((question) => ({ question }));
  const [{ delimiter, columns }, lines] = [
    headers[start]!,
    all.slice(start + 1).filter((line) => !line.startsWith('```')),
  ];
  try {
    const rows: string[][] = parse(lines.join('\n'), {
      // One column has nothing to be parted from, so its commas are text.
      delimiter: columns.length > 1 ? delimiter : '\0',
      skip_empty_lines: true,
      relax_column_count: true,
      relax_quotes: true,
      trim: true,
    });
    const spilt = rows.find((cells) => cells.slice(columns.length).some(Boolean));
    if (spilt)
      throw new Error(
        `"${spilt.join(delimiter).slice(0, 60)}" has more cells than the header; put quotes around a question with a "${delimiter}"`,
      );
    return rows.map((cells) => Object.fromEntries(columns.map((name, index) => [name, cells[index]])));
  } catch (error) {
    throw new InputError(`${path} is not valid CSV (${messageOf(error)}); mend it`, { cause: error });
  }
}

/** Reads a CSV file with a `question` or `ClarifyingQuestion` column, or a file of one question on each line. */
export function readBank(path: string): BankQuestion[] {
  const content = readText(path);
  if (/^\s*(?:\[|\{\s*")|\0/.test(content))
    throw new InputError(`${path} is no question bank; give CSV, or one question on each line`);
  if (content.includes('\uFFFD')) throw new InputError(`${path} is not UTF-8; save it as "CSV UTF-8"`);
  const bank = rowsOf(content, path).flatMap((row): BankQuestion[] => {
    const text = (row.question ?? '').replace(/\s+/g, ' ').trim();
    if (!text || text.length > MAX_QUESTION_LENGTH) return [];
    const named = row.aspect?.toLowerCase().replace('colour', 'color');
    const aspect = named ? ASPECTS.find((known) => known === named) : aspectOfQuestion(text);
    if (!aspect) throw new InputError(`${path}: unknown aspect "${row.aspect}"; use one of ${ASPECTS.join(', ')}`);
    return [{ text, aspect, case: row.case?.toLowerCase() ?? '' }];
  });
  if (!bank.length)
    throw new InputError(`${path} holds no question of up to ${MAX_QUESTION_LENGTH} characters; add some`);
  return bank;
}

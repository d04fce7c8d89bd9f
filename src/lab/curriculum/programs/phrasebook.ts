// Reads worlds/phrases: rules that pair a piece of a program with ways to say it. Its README gives the format.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../../../agent/input/errors.js';
import { readText } from '../../../../agent/input/text-file.js';
import { KEYS, SYMBOLS } from '../../../../agent/program/language.js';
import { packagePath } from '../../../package-path.js';

export interface Rule {
  weight: number;
  /** What must hold of the scene, such as `open` or `moved`. */
  conditions: string[];
  words: string;
  program: string[];
  /** "orders.txt:12" */
  place: string;
}

export interface Section {
  rules: Rule[];
  /** What is unsaid when an instruction leaves this section out. */
  aspect?: string;
}

export type Phrasebook = ReadonlyMap<string, Section>;

export const CONDITIONS = 'open classic ground empty built placed removed moved repainted first later'.split(' ');

/** The section that `<paint2>` or `<?paint>` refers to. */
export const sectionName = (reference: string): string => reference.replace(/^<\??|\d*>$/g, '');

function check(book: Phrasebook, { words, program, conditions, place }: Rule): void {
  const fail = (message: string): never => {
    throw new InputError(`${place}: ${message}`);
  };
  for (const [reference] of `${words} ${program.join(' ')}`.matchAll(/<[^>]*>/g)) {
    if (!book.has(sectionName(reference))) fail(`no section is named in ${reference}`);
    if (reference[1] === '?' && !book.get(sectionName(reference))!.aspect)
      fail(`the section of ${reference} has no aspect`);
  }
  for (const term of program)
    if (!/^[$<]/.test(term) && !SYMBOLS.includes(term) && !KEYS.has(term)) fail(`"${term}" is no symbol`);
  for (const condition of conditions)
    if (!CONDITIONS.includes(condition) && !SYMBOLS.includes(condition.replace(/^had_/, '')))
      fail(`@${condition} is no condition`);
  for (const [open, close] of ['{}', '[]', '()'])
    if (words.split(open!).length !== words.split(close!).length) fail(`${open} and ${close} do not pair`);
}

export function readPhrasebook(folder = packagePath('worlds/phrases')): Phrasebook {
  const book = new Map<string, Section>();
  for (const file of readdirSync(folder)
    .filter((name) => name.endsWith('.txt'))
    .sort()) {
    let section: Section | undefined;
    for (const [index, line] of readText(join(folder, file)).split('\n').entries()) {
      const header = /^== ([\w.]+)(?: (\w+))?\s*$/.exec(line);
      if (header) {
        section = book.get(header[1]!) ?? { rules: [] };
        section.aspect ??= header[2];
        book.set(header[1]!, section);
      } else if (line.trim() && !line.startsWith('#')) {
        const [, weight = '1', conditions = '', words = '', program = ''] =
          /^(?:([\d.]+):(?: |$))?((?:@\w+(?: |$))*)(.*?)(?:\s*=> ?(.*))?$/.exec(line.trim())!;
        const place = `${file}:${index + 1}`;
        if (!section) throw new InputError(`${place}: a rule comes before any section`);
        section.rules.push({
          weight: Number(weight),
          conditions: conditions.match(/\w+/g) ?? [],
          words,
          program: program.match(/\S+/g) ?? [],
          place,
        });
      }
    }
  }
  for (const { rules } of book.values()) for (const rule of rules) check(book, rule);
  return book;
}

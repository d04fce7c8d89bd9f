import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { InputError } from '../../../agent/input/errors.js';
import { SHAPES } from '../../../agent/program/language.js';
import { catalogue } from '../../../agent/things/catalogue.js';
import { listed } from '../../../agent/world/describe.js';
import type { Block } from '../../../agent/world/grid.js';
import {
  MOST_SCHEMATIC_BYTES,
  readSchematic,
  SCHEMATIC_ENDINGS,
  type Schematic,
} from '../../minecraft/building/schematics/read.js';

/** Nothing that fits this can leave the folder. Windows keeps a few names for devices, whatever their ending. */
const SAFE_NAME = /^(?!(con|prn|aux|nul|com\d|lpt\d)$)[\p{L}\p{N}_][\p{L}\p{N}_ '()-]*$/u;
const MOST_LETTERS = 48;
const ENDING = '.schem';
const MOST_FILES = 1000;
const MOST_LISTED = 12;
/** Each is read for the decision, and written into the journal. */
const MOST_NAMED = 3;

const plain = (name: string) => name.normalize().toLowerCase().replaceAll('’', "'").replace(/\s+/g, ' ').trim();
/** "My_Old-Barn" is "my old barn". */
const wordsOf = (text: string) => plain(text.replace(/[^\p{L}\p{M}\p{N}]+/gu, ' '));
const withoutOwner = (name: string) => wordsOf(name).replace(/^(?:my|our|the) /, '');

const ANY_ONE = /\b(?:an?|another|some|\d+|two|three)(?: (?!my\b|our\b|the\b|saved\b|of\b)\S+){0,4}$/;

/** With a build saved as "house", "a small house" is still a new one, and "my house" is that build. */
function isNamedIn(text: string, name: string): boolean {
  const isCommonWord = catalogue.thingWords.has(name) || SHAPES.includes(name);
  const before = name ? text.split(` ${name} `).slice(0, -1) : [];
  return before.some((words) => !isCommonWord || !ANY_ONE.test(words.slice(-100)));
}

/** The folder of `save` and `load`. Each fault is an `InputError` whose message suits the chat. */
export class SavedBuilds {
  readonly #folder: string;

  constructor(folder: string) {
    this.#folder = folder;
  }

  /** In lower case. */
  names(): string[] {
    return [...this.#files().keys()];
  }

  summary(): string {
    const names = this.names();
    const more = names.length > MOST_LISTED ? [`${names.length - MOST_LISTED} more`] : [];
    return names.length > 0 ? `I have ${listed([...names.slice(0, MOST_LISTED), ...more])}.` : 'Nothing is saved yet.';
  }

  /** Whether saving under this name would take the place of a build. */
  has(name: string): boolean {
    return this.#files().has(checkName(name));
  }

  /** The name is only ever compared with the folder's, so it cannot be a path. */
  read(name: string): Schematic {
    const files = [...this.#files()];
    const [, file] =
      files.find(([own, path]) => own === plain(name) || plain(basename(path)) === plain(name)) ??
      files.find(([own]) => wordsOf(own) === wordsOf(name)) ??
      files.find(([own]) => withoutOwner(own) === withoutOwner(name)) ??
      [];
    if (!file) throw new InputError(`I have no build of that name. ${this.summary()}`);
    checkLength(statSync(file).size);
    return readSchematic(readFileSync(file));
  }

  /** The builds whose names occur in these lines, by those names. One that cannot be read is left out. */
  namedIn(lines: readonly string[]): Record<string, Block[]> | undefined {
    const text = ` ${lines.map(wordsOf).join(' . ')} `;
    const named = this.names().filter((name) => isNamedIn(text, withoutOwner(name)));
    const builds = named
      .sort((a, b) => b.length - a.length)
      .slice(0, MOST_NAMED)
      .flatMap((name) => {
        try {
          return [[withoutOwner(name), this.read(name).blocks] as const];
        } catch {
          return [];
        }
      });
    return builds.length > 0 ? Object.fromEntries(builds) : undefined;
  }

  /** Returns the file's name. */
  write(name: string, schematic: Uint8Array, ending = ENDING): string {
    const safe = checkName(name);
    const files = this.#files();
    if (!files.has(safe) && files.size >= MOST_FILES) throw new InputError(`I keep at most ${MOST_FILES} builds.`);
    const old = files.get(safe);
    const file = old?.toLowerCase().endsWith(ending) ? old : join(this.#folder, safe + ending);
    try {
      mkdirSync(this.#folder, { recursive: true });
      writeFileSync(`${file}.new`, schematic);
      renameSync(`${file}.new`, file);
    } catch (cause) {
      throw new InputError(`I could not write the file (${(cause as NodeJS.ErrnoException).code}).`, { cause });
    }
    return basename(file);
  }

  /** Keeps a file from elsewhere if `check` accepts it, and replaces nothing. Returns its name. */
  add(fileName: string, bytes: Uint8Array, check: (schematic: Schematic) => void): string {
    const ending = extname(fileName).toLowerCase();
    if (!SCHEMATIC_ENDINGS.includes(ending))
      throw new InputError(`I read files that end in ${listed(SCHEMATIC_ENDINGS, 'or')}.`);
    checkLength(bytes.length);
    check(readSchematic(Buffer.from(bytes)));
    const words = wordsOf(basename(fileName, extname(fileName)))
      .slice(0, MOST_LETTERS - 5)
      .trim();
    const stem = SAFE_NAME.test(words) ? words : 'upload';
    const files = this.#files();
    for (let number = 1; ; number++) {
      const name = number === 1 ? stem : `${stem} ${number}`;
      if (!files.has(name)) this.write(name, bytes, ending);
      if (!files.has(name) || readFileSync(files.get(name)!).equals(bytes)) return name;
    }
  }

  /** By name in lower case, since people also copy files in by hand. Of two with one name, Mason's own format gets it. */
  #files(): Map<string, string> {
    const endingOf = (file: string) => extname(file).toLowerCase();
    const all = existsSync(this.#folder) ? readdirSync(this.#folder).sort() : [];
    const files = new Map<string, string>();
    for (const ending of new Set([ENDING, ...SCHEMATIC_ENDINGS]))
      for (const file of all.filter((name) => endingOf(name) === ending && !name.startsWith('.'))) {
        const name = plain(file.slice(0, -ending.length));
        files.set(files.has(name) ? plain(file) : name, join(this.#folder, file));
      }
    return files;
  }
}

function checkLength(bytes: number): void {
  if (bytes > MOST_SCHEMATIC_BYTES)
    throw new InputError(`That file is over ${MOST_SCHEMATIC_BYTES >> 20} MB, which is more than I read.`);
}

function checkName(typed: string): string {
  const name = plain(typed).replace(/\.schem$/, '');
  if (name.length <= MOST_LETTERS && SAFE_NAME.test(name)) return name;
  throw new InputError(`Give it a name of up to ${MOST_LETTERS} letters, digits and spaces, as in "save old barn".`);
}

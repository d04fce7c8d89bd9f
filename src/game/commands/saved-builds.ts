import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../../agent/input/errors.js';
import { listed } from '../../../agent/world/describe.js';

/** Nothing that fits this can leave the folder. Windows keeps a few names for devices, whatever their ending. */
const SAFE_NAME = /^(?!(con|prn|aux|nul|com\d|lpt\d)$)[a-z0-9_][a-z0-9_-]{0,31}$/;
const ENDING = '.schem';
const MOST_FILES = 1000;
const MOST_BYTES = 1 << 20;

/** The folder of `save` and `load`. Each fault is an `InputError` whose message suits the chat. */
export class SavedBuilds {
  readonly #folder: string;

  constructor(folder: string) {
    this.#folder = folder;
  }

  has(name: string | undefined): boolean {
    return this.#files().has(checkName(name));
  }

  read(name: string | undefined): Buffer {
    const files = this.#files();
    const file = name && files.get(checkName(name));
    if (!file) {
      const known = files.size > 0 ? `I have ${listed([...files.keys()].slice(0, 12))}.` : 'Nothing is saved yet.';
      throw new InputError(`${name ? 'I have no build of that name.' : 'Say "load NAME".'} ${known}`);
    }
    if (statSync(file).size > MOST_BYTES) throw new InputError('That file is far too large for the zone.');
    return readFileSync(file);
  }

  /** Returns the file's name. */
  write(name: string | undefined, schematic: Buffer): string {
    const safe = checkName(name);
    const files = this.#files();
    if (!files.has(safe) && files.size >= MOST_FILES) throw new InputError(`I keep at most ${MOST_FILES} builds.`);
    const file = files.get(safe) ?? join(this.#folder, safe + ENDING);
    mkdirSync(this.#folder, { recursive: true });
    writeFileSync(`${file}.new`, schematic);
    renameSync(`${file}.new`, file);
    return safe + ENDING;
  }

  /** By name in lower case, since people also copy files in by hand. */
  #files(): Map<string, string> {
    const names = existsSync(this.#folder) ? readdirSync(this.#folder).sort() : [];
    return new Map(
      names
        .filter((name) => name.toLowerCase().endsWith(ENDING))
        .map((name) => [name.slice(0, -ENDING.length).toLowerCase(), join(this.#folder, name)]),
    );
  }
}

function checkName(name = ''): string {
  if (SAFE_NAME.test(name.toLowerCase())) return name.toLowerCase();
  throw new InputError('Give it a name of up to 32 letters, digits, "-" or "_", as in "save tower".');
}

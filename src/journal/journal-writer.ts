import { appendFileSync, mkdirSync, readdirSync, readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { checked } from '../../agent/dialog/parse-turn.js';
import { InputError, messageOf } from '../../agent/input/errors.js';
import type { Cell } from '../../agent/world/cell.js';
import { toVersion1 } from '../../agent/world/version-1.js';
import { Entry, JOURNAL_VERSION } from './entries.js';
import { History } from './history.js';
import { readEntries } from './read-journal.js';

const FILE_NAME = /^game-(\d+)\.jsonl$/;

/** Keeps a game's history, and appends each entry to the game's file before it takes effect. */
export class Journal {
  history!: History;
  readonly #folder: string | undefined;
  #number = 0;
  #isBlank = false;

  /** Takes up the latest game in `folder`, or begins one at `origin`. Without a folder, nothing is written. */
  constructor(origin: Cell, folder?: string) {
    this.#folder = folder;
    try {
      if (!this.#resume()) this.beginGame(origin);
    } catch (cause) {
      if (cause instanceof InputError) throw cause;
      const mend = 'set ASKMASON_HOME to a folder that you can write';
      throw new InputError(`Cannot keep a journal in ${folder} (${messageOf(cause)}); ${mend}`, { cause });
    }
  }

  get file(): string | undefined {
    return this.#folder && join(this.#folder, `game-${String(this.#number).padStart(4, '0')}.jsonl`);
  }

  beginGame(origin: Cell): void {
    if (this.#isBlank && String(origin) === String(this.history.origin)) return;
    this.#number++;
    this.history = new History(origin);
    this.write({ type: 'journal', version: JOURNAL_VERSION, origin });
  }

  /** Synchronous, so that the entry is with the operating system before the click that it announces. */
  write(entry: Entry): void {
    // An entry that could not be read back would keep the bot from starting again.
    const stored = toVersion1(entry);
    checked(Entry, stored);
    if (this.file) appendFileSync(this.file, `${JSON.stringify({ ...stored, time: new Date() })}\n`);
    this.history.apply(entry);
    this.#isBlank = entry.type === 'journal';
  }

  #resume(): boolean {
    if (!this.#folder) return false;
    mkdirSync(this.#folder, { recursive: true });
    for (const name of readdirSync(this.#folder))
      this.#number = Math.max(this.#number, Number(FILE_NAME.exec(name)?.[1] ?? 0));
    if (this.#number === 0) return false;

    const text = readFileSync(this.file!, 'utf8');
    const tail = text.slice(text.lastIndexOf('\n') + 1);
    // A line that a crash cut short never took effect, and would spoil the next one.
    const isTorn = !isJson(tail);
    const whole = isTorn ? text.slice(0, text.length - tail.length) : `${text}\n`;
    if (!whole.trim()) return false;
    const entries = readEntries(whole, this.file!);
    if (isTorn) truncateSync(this.file!, Buffer.byteLength(whole));
    else appendFileSync(this.file!, '\n');
    this.history = new History(entries[0].origin);
    for (const entry of entries) this.history.apply(entry);
    return true;
  }
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

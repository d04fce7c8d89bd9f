import fs from 'node:fs';
import { parseLine } from './read-journal.js';

/** A file of lines that holds each line whole or not at all, whatever fails. */
export class JournalFile {
  /** The bytes of the whole lines. */
  #length = 0;
  #isTorn = false;

  constructor(readonly path: string) {}

  /** The whole lines. A last one that a crash cut short never took effect, and goes before the next is written. */
  read(): string {
    const bytes = fs.readFileSync(this.path);
    const end = bytes.lastIndexOf('\n') + 1;
    const lacksOnlyBreak = parseLine(bytes.subarray(end).toString()) !== undefined;
    if (lacksOnlyBreak) fs.appendFileSync(this.path, '\n');
    this.#length = lacksOnlyBreak ? bytes.length + 1 : end;
    this.#isTorn = this.#length < bytes.length;
    return bytes.subarray(0, this.#length).toString();
  }

  /** Synchronous, so that the line is with the operating system before the click that it announces. */
  append(line: string): void {
    // A write that fails, as on a full disk, may have left a part of its line.
    if (this.#isTorn && fs.existsSync(this.path)) fs.truncateSync(this.path, this.#length);
    this.#isTorn = true;
    fs.appendFileSync(this.path, `${line}\n`);
    this.#isTorn = false;
    this.#length += Buffer.byteLength(line) + 1;
  }
}

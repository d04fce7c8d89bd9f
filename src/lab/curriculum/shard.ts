import { renameSync, writeFileSync } from 'node:fs';
import { type Draft, FIRST_CELL } from '../../../agent/ensemble/planner/draft.js';
import { LINE_ROLES, MAX_LINES } from '../../../agent/ensemble/planner/lines.js';
import { type Input, LINE_HEAD, LINE_LAYOUTS, WORD_HEAD, WORD_LAYOUT } from '../../../agent/ensemble/planner/rows.js';
import { STEP_HEAD, STEP_LAYOUT, stepRow, touchedLines } from '../../../agent/ensemble/planner/step-rows.js';
import { READINGS, type Reading } from '../../../agent/ensemble/reading.js';
import type { GoldStep } from './gold-path.js';

export const SOURCES = ['programs', 'classic', 'written', 'iglu', 'mdc', 'commands'] as const;
export type Source = (typeof SOURCES)[number];

const MAX_ACCEPTED = 8;

/** All that the training code needs to know about the rows. */
export const NETWORK_LAYOUT = {
  words: { head: WORD_HEAD, columns: WORD_LAYOUT },
  lines: { head: LINE_HEAD, columns: LINE_LAYOUTS, roles: LINE_ROLES.length, most: MAX_LINES },
  steps: { head: STEP_HEAD, columns: STEP_LAYOUT },
  symbols: FIRST_CELL,
  readings: READINGS.length,
  accepted: MAX_ACCEPTED,
};

class Bytes {
  #buffer = new Uint8Array(1 << 16);
  #length = 0;

  push(row: ArrayLike<number>): void {
    if (this.#length + row.length > this.#buffer.length) {
      const larger = new Uint8Array(2 * this.#buffer.length);
      larger.set(this.#buffer);
      this.#buffer = larger;
    }
    this.#buffer.set(row, this.#length);
    this.#length += row.length;
  }

  /** Little-endian, two bytes each. */
  pushWide(row: readonly number[]): void {
    this.push(row.flatMap((value) => [value & 255, (value >> 8) & 255]));
  }

  get bytes(): Uint8Array {
    return this.#buffer.subarray(0, this.#length);
  }
}

/** A file of training examples: one line of JSON that gives each table's size in bytes, then the tables. */
export class Shard {
  readonly #tables = {
    index: new Bytes(),
    words: new Bytes(),
    cells: new Bytes(),
    steps: new Bytes(),
    accepted: new Bytes(),
    touched: new Bytes(),
  };
  count = 0;

  add(source: Source, context: Input, path: readonly GoldStep<Draft>[], readings: readonly Reading[]): void {
    const { index, words, cells, steps, accepted, touched } = this.#tables;
    const readingBits = READINGS.reduce((bits, reading, bit) => bits | (Number(readings.includes(reading)) << bit), 0);
    index.pushWide([context.words.length, context.cells.length, path.length, readingBits, SOURCES.indexOf(source)]);
    for (const row of context.words) words.push(row);
    for (const row of context.cells) cells.push(row);
    let row: number[] | undefined;
    for (const step of path) {
      steps.push(stepRow(context, step.draft));
      accepted.pushWide(Array.from({ length: MAX_ACCEPTED }, (_, slot) => step.accepted[slot] ?? -1));
      // The grid changes only between strokes.
      if (!row || step.draft.slot === 'op') row = touchedLines(context, step.draft);
      touched.push(row);
    }
    this.count++;
  }

  /** The file appears whole, so a running training can watch the folder. */
  write(path: string): void {
    const tables = Object.entries(this.#tables).map(([name, { bytes }]) => ({ name, bytes }));
    const sizes = Object.fromEntries(tables.map(({ name, bytes }) => [name, bytes.length]));
    const header = `${JSON.stringify({ version: 2, layout: NETWORK_LAYOUT, sources: SOURCES, sizes })}\n`;
    writeFileSync(`${path}.part`, Buffer.concat([Buffer.from(header), ...tables.map(({ bytes }) => bytes)]));
    renameSync(`${path}.part`, path);
  }
}

import { renameSync, writeFileSync } from 'node:fs';
import { CELL_LAYOUT, type Context, MAX_POSITION, WORD_COLUMNS } from '../../../agent/ensemble/pointer/context.js';
import { FIRST_CELL } from '../../../agent/ensemble/pointer/draft.js';
import { STEP_LAYOUT, stepRow, touchedRow } from '../../../agent/ensemble/pointer/steps.js';
import { READINGS, type Reading } from '../../../agent/ensemble/reading.js';
import { SEGMENTS } from '../../../agent/ensemble/view.js';
import type { GoldStep } from './gold-path.js';

export const SOURCES = ['grammar', 'iglu', 'mdc', 'written'] as const;
export type Source = (typeof SOURCES)[number];

const MAX_ACCEPTED = 6;

/** All that the training code needs to know about the features. */
export const NETWORK_LAYOUT = {
  cells: CELL_LAYOUT,
  steps: STEP_LAYOUT,
  wordColumns: WORD_COLUMNS,
  segments: SEGMENTS.length + 1,
  positions: MAX_POSITION + 1,
  symbols: FIRST_CELL,
  readings: READINGS.length,
  accepted: MAX_ACCEPTED,
};

class Bytes {
  #buffer = new Uint8Array(1 << 16);
  #length = 0;

  push(row: readonly number[]): void {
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

  add(source: Source, context: Context, path: readonly GoldStep[], readings: readonly Reading[]): void {
    const { index, words, cells, steps, accepted, touched } = this.#tables;
    const readingBits = READINGS.reduce((bits, reading, bit) => bits | (Number(readings.includes(reading)) << bit), 0);
    index.pushWide([context.words.length, context.cells.length, path.length, readingBits, SOURCES.indexOf(source)]);
    for (const row of context.words) words.push(row);
    for (const row of context.cells) cells.push(row);
    let row: number[] | undefined;
    for (const step of path) {
      steps.push(stepRow(step.draft));
      accepted.pushWide(Array.from({ length: MAX_ACCEPTED }, (_, slot) => step.accepted[slot] ?? -1));
      // The grid changes only between strokes.
      if (!row || step.draft.slot === 'op') row = touchedRow(step.draft, context.anchors);
      touched.push(row);
    }
    this.count++;
  }

  /** The file appears whole, so a running training can watch the folder. */
  write(path: string): void {
    const tables = Object.entries(this.#tables).map(([name, { bytes }]) => ({ name, bytes }));
    const sizes = Object.fromEntries(tables.map(({ name, bytes }) => [name, bytes.length]));
    const header = `${JSON.stringify({ version: 1, layout: NETWORK_LAYOUT, sources: SOURCES, sizes })}\n`;
    writeFileSync(`${path}.part`, Buffer.concat([Buffer.from(header), ...tables.map(({ bytes }) => bytes)]));
    renameSync(`${path}.part`, path);
  }
}

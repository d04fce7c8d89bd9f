import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { z } from 'zod';
import { InputError, messageOf } from '../../agent/input/errors.js';
import type { WorldBlock } from './protocol.js';

// Blocks are kept by name, so that the file outlives a change of Minecraft version. Version 2 adds their states.
const WorldFile = z.object({
  version: z.literal([1, 2]),
  blocks: z.array(z.tuple([z.int(), z.int(), z.int(), z.string()])),
});

/** The blocks that differ from the generated world; none if the file is missing. */
export function readWorldFile(file: string): WorldBlock[] {
  if (!existsSync(file)) return [];
  try {
    return WorldFile.parse(JSON.parse(readFileSync(file, 'utf8').trim())).blocks;
  } catch (cause) {
    throw new InputError(`The saved world ${file} is damaged or from a newer askmason; move it away to start afresh`, {
      cause,
    });
  }
}

const SAVE_DELAY_MS = 250;
const RETRY_MS = 2000;

/** Saves the world soon after each change. A save that fails is reported once, and tried until it works. */
export class WorldSaver {
  readonly #file: string;
  readonly #blocks: () => WorldBlock[];
  readonly #warn: (line: string) => void;
  #timer: NodeJS.Timeout | undefined;
  #isFailing = false;

  constructor(file: string, blocks: () => WorldBlock[], warn: (line: string) => void) {
    this.#file = file;
    this.#blocks = blocks;
    this.#warn = warn;
  }

  saveSoon(delayMs = SAVE_DELAY_MS): void {
    this.#timer ??= setTimeout(() => this.saveNow(), delayMs);
  }

  /** It replaces the file in one step, so that a crash leaves the old world or the new. Returns why it could not. */
  saveNow(): string | undefined {
    if (!this.#timer) return undefined;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const file = this.#file;
    const wasFailing = this.#isFailing;
    try {
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(`${file}.new`, JSON.stringify({ version: 2, blocks: this.#blocks() }), { flush: true });
      renameSync(`${file}.new`, file);
      this.#isFailing = false;
      if (wasFailing) this.#warn(`The world is saved to ${file} again.`);
      return undefined;
    } catch (error) {
      const problem = `The world cannot be saved to ${file} (${messageOf(error)}).`;
      this.#isFailing = true;
      if (!wasFailing) this.#warn(`${problem} Trying again every ${RETRY_MS / 1000} seconds.`);
      this.saveSoon(RETRY_MS);
      return problem;
    }
  }
}

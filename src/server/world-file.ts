import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { z } from 'zod';
import { InputError } from '../../agent/input/errors.js';
import type { WorldBlock } from './protocol.js';

// Blocks are kept by name, so that the file outlives a change of Minecraft version.
const WorldFile = z.object({
  version: z.literal(1),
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

/** Replaces the file in one step, so that a crash leaves the old world or the new. */
export function writeWorldFile(file: string, blocks: WorldBlock[]): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(`${file}.new`, JSON.stringify({ version: 1, blocks }));
  renameSync(`${file}.new`, file);
}

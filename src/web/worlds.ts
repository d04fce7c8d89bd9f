import { z } from 'zod';
import { checked, optional, parseTurn } from '../../agent/dialog/parse-turn.js';
import { InputError, messageOf } from '../../agent/input/errors.js';
import { readJson } from '../../agent/input/text-file.js';
import { type Block, Grid } from '../../agent/world/grid.js';
import { packagePath } from '../package-path.js';

export interface World {
  name: string;
  title: string;
  blocks: Block[];
  /** Instructions that suit it. */
  examples: string[];
}

const worldSchema = z.object({
  name: z.string('expected a name').min(1, 'expected a name'),
  title: optional(z.string()),
  blocks: z.unknown(),
  examples: z.array(z.string()).default([]),
});

const fileSchema = z.object(
  {
    version: z.literal(1, 'expected 1 (a later version needs a newer askmason)'),
    worlds: z.array(worldSchema, 'expected a list of worlds').min(1, 'give at least one world'),
  },
  'expected {"version": 1, "worlds": […]}',
);

export function readWorlds(path: string): World[] {
  const file = readJson(path);
  const worlds = new Map<string, World>();
  let place = path;
  try {
    for (const { name, title, blocks, examples } of checked(fileSchema, file).worlds) {
      place = `${path}, world ${JSON.stringify(name)}`;
      if (worlds.has(name)) throw new InputError('two worlds have this name; rename one');
      const grid = new Grid(parseTurn({ blocks, dialog: [] }).blocks);
      worlds.set(name, { name, title: title || name, blocks: grid.blocks(), examples });
    }
  } catch (error) {
    throw new InputError(`${place}: ${messageOf(error)}`, { cause: error });
  }
  return [...worlds.values()];
}

export const startingWorlds = (): World[] => readWorlds(packagePath('worlds/starts.json'));

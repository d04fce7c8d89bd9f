import { z } from 'zod';
import { InputError } from '../../agent/errors.js';
import { type Block, Grid } from '../../agent/grid.js';
import { readJson } from '../../agent/text-file.js';
import { packagePath } from '../package-path.js';
import { blockSchema, firstFault } from './schemas.js';

export interface World {
  name: string;
  title: string;
  blocks: Block[];
  /** Instructions that suit it. */
  examples: string[];
}

const fileSchema = z.object({
  version: z.literal(1),
  worlds: z
    .array(
      z.object({
        name: z.string().min(1),
        title: z.string().optional(),
        blocks: z.array(blockSchema),
        examples: z.array(z.string()).default([]),
      }),
    )
    .min(1),
});

export function readWorlds(path: string): World[] {
  const file = fileSchema.safeParse(readJson(path));
  if (!file.success) throw new InputError(`${path}: ${firstFault(file.error)}; docs/collect.md gives the format`);
  const names = new Set<string>();
  return file.data.worlds.map(({ name, title = name, blocks, examples }) => {
    if (names.has(name)) throw new InputError(`${path}: two worlds are named "${name}"; rename one`);
    names.add(name);
    return { name, title, blocks: new Grid(blocks).blocks(), examples };
  });
}

export const startingWorlds = (): World[] => readWorlds(packagePath('worlds/starts.json'));

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { InvalidArgumentError, Option } from 'commander';
import { SET_NAMES, type SetName } from '../lab/evaluation/sets.js';
import { warn } from '../terminal.js';

export const splitOption = (): Option =>
  new Option('--split <name>', 'val to choose, test to report').choices(['val', 'test']).default('test');

export const setsOption = (otherwise = 'all that are there'): Option =>
  new Option('--sets <names>', `some of ${SET_NAMES.join(',')} (default: ${otherwise})`).argParser((text) => {
    const names = text.split(',').map((name) => name.trim().toLowerCase());
    if (!names.every((name) => SET_NAMES.includes(name as SetName)))
      throw new InvalidArgumentError(`Choose from ${SET_NAMES.join(', ')}`);
    return names;
  });

/**
 * The sets of the open world are left out for a program that may read only version 1. The multi-turn file is not part
 * of `data fetch`, so its absence is no fault unless it was asked for.
 */
export function chosenSets(named: SetName[] | undefined, data: string, withOpen = false): SetName[] {
  if (named) return named;
  const names = SET_NAMES.filter((name) => withOpen || !name.startsWith('open'));
  if (existsSync(join(data, 'iglu-multiturn.jsonl'))) return names;
  if (existsSync(join(data, 'iglu'))) warn(`${data} has no iglu-multiturn.jsonl, so that set is left out`);
  return names.filter((name) => name !== 'iglu-multiturn');
}

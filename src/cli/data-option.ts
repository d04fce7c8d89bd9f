import { join } from 'node:path';
import type { Command } from 'commander';
import envPaths from 'env-paths';

export interface DataOptions {
  data?: string;
}

export const addDataOption = (command: Command): Command =>
  command.option('--data <dir>', 'folder of the unpacked corpora (default: where "data fetch" puts them)');

export function dataFolder({ data }: DataOptions): string {
  const home = process.env.ASKMASON_HOME || envPaths('askmason', { suffix: '' }).data;
  return data || process.env.ASKMASON_DATA || join(home, 'corpora');
}

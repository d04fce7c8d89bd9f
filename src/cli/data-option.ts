import type { Command } from 'commander';
import { homePath } from '../home.js';

export interface DataOptions {
  data?: string;
}

export const addDataOption = (command: Command): Command =>
  command.option('--data <dir>', 'folder of the unpacked corpora (default: where "data fetch" puts them)');

export const dataFolder = ({ data }: DataOptions): string => data || process.env.ASKMASON_DATA || homePath('corpora');

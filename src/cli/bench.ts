import type { Command } from 'commander';
import { registerBenchBuild } from './bench-build.js';

export function register(program: Command): void {
  registerBenchBuild(program.command('bench').description('measure speed'));
}

import { join } from 'node:path';
import envPaths from 'env-paths';

/** A path in the folder where askmason keeps its data. */
export function homePath(...parts: string[]): string {
  return join(process.env.ASKMASON_HOME || envPaths('askmason', { suffix: '' }).data, ...parts);
}

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** A folder that lasts until the test ends. */
export function scratchFolder(t) {
  const folder = mkdtempSync(join(tmpdir(), 'askmason-'));
  t.teardown(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

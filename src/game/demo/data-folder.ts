// What the demo keeps in the data folder.
import { existsSync, mkdirSync, renameSync, writeFileSync } from 'node:fs';
import lockfile from 'proper-lockfile';
import { z } from 'zod';
import { InputError, messageOf } from '../../../agent/input/errors.js';
import { readJson } from '../../../agent/input/text-file.js';
import { homePath } from '../../home.js';
import type { WorldKind } from '../live-game.js';

/** A demo that was killed leaves its lock, which counts for this long. A new one waits it out. */
const STALE_MS = 5000;
const RETRY_MS = 250;

/** The classic world has the names that the first release gave the only one. */
export const filesOf = (kind: WorldKind) => ({
  worldFile: homePath(kind === 'classic' ? 'demo-world.json' : 'demo-open-world.json'),
  journalFolder: homePath('journals', kind === 'classic' ? 'demo' : 'demo-open'),
});

/** Two demos on one folder would overwrite each other's world. `lost` rejects if another takes the folder after all. */
export async function lockDataFolder(): Promise<{ lost: Promise<never>; close(): Promise<void> }> {
  const folder = homePath();
  const other = 'or set ASKMASON_HOME to another folder';
  let onLost: (error: Error) => void;
  const lost = new Promise<never>((_, reject) => {
    onLost = reject;
  });
  lost.catch(() => {});
  try {
    mkdirSync(folder, { recursive: true });
    const release = await lockfile.lock(folder, {
      lockfilePath: homePath('demo.lock'),
      stale: STALE_MS,
      update: 1000,
      // The library may date a new lock up to a second ahead.
      retries: { retries: (STALE_MS + 1500) / RETRY_MS, factor: 1, minTimeout: RETRY_MS },
      onCompromised: (cause) =>
        onLost(new InputError(`The demo lost its lock on ${folder}; start it again`, { cause })),
    });
    return { lost, close: () => release().catch(() => {}) };
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code === 'ELOCKED')
      throw new InputError(`Another demo is running on ${folder}; stop it, ${other}`, { cause });
    throw new InputError(`Cannot write in ${folder} (${messageOf(cause)}); allow that, ${other}`, { cause });
  }
}

const Choices = z.object({
  version: z.literal(1),
  world: z.enum(['classic', 'open']).optional(),
  size: z.tuple([z.int(), z.int(), z.int()]).optional(),
});
export type Choices = Omit<z.infer<typeof Choices>, 'version'>;

const choicesFile = () => homePath('demo.json');

/** The world that was last chosen on the page, and the last `--size`. */
export function readChoices(): Choices {
  if (!existsSync(choicesFile())) return {};
  const { data } = Choices.safeParse(readJson(choicesFile()));
  if (!data) throw new InputError(`${choicesFile()} is damaged or from a newer askmason; delete it`);
  return data;
}

/** On a full disk the demo goes on, and only forgets the choice. */
export function keepChoices(choices: Choices): void {
  const text = JSON.stringify({ version: 1, ...readChoices(), ...choices });
  try {
    writeFileSync(`${choicesFile()}.new`, text);
    renameSync(`${choicesFile()}.new`, choicesFile());
  } catch (error) {
    console.error(`askmason: The choice of world cannot be kept in ${choicesFile()} (${messageOf(error)}).`);
  }
}

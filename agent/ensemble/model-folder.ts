import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { InputError } from '../input/errors.js';
import { decodeText, parseJson } from '../input/text-file.js';

const MEND = 'restore it, or name another model folder with --models';

const manifestSchema = z.looseObject({
  version: z.number(),
  family: z.string(),
  members: z.int().positive(),
  /** The SHA-256 of each file. */
  files: z.record(z.string(), z.string()),
});
export type Manifest = z.output<typeof manifestSchema>;

export const sha256 = (bytes: Uint8Array | string): string => createHash('sha256').update(bytes).digest('hex');

/** A folder of trained members, whose files are checked against its manifest as they are read. */
export class ModelFolder {
  readonly manifest: Manifest;

  constructor(readonly path: string) {
    const name = join(path, 'manifest.json');
    const parsed = manifestSchema.safeParse(parseJson(decodeText(this.#bytes('manifest.json')), name));
    if (!parsed.success) throw new InputError(`${name} is damaged; ${MEND}`);
    if (parsed.data.version !== 1)
      throw new InputError(`${name} has version ${parsed.data.version}; update askmason to read it`);
    this.manifest = parsed.data;
  }

  has(name: string): boolean {
    return Object.hasOwn(this.manifest.files, name);
  }

  read(name: string): Buffer {
    const bytes = this.#bytes(name);
    // Git on Windows may have changed a text file's line endings.
    const hash = sha256(name.endsWith('.json') ? decodeText(bytes) : bytes);
    if (hash !== this.manifest.files[name])
      throw new InputError(`model file ${join(this.path, name)} is damaged; ${MEND}`);
    return bytes;
  }

  readJson(name: string): unknown {
    return parseJson(decodeText(this.read(name)), join(this.path, name));
  }

  #bytes(name: string): Buffer {
    const path = join(this.path, name);
    if (!existsSync(path)) throw new InputError(`model file ${path} is missing; ${MEND}`);
    return readFileSync(path);
  }
}

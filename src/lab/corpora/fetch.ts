import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { extract } from 'tar';
import { InputError, messageOf } from '../../../agent/input/errors.js';
import { LABELS } from './mdc.js';

export interface Corpus {
  /** Its folder inside the data folder. */
  name: string;
  repository: string;
  commit: string;
  /** The archive's files that we read; the rest is never written. */
  keeps: RegExp;
  /** A file that shows the copy to be whole. */
  mark: string;
}

export const CORPORA: Corpus[] = [
  {
    name: 'mdc',
    repository: 'prashant-jayan21/minecraft-bap-models',
    commit: '48044a2f1fe76c8cad7384b71f216bbbbf55deb3',
    keeps:
      /^(?:LICENSE|data\/gold-configurations\/|data\/logs\/.*(?:splits\.json|postprocessed-observations\.json|dialogue-with-actions\.txt)$)/,
    mark: 'data/logs/splits.json',
  },
  {
    name: 'iglu',
    repository: 'microsoft/iglu-datasets',
    commit: '7342931ad6ee598c5a20b0563ff0c94594f2addc',
    keeps: /^(?:LICENSE|datasets\/singleturn\/)/,
    mark: 'datasets/singleturn/clarifying_questions_train.csv',
  },
];

/** Its repository states no licence, so askmason never ships or mirrors it: each user gets it from its authors. */
export const LABELS_SOURCE = 'ZhengxiangShi/LearnToAsk/raw/c47d41e/builder_utterance_labels.json';

const STALL_MS = 60_000;

export const isFetched = (dataDir: string, { name, mark }: Corpus): boolean => existsSync(join(dataDir, name, mark));

/** Unpacks beside its place and moves in at the end, so that a broken download leaves nothing half there. */
export async function fetchCorpus(
  corpus: Corpus,
  dataDir: string,
  from: string,
  onProgress: (bytes: number, total?: number) => void,
): Promise<void> {
  const url = `${from.replace(/\/$/, '')}/${corpus.repository}/archive/${corpus.commit}.tar.gz`;
  const [target, partial] = [join(dataDir, corpus.name), join(dataDir, `${corpus.name}.partial`)];
  if (existsSync(target))
    throw new InputError(`${target} exists but lacks ${corpus.mark}; move it away, and fetch again`);
  const stalled = new AbortController();
  const timer = setTimeout(() => stalled.abort(new Error('nothing came for a minute')), STALL_MS);
  try {
    rmSync(partial, { recursive: true, force: true });
    mkdirSync(partial, { recursive: true });
    const response = await fetch(url, { signal: stalled.signal });
    if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
    const total = Number(response.headers.get('content-length')) || undefined;
    let bytes = 0;
    const body = Readable.fromWeb(response.body);
    const unpack = extract({
      cwd: partial,
      strip: 1,
      strict: true,
      filter: (path, entry) =>
        'type' in entry && entry.type === 'File' && corpus.keeps.test(path.replace(/^[^/]*\//, '')),
    });
    const done = pipeline(body, unpack);
    body.on('data', (chunk: Uint8Array) => {
      timer.refresh();
      bytes += chunk.length;
      onProgress(bytes, total);
    });
    await done;
    if (!existsSync(join(partial, corpus.mark))) throw new Error(`the archive lacks ${corpus.mark}`);
    renameSync(partial, target);
  } catch (error) {
    const cause = messageOf((error as Error).cause ?? error);
    throw new InputError(`cannot fetch ${url} (${cause}); check the connection, or unpack it into ${target}`, {
      cause: error,
    });
  } finally {
    clearTimeout(timer);
    rmSync(partial, { recursive: true, force: true, maxRetries: 3 });
  }
}

/** Gets the labels that say which of MDC's lines are questions, unless they are there. Gives their path. */
export async function fetchLabels(dataDir: string, from: string): Promise<string> {
  const [url, target] = [`${from.replace(/\/$/, '')}/${LABELS_SOURCE}`, join(dataDir, LABELS)];
  if (existsSync(target)) return target;
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(STALL_MS) });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    const text = await response.text();
    if (!Object.values(JSON.parse(text)).some(Array.isArray)) throw new Error('it holds no labels');
    writeFileSync(`${target}.partial`, text);
    renameSync(`${target}.partial`, target);
    return target;
  } catch (error) {
    const cause = messageOf((error as Error).cause ?? error).replace(/\s+/g, ' ');
    throw new InputError(`cannot fetch ${url} (${cause}); check the connection, or save it as ${target}`, {
      cause: error,
    });
  }
}

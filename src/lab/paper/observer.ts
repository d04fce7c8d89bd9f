import { appendFileSync, existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { ModelFolder, sha256 } from '../../../agent/ensemble/model-folder.js';
import { readText } from '../../../agent/input/text-file.js';
import type { Mind } from '../../../agent/mind.js';
import { fromVersion1, toVersion1 } from '../../../agent/world/version-1.js';
import { type BuildScore, scoreBuild } from '../../replay/build-metrics.js';
import { JsonLineReader } from '../../replay/json-lines.js';
import type { RecordedTurn } from '../../replay/recording.js';
import { openShippedMind } from '../../runners/open-mind.js';
import { type Likelihood, likelihoodOf } from '../evaluation/likelihood.js';
import { withoutGold } from '../evaluation/sets.js';

export interface Observed {
  measures: Record<string, number>;
  score: BuildScore;
}

/** Puts turns to an ensemble. T5 takes seconds for each, so every result is kept, and a stopped report resumes. */
export class Observer {
  readonly #kept = new Map<string, unknown>();

  constructor(
    readonly mind: Mind,
    readonly folder: ModelFolder,
    private readonly path: string,
  ) {
    const reader = new JsonLineReader();
    for (const line of existsSync(path) ? readText(path).split('\n') : [])
      for (const entry of [...reader.push(line), ...reader.end()]) {
        const { key, value } = ('value' in entry ? entry.value : {}) as { key?: string; value?: unknown };
        if (key) this.#kept.set(key, value);
      }
  }

  static async open(models: string, run: string): Promise<Observer> {
    const folder = new ModelFolder(models);
    mkdirSync(run, { recursive: true });
    const path = join(run, `observed-${sha256(JSON.stringify(folder.manifest.files)).slice(0, 12)}.jsonl`);
    return new Observer(await openShippedMind({ models }), folder, path);
  }

  /** By the whole ensemble, or by one member. */
  observe(turns: readonly RecordedTurn[], member?: number): Promise<Observed[]> {
    const mind = member === undefined ? this.mind : this.mind.withMembers([member]);
    return this.#each(`member ${member}`, turns, async (turn) => {
      const { best, measures } = await mind.appraise(withoutGold(turn));
      return { measures, score: scoreBuild(best?.actions ?? [], turn.gold?.actions ?? []) };
    });
  }

  likelihoods(turns: readonly RecordedTurn[]): Promise<Likelihood[]> {
    return this.#each('likelihood', turns, (turn) => likelihoodOf(this.mind.family, turn));
  }

  async #each<Value>(
    what: string,
    turns: readonly RecordedTurn[],
    work: (turn: RecordedTurn) => Promise<Value>,
  ): Promise<Value[]> {
    const values: Value[] = [];
    for (const turn of turns) {
      const key = sha256(JSON.stringify([what, toVersion1(turn)])).slice(0, 20);
      if (!this.#kept.has(key)) {
        this.#kept.set(key, toVersion1(await work(turn)));
        // The leading line break ends any line that a killed run left open.
        appendFileSync(this.path, `\n${JSON.stringify({ key, value: this.#kept.get(key) })}`);
      }
      values.push(fromVersion1(this.#kept.get(key)) as Value);
    }
    return values;
  }
}

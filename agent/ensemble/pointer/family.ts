import type { Turn } from '../../dialog/turn.js';
import { Vocabulary } from '../../dialog/words.js';
import { COLORS } from '../../world/classic.js';
import type { Action } from '../../world/grid.js';
import { turnActions } from '../../world/turning.js';
import { type Batch, Batcher } from '../batch.js';
import { averaged } from '../beam.js';
import type { Decoder, Family, Tags } from '../family.js';
import type { ModelFolder } from '../model-folder.js';
import { READINGS, type Reading } from '../reading.js';
import { openGraphs, type Provider } from '../runtime.js';
import { type View, viewOf } from '../view.js';
import { type Context, contextOf } from './context.js';
import { type Draft, emptyDraft, extended, FIRST_SCOPE, OPS, STOP } from './draft.js';
import { stepRow, touchedRow } from './steps.js';

export interface PointerState {
  draft: Draft;
  parent?: PointerState;
}

export class PointerDecoder implements Decoder<PointerState> {
  readonly start: PointerState;
  readonly stop = STOP;
  readonly maxTokens = 48;
  readonly words: string;
  readonly #places = new Map<PointerState, number>();
  #readings = READINGS.map(() => 0);

  constructor(
    readonly view: View,
    readonly context: Context,
    private readonly batch: Batch,
    private readonly turn: number,
    private readonly members?: readonly number[],
  ) {
    this.start = { draft: emptyDraft(view) };
    this.words = view.lines.map(({ segment, words }) => `<${segment}> ${words.join(' ')}`).join(' ');
  }

  async next(states: PointerState[]): Promise<Float32Array[][]> {
    for (const [index, state] of states.entries()) this.#places.set(state, this.batch.length + index);
    const steps = states.map(({ draft, parent }) => {
      const ancestors: number[] = [];
      for (let ancestor = parent; ancestor; ancestor = ancestor.parent) ancestors.push(this.#places.get(ancestor)!);
      return { row: stepRow(draft), touched: touchedRow(draft, this.context.anchors), ancestors };
    });
    const { tokens, readings } = await this.batch.step(this.turn, steps);
    const picked = (all: Float32Array[]): Float32Array[] => this.members?.map((member) => all[member]!) ?? all;
    if (states[0] === this.start) this.#readings = [...averaged(picked(readings[0]!))];
    return tokens.map(picked);
  }

  release(): void {
    this.batch.release(this.turn);
  }

  advance(parent: PointerState, token: number): PointerState | undefined {
    const draft = extended(parent.draft, token);
    return draft && { draft, parent };
  }

  outcome({ draft }: PointerState): string | undefined {
    return draft.slot === 'op' ? draft.grid.key() : undefined;
  }

  actions({ draft }: PointerState): Action[] {
    return turnActions(draft.original.changeTo(draft.grid), -this.view.turns);
  }

  tags({ draft }: PointerState, token: number): Tags {
    return {
      color: token < FIRST_SCOPE && !!OPS[token - 1]?.color,
      end: draft.slot === 'end' || (draft.slot === 'op' && draft.strokeCount > 0),
      first: draft.strokeCount === 0,
    };
  }

  colors(distribution: Float32Array): number[] {
    const shares = COLORS.map((color) =>
      OPS.reduce((sum, op, index) => sum + (op.color === color ? distribution[index + 1]! : 0), 0),
    );
    const total = shares.reduce((sum, share) => sum + share);
    return shares.map((share) => share / total);
  }

  readings(): Record<Reading, number> {
    return Object.fromEntries(READINGS.map((reading, index) => [reading, this.#readings[index] ?? 0])) as Record<
      Reading,
      number
    >;
  }
}

export interface PointerFamily extends Family<PointerState> {
  kind: 'pointer';
  encode(turn: Turn, members?: readonly number[]): Promise<PointerDecoder>;
}

export async function openPointerFamily(folder: ModelFolder, provider: Provider): Promise<PointerFamily> {
  const vocabulary = new Vocabulary(folder.readJson('vocabulary.json') as string[]);
  const graphs = await openGraphs(folder.read('encoder.onnx'), folder.read('decoder.onnx'), provider);
  const batcher = new Batcher(graphs);
  return {
    kind: 'pointer',
    members: folder.manifest.members,
    provider,
    vocabulary,
    async encode(turn, members) {
      const view = viewOf(turn, vocabulary);
      const context = contextOf(view, vocabulary);
      const { batch, turn: place } = await batcher.join(context);
      return new PointerDecoder(view, context, batch, place, members);
    },
    async close() {
      await graphs.encoder.release();
      await graphs.decoder.release();
    },
  };
}

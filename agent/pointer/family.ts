import type { InferenceSession, Tensor } from 'onnxruntime-node';
import type { Decoder, Family, Tags } from '../family.js';
import { type Action, COLORS } from '../grid.js';
import type { ModelFolder } from '../model-folder.js';
import { READINGS, type Reading } from '../reading.js';
import { loadRuntime, openSession, type Provider, type Runtime } from '../runtime.js';
import type { Turn } from '../turn.js';
import { turnActions, type View, viewOf } from '../view.js';
import { Vocabulary } from '../words.js';
import { type Context, contextOf } from './context.js';
import { type Draft, emptyDraft, extended, FIRST_SCOPE, OPS, STOP, TOKEN_COUNT } from './draft.js';
import { stepRow, touchedRow } from './steps.js';

export interface PointerState {
  draft: Draft;
  parent?: PointerState;
}

type Tensors = Record<string, Tensor>;

const tableOf = (runtime: Runtime, rows: readonly number[][]): Tensor =>
  new runtime.Tensor('int32', Int32Array.from(rows.flat()), [1, rows.length, rows[0]!.length]);

/** All prefixes share one cache, as a tree: each new step attends to the turn and to its own ancestors. */
export class PointerDecoder implements Decoder<PointerState> {
  readonly start: PointerState;
  readonly stop = STOP;
  readonly maxTokens = 48;
  readonly words: string;
  readonly #history: number[][] = [];
  readonly #places = new Map<PointerState, number>();
  #readings = READINGS.map(() => 0);

  constructor(
    readonly view: View,
    private readonly context: Context,
    private readonly runtime: Runtime,
    private readonly session: InferenceSession,
    private readonly feeds: Tensors,
  ) {
    this.start = { draft: emptyDraft(view) };
    this.words = view.lines.map(({ segment, words }) => `<${segment}> ${words.join(' ')}`).join(' ');
  }

  async next(states: PointerState[]): Promise<Float32Array[][]> {
    const steps = states.map(({ draft }) => stepRow(draft));
    for (const [index, state] of states.entries()) this.#places.set(state, this.#history.push(steps[index]!) - 1);
    const ages = states.map((state) => {
      const row = this.#history.map(() => -1);
      let age = 0;
      for (let ancestor: PointerState | undefined = state; ancestor; ancestor = ancestor.parent)
        row[this.#places.get(ancestor)!] = age++;
      return row;
    });
    const touched = states.map(({ draft }) => touchedRow(draft, this.context.anchors));
    for (const [name, rows] of Object.entries({ steps, touched, ages, history: this.#history }))
      this.feeds[name] = tableOf(this.runtime, rows);
    const { tokens, readings, ...cache } = await this.session.run(this.feeds);
    for (const [name, tensor] of Object.entries(cache)) this.feeds[name.replace('next.', '')] = tensor;

    const members = Array.from({ length: tokens!.dims[0]! }, (_, member) => member);
    if (states[0] === this.start) {
      const data = readings!.data as Float32Array;
      this.#readings = READINGS.map(
        (_, reading) =>
          members.reduce((sum, member) => sum + data[member * states.length * READINGS.length + reading]!, 0) /
          members.length,
      );
    }
    const rowOf = (row: number): Float32Array =>
      (tokens!.data as Float32Array).subarray(row * TOKEN_COUNT, (row + 1) * TOKEN_COUNT);
    return states.map((_, index) => members.map((member) => rowOf(member * states.length + index)));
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
    return Object.fromEntries(READINGS.map((reading, index) => [reading, this.#readings[index]!])) as Record<
      Reading,
      number
    >;
  }
}

export interface PointerFamily extends Family<PointerState> {
  vocabulary: Vocabulary;
  encode(turn: Turn): Promise<PointerDecoder>;
}

export async function openPointerFamily(folder: ModelFolder, provider: Provider): Promise<PointerFamily> {
  const vocabulary = new Vocabulary(folder.readJson('vocabulary.json') as string[]);
  const graphs = [folder.read('encoder.onnx'), folder.read('decoder.onnx')] as const;
  const runtime = await loadRuntime();
  const encoder = await openSession(runtime, graphs[0], provider);
  const decoder = await openSession(runtime, graphs[1], provider);
  return {
    members: folder.manifest.members,
    vocabulary,
    async encode(turn) {
      const view = viewOf(turn, vocabulary);
      const context = contextOf(view, vocabulary);
      const feeds = { words: tableOf(runtime, context.words), cells: tableOf(runtime, context.cells) };
      return new PointerDecoder(view, context, runtime, decoder, { ...feeds, ...(await encoder.run(feeds)) });
    },
    async close() {
      await encoder.release();
      await decoder.release();
    },
  };
}

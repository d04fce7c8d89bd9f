import type { Tensor } from 'onnxruntime-node';
import type { Graphs } from './runtime.js';

/** What members read of a turn: a row of bytes for each word, and for each cell or scene line. */
export interface Context {
  words: ArrayLike<number>[];
  cells: ArrayLike<number>[];
}

/** A new step of one hypothesis. */
export interface DecoderInput {
  row: number[];
  touched: number[];
  /** The places of its ancestors in the cache, nearest first. */
  ancestors: number[];
}

/** For each step, each member's output. */
export interface StepOutputs {
  tokens: Float32Array[][];
  readings: Float32Array[][];
}

interface Waiter {
  steps: DecoderInput[];
  resolve: (outputs: StepOutputs) => void;
  reject: (error: unknown) => void;
}

/**
 * Turns that are encoded together and then decoded in lockstep, which shares the cost of reading the weights.
 * The hypotheses of a turn share one cache, as a tree: a step attends to the turn and to its own ancestors.
 */
export class Batch {
  /** The steps in each turn's cache, padding included. */
  length = 0;
  readonly #feeds: Record<string, Tensor> = {};
  readonly #history: number[][][];
  readonly #waiting = new Map<number, Waiter>();
  readonly #live: Set<number>;

  constructor(
    private readonly graphs: Graphs,
    contexts: readonly Context[],
  ) {
    this.#history = contexts.map(() => []);
    this.#live = new Set(contexts.keys());
    this.#feeds.words = this.#table(contexts.map(({ words }) => words));
    this.#feeds.cells = this.#table(contexts.map(({ cells }) => cells));
  }

  async encode(): Promise<void> {
    Object.assign(this.#feeds, await this.graphs.encoder.run(this.#feeds));
  }

  /** Runs once every live turn has asked. These steps take the places from `length` on. */
  step(turn: number, steps: DecoderInput[]): Promise<StepOutputs> {
    return new Promise((resolve, reject) => {
      this.#waiting.set(turn, { steps, resolve, reject });
      this.#runIfReady();
    });
  }

  release(turn: number): void {
    this.#live.delete(turn);
    this.#runIfReady();
  }

  #runIfReady(): void {
    if (!this.#waiting.size || this.#waiting.size < this.#live.size) return;
    const waiting = new Map(this.#waiting);
    this.#waiting.clear();
    this.#run(waiting).catch((error) => {
      for (const { reject } of waiting.values()) reject(error);
    });
  }

  async #run(waiting: Map<number, Waiter>): Promise<void> {
    const width = Math.max(...[...waiting.values()].map(({ steps }) => steps.length));
    const idle: DecoderInput = {
      row: [...waiting.values()][0]!.steps[0]!.row.map(() => 0),
      touched: [],
      ancestors: [],
    };
    const all = this.#history.map((_, turn) =>
      Array.from({ length: width }, (_, index) => waiting.get(turn)?.steps[index] ?? idle),
    );
    for (const [turn, steps] of all.entries()) this.#history[turn]!.push(...steps.map(({ row }) => row));
    const agesOf = ({ ancestors }: DecoderInput, index: number): number[] => {
      const ages = Array<number>(this.length + width).fill(-1);
      for (const [age, place] of [this.length + index, ...ancestors].entries()) ages[place] = age;
      return ages;
    };
    const { tokens, readings, ...cache } = await this.graphs.decoder.run({
      ...this.#feeds,
      steps: this.#table(all.map((steps) => steps.map(({ row }) => row))),
      touched: this.#table(
        all.map((steps) => steps.map(({ touched }) => touched)),
        this.#feeds.cells!.dims[1],
      ),
      ages: this.#table(all.map((steps) => steps.map(agesOf))),
      history: this.#table(this.#history),
    });
    for (const [name, tensor] of Object.entries(cache)) this.#feeds[name.replace('next.', '')] = tensor;
    this.length += width;

    for (const [turn, { steps, resolve }] of waiting) {
      const rowsOf = ({ data, dims }: Tensor): Float32Array[][] =>
        steps.map((_, index) =>
          Array.from({ length: dims[0]! / all.length }, (_, member) => {
            const start = ((member * all.length + turn) * width + index) * dims[2]!;
            return (data as Float32Array).subarray(start, start + dims[2]!);
          }),
        );
      resolve({ tokens: rowsOf(tokens!), readings: rowsOf(readings!) });
    }
  }

  /** Each turn's rows, padded with zeros. */
  #table(turns: readonly ArrayLike<number>[][], columns = turns[0]![0]!.length): Tensor {
    const rows = Math.max(...turns.map(({ length }) => length));
    const data = new Int32Array(turns.length * rows * columns);
    for (const [turn, own] of turns.entries())
      for (const [index, row] of own.entries()) data.set(row, (turn * rows + index) * columns);
    return new this.graphs.runtime.Tensor('int32', data, [turns.length, rows, columns]);
  }
}

const MAX_BATCH = 8;

/** Gathers the turns that arrive together into batches. */
export class Batcher {
  #queue: { context: Context; seat: (place: Promise<{ batch: Batch; turn: number }>) => void }[] = [];

  constructor(readonly graphs: Graphs) {}

  join(context: Context): Promise<{ batch: Batch; turn: number }> {
    if (!this.#queue.length) setImmediate(() => this.#flush());
    return new Promise((seat) => this.#queue.push({ context, seat }));
  }

  #flush(): void {
    // Turns of like size waste least on padding.
    const size = ({ words, cells }: Context): number => words.length + cells.length;
    const queue = this.#queue.sort((a, b) => size(a.context) - size(b.context));
    this.#queue = [];
    while (queue.length) {
      const group = queue.splice(0, MAX_BATCH);
      const batch = new Batch(
        this.graphs,
        group.map(({ context }) => context),
      );
      const encoded = batch.encode();
      for (const [turn, { seat }] of group.entries()) seat(encoded.then(() => ({ batch, turn })));
    }
  }
}

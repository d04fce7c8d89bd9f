// The text members of Naszádi, Manggala and Monz (2023): T5 over the grid and the dialog, writing actions as words.
import { Tokenizer } from '@huggingface/tokenizers';
import type { Tensor } from 'onnxruntime-node';
import type { Turn } from '../../dialog/turn.js';
import { Vocabulary } from '../../dialog/words.js';
import { turnCell } from '../../world/cell.js';
import { COLORS, isColor } from '../../world/classic.js';
import { type Action, cellOf, Grid } from '../../world/grid.js';
import { turnActions } from '../../world/turning.js';
import type { Decoder, Family, Tags } from '../family.js';
import type { ModelFolder } from '../model-folder.js';
import { type Graphs, openGraphs, type Provider } from '../runtime.js';
import { type TextInput, textInput } from './input.js';
import { ALPHABET, STOP, type Writing, written } from './language.js';

/** T5's own limit. The end of a longer input is kept. */
const MAX_INPUT_TOKENS = 512;
/** The row after the alphabet's, which opens a plan. */
const START = ALPHABET.length;

export interface TextState {
  writing: Writing;
  token: number;
  parent?: TextState;
}

/** A member, with the keys and values of the input and of every step so far. */
interface Reader {
  graphs: Graphs;
  cache: Record<string, Tensor>;
}

export class TextDecoder implements Decoder<TextState> {
  readonly start: TextState;
  readonly stop = STOP;
  readonly maxTokens = 256;
  readonly words: string;
  readonly turns: number;
  /** Each state's place in the cache, which all hypotheses share. Place 0 is a filler, as a cache is never empty. */
  readonly #places = new Map<TextState, number>();

  constructor(
    turn: Turn,
    input: TextInput,
    private readonly readers: Reader[],
  ) {
    this.words = input.text;
    this.turns = input.turns;
    const grid = new Grid(turn.blocks.map((block) => [...turnCell(cellOf(block), input.turns), block[3]]));
    this.start = { writing: { grid, slot: 'verb' }, token: START };
  }

  async next(states: TextState[]): Promise<Float32Array[][]> {
    for (const state of states) this.#places.set(state, this.#places.size + 1);
    const length = this.#places.size + 1;
    // How far back each of a state's ancestors is, and -1 for any other step.
    const ages = new Int32Array(states.length * length).fill(-1);
    for (const [row, state] of states.entries())
      for (let [age, seen]: [number, TextState?] = [0, state]; seen; [age, seen] = [age + 1, seen.parent])
        ages[row * length + this.#places.get(seen)!] = age;

    const members: Float32Array[] = [];
    for (const { graphs, cache } of this.readers) {
      const { Tensor } = graphs.runtime;
      const { chances, ...grown } = await graphs.decoder.run({
        ...cache,
        tokens: new Tensor(
          'int32',
          Int32Array.from(states, ({ token }) => token),
          [states.length],
        ),
        ages: new Tensor('int32', ages, [states.length, length]),
      });
      for (const [name, tensor] of Object.entries(grown)) cache[name.replace('next.', '')] = tensor;
      members.push(chances!.data as Float32Array);
    }
    return states.map((_, row) => members.map((all) => all.subarray(row * START, (row + 1) * START)));
  }

  release(): void {
    this.readers.length = 0;
  }

  advance(parent: TextState, token: number): TextState | undefined {
    const writing = written(parent.writing, token);
    return writing && { writing, token, parent };
  }

  outcome({ writing }: TextState): string | undefined {
    return writing.slot === 'verb' ? writing.grid.key() : undefined;
  }

  actions({ writing }: TextState): Action[] {
    return turnActions(this.start.writing.grid.changeTo(writing.grid), -this.turns);
  }

  tags({ writing: { slot, origin } }: TextState, token: number): Tags {
    return { color: isColor(ALPHABET[token]!), end: slot === 'verb' && !!origin, first: !origin };
  }

  colors(distribution: Float32Array): number[] {
    const shares = COLORS.map((color) => distribution[ALPHABET.indexOf(color)]!);
    const total = shares.reduce((sum, share) => sum + share);
    return shares.map((share) => share / total);
  }
}

export interface TextFamily extends Family<TextState> {
  kind: 'text';
  tokenize(text: string): number[];
  encode(turn: Turn, members?: readonly number[]): Promise<TextDecoder>;
}

export async function openTextFamily(folder: ModelFolder, provider: Provider): Promise<TextFamily> {
  const tokenizer = new Tokenizer(folder.readJson('tokenizer.json') as object, {});
  const tokenize = (text: string): number[] => tokenizer.encode(text).ids.slice(-MAX_INPUT_TOKENS);
  const all: Graphs[] = [];
  for (let member = 1; member <= folder.manifest.members; member++)
    all.push(await openGraphs(folder.read(`encoder-${member}.onnx`), folder.read(`decoder-${member}.onnx`), provider));
  return {
    kind: 'text',
    members: all.length,
    provider,
    vocabulary: new Vocabulary(folder.readJson('vocabulary.json') as string[]),
    tokenize,
    async encode(turn, members) {
      const input = textInput(turn, Number(folder.manifest.inputWords));
      const ids = Int32Array.from(tokenize(input.text));
      const readers: Reader[] = [];
      for (const graphs of members?.map((member) => all[member]!) ?? all) {
        const cache = await graphs.encoder.run({ ids: new graphs.runtime.Tensor('int32', ids, [ids.length]) });
        readers.push({ graphs, cache: { ...cache } });
      }
      return new TextDecoder(turn, input, readers);
    },
    async close() {
      for (const { encoder, decoder } of all) await Promise.all([encoder.release(), decoder.release()]);
    },
  };
}

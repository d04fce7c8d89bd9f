import type { Turn } from '../dialog/turn.js';
import type { Vocabulary } from '../dialog/words.js';
import type { Action } from '../world/grid.js';
import type { Reading } from './reading.js';
import type { Provider } from './runtime.js';

/** The kinds of position to which a token measure can be restricted. */
export interface Tags {
  /** The token names a colour. */
  color: boolean;
  /** The token decides where the plan, or a run of it, ends. */
  end: boolean;
  /** The token is part of the first action. */
  first: boolean;
}

/** One turn, encoded once. A state stands for a prefix of tokens, and is never changed. */
export interface Decoder<State> {
  start: State;
  /** The token that ends a plan. */
  stop: number;
  maxTokens: number;
  /** The words as the members read them. */
  words: string;
  /** For each state, each member's distribution over the next token. */
  next(states: State[]): Promise<Float32Array[][]>;
  /** Ends the decoding, which the other turns of its batch would otherwise wait for. */
  release(): void;
  /** Undefined when the token is impossible there. */
  advance(state: State, token: number): State | undefined;
  /** Equal for prefixes that leave the same grid; undefined in the middle of an action. */
  outcome(state: State): string | undefined;
  /** The net change so far. */
  actions(state: State): Action[];
  tags(state: State, token: number): Tags;
  /** At a colour position, the distribution over the six colours alone. */
  colors(distribution: Float32Array): number[];
  /** How the instruction reads to the members, once `next` has run; absent where a family cannot tell. */
  readings?(): Record<Reading, number>;
}

/** Members of one kind, which the beam search, the measures and the policy all work on. */
export interface Family<State = unknown> {
  members: number;
  /** Where they run. */
  provider: Provider;
  /** The words that the ask policy knows. */
  vocabulary: Vocabulary;
  /** `members` picks some of them. */
  encode(turn: Turn, members?: readonly number[]): Promise<Decoder<State>>;
  close(): Promise<void>;
}

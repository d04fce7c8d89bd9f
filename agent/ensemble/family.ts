import type { Turn } from '../dialog/turn.js';
import type { Vocabulary } from '../dialog/words.js';
import type { Token } from '../lexicon/lexicon.js';
import type { Account } from '../program/account.js';
import type { Context } from '../program/context.js';
import type { SavedBuilds } from '../things/thing.js';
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

/** A turn as the planner members see it, which is turned so that the architect faces north. */
export interface Sight extends Context {
  /** Quarter turns from the world to this view. */
  turns: number;
  /** The tokens of the architect's pending lines. */
  pending: Token[];
  /** The scene's lines, as the members read them. */
  text(): string[];
}

/** Holds the members to one step of a known kind. */
export interface Guide {
  verbs: string[];
  /** The scene lines that the verb may take hold of; any, if empty. */
  lines: number[];
  /** Symbols that the step may not have. */
  banned: string[];
}

export interface EncodeOptions {
  guide?: Guide;
  saved?: SavedBuilds;
  /** What a bare colour is made of in the open world. */
  material?: string;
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
  /** Where stopping is what ends an action: the state after it, unless the `chance` of stopping is too small to try. */
  finish?(state: State, chance: number): State | undefined;
  account?(state: State): Account | undefined;
  /** What the members read of the grid, where they read it as a scene. */
  sight?: Sight;
  /** The net change so far. */
  actions(state: State): Action[];
  tags(state: State, token: number): Tags;
  /** At a colour position, the distribution over the six colours alone. */
  colors(distribution: Float32Array, state: State): number[];
  /** How the instruction reads to the members, once `next` has run; absent where a family cannot tell. */
  readings?(): Record<Reading, number>;
}

/** Members of one kind, which the beam search, the measures and the policy all work on. */
export interface Family<State = unknown> {
  members: number;
  /** The worlds that they know; the classic one alone unless given. */
  worlds?: readonly ('classic' | 'open')[];
  /** Where they run. */
  provider: Provider;
  /** The words that the ask policy knows. */
  vocabulary: Vocabulary;
  /** `members` picks some of them. */
  encode(turn: Turn, members?: readonly number[], options?: EncodeOptions): Promise<Decoder<State>>;
  close(): Promise<void>;
}

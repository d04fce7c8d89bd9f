import type { Action } from '../world/grid.js';
import type { Turn } from './turn.js';

export const ASPECTS = ['color', 'count', 'direction', 'location', 'referent', 'confirm', 'other'] as const;
/** What a question is about. */
export type Aspect = (typeof ASPECTS)[number];

/** One outcome that the ensemble considered. */
export interface Plan {
  actions: Action[];
  probability: number;
}

export interface Explanation {
  /** The leading outcomes, likeliest first. */
  plans: Plan[];
  /** The uncertainty measures, by name. */
  measures: Record<string, number>;
  /** What the members read: the words, and the grid in both text forms. */
  input: { words: string; listing: string; summary: string };
  /** The confidence below which it asks. */
  threshold: number;
  /** Doubt from 0 to 1, for each aspect that has any. */
  doubt: Partial<Record<Aspect, number>>;
  /** Short answers that would settle the question; empty without one. */
  answers: string[];
}

/** The fields of `Explanation` are there only when it was asked for. */
export interface Decision extends Partial<Explanation> {
  id?: string | number;
  decision: 'build' | 'ask' | 'reply';
  /** The best plan as a net change, also when it asks. With the aspect `confirm`, this is the proposal. */
  actions: Action[];
  question: string | null;
  aspect: Aspect | null;
  /** The text of a `reply`. */
  reply?: string;
  /** With a `build`: what it chose by itself, or that it was only fairly sure. */
  note?: string;
  /** The calibrated chance that `actions` is exactly what was meant. */
  confidence: number;
  /** The score for "a person would need to ask", cut at 0.5. */
  unclear: number;
  ms: number;
}

export interface DecideOptions {
  explain?: boolean;
  /** Overrules the policy, where there is a plan to build or to ask about. */
  force?: 'build' | 'ask';
}

/** Whatever decides turns. */
export interface Agent {
  decide(turn: Turn, options?: DecideOptions): Promise<Decision>;
  close(): Promise<void>;
}

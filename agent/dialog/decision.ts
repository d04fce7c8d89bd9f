import type { SavedBuilds } from '../things/thing.js';
import type { Action } from '../world/grid.js';
import type { Aspect, DialogLine, Turn } from './turn.js';

export { ASPECTS, type Aspect } from './turn.js';

/** Each signal that can make Mason ask, as the end of "I asked because …". */
export const REASONS = {
  confidence: 'I was not sure enough of my best plan',
  unclear: 'a person would have needed to ask',
  gap: 'the words left something out',
  absent: 'you named something that I do not see',
  several: 'your words fit more than one thing',
  unknown: 'I did not know one of the words',
  partly: 'I followed only a part of what you said',
  guess: 'I had to guess what some of your words stand for',
  reworded: 'I had to put your words another way',
  refused: 'you turned my last plan down',
  corrected: 'you have corrected that kind of guess twice',
  bare: 'you gave neither a size nor a material',
  shrunk: 'the size that you gave does not fit',
  displaced: 'there is no room at the place that you gave',
  falls: 'those blocks would fall',
  musing: 'I could not tell whether that was an order',
  costly: 'a wrong guess would have removed blocks',
  empty: 'I found no plan that changes anything',
  forced: 'the policy said so',
} as const;
export type Reason = keyof typeof REASONS;

/** One outcome that the ensemble considered. */
export interface Plan {
  actions: Action[];
  probability: number;
  /** "put a tower of 3 red blocks on top of the blue block" */
  words?: string;
}

/** "A" for the first plan. Plans are lettered, as a number would be read as a count. */
export const letterOf = (plan: number): string => String.fromCharCode(65 + plan);

export interface Explanation {
  /** The leading outcomes, likeliest first. */
  plans: Plan[];
  /** The uncertainty measures, by name. */
  measures: Record<string, number>;
  /** The words as the members read them, and the grid as text. `scene` is the lines that they read of it, if they do. */
  input: { words: string; listing: string; summary: string; scene?: string[] };
  /** The confidence below which it asks. */
  threshold: number;
  /** The members' chance that the words leave something out. */
  gap: number;
  /** It also asks when `unclear` or `gap` is above its cut. */
  cuts: { unclear: number; gap: number };
  /** The signal that made it ask; null if it did not. */
  reason: Reason | null;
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
  /** The builder's dialog line to append. Mason always gives it; `lineOf` makes one for an agent that does not. */
  line?: DialogLine;
}

export interface DecideOptions {
  explain?: boolean;
  /** Overrules the policy, where there is a plan to build or to ask about. */
  force?: 'build' | 'ask';
  saved?: SavedBuilds;
  /** What a bare colour is made of in the open world: wool unless given. */
  material?: string;
}

/** Whatever decides turns. */
export interface Agent {
  /** The worlds in which it can build; the classic one alone unless given. */
  worlds?: readonly ('classic' | 'open')[];
  decide(turn: Turn, options?: DecideOptions): Promise<Decision>;
  close(): Promise<void>;
}

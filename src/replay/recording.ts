import type { Aspect, DecideOptions } from '../../agent/dialog/decision.js';
import type { DialogLine, Turn } from '../../agent/dialog/turn.js';
import type { Action, Block } from '../../agent/world/grid.js';

/** What the person did, or what should be done. */
export interface Gold {
  decision: 'build' | 'ask' | 'reply';
  /** The net change. On an `ask` with an `answer`, the change that follows from that answer. */
  actions?: Action[];
  question?: string;
  aspect?: Aspect;
  answer?: string;
  reply?: string;
  /** The words give no exact place, so the change counts at any level shift. */
  anywhere?: boolean;
}

export interface RecordedTurn extends Turn, Pick<DecideOptions, 'saved'> {
  gold?: Gold;
  /** What Mason did when the turn was played. It is shown, and never learned from. */
  mason?: Gold & { note?: string };
  /** A label to group scores by. */
  kind?: string;
}

/** `view` is on a collected line that was written from the top. */
export type RecordedLine = DialogLine & { view?: 'top' };

export const SPLITS = ['train', 'val', 'test'] as const;
export type Split = (typeof SPLITS)[number];

export type Warn = (message: string) => void;

/** One recorded game. Each turn holds the grid and the whole dialog up to that moment. */
export interface Recording {
  name: string;
  turns: RecordedTurn[];
  /** The lines before each turn and after the last, less the turns' own moves. Absent, they follow from the dialogs. */
  between?: RecordedLine[][];
  /** The blocks at the end. Absent, they follow from the last move. */
  end?: Block[];
  /** A journal, in which the builder was Mason and no person. */
  isOwn?: boolean;
}

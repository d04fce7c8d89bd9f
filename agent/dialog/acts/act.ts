import type { Action } from '../../world/grid.js';

/** A question about the world. `subject` is the words that name what is meant, and is empty for the whole zone. */
export type Query =
  | { kind: 'query'; about: 'last' | 'contents' | 'palette' | 'abilities' | 'zone' | 'self' | 'saved' | 'other' }
  | {
      kind: 'query';
      about: 'count' | 'height' | 'length' | 'width' | 'size' | 'material' | 'place' | 'presence';
      subject: string;
    };

/** A line that is about the conversation or about Mason, and so needs no plan. */
export type Act =
  /** `isWeak` words, such as "ok", may only mean "I see". */
  | { kind: 'yes'; isWeak: boolean }
  | { kind: 'no' }
  /** "No, …" or, with `isFresh`, "forget it, …". `text` is the rest, which is an instruction for the agent. */
  | { kind: 'instead'; text: string; isFresh: boolean }
  /** Ends the build that is under way, or else drops the open question. */
  | { kind: 'stop' }
  | { kind: 'undo' | 'redo'; steps: number }
  /** "Move it back", where the last build was no move. The agent asks what is meant. */
  | { kind: 'back'; verb: string }
  /** Names keep their capitals and spaces. Without one, ask for it. */
  | { kind: 'save'; name?: string; overwrite: boolean }
  | { kind: 'load' | 'trust' | 'untrust'; name?: string }
  /** The answer to a question for a name. */
  | { kind: 'name'; name: string }
  /** `plan` counts from 0. */
  | { kind: 'pick'; plan: number }
  | { kind: 'both' | 'neither' | 'choose' }
  | { kind: 'clear' | 'continue' | 'help' | 'status' | 'why' }
  /** "Come here", "build here" and "show the zone". */
  | { kind: 'come' | 'zone here' | 'show zone' }
  | { kind: 'talk'; about: 'greeting' | 'thanks' | 'bye' | 'praise' | 'wait' | 'filler' | 'leave' }
  /** A request for something other than building, such as "follow me". */
  | { kind: 'unable' }
  | Query;

/** What the meaning of a line depends on. */
export interface ActState {
  /** Mason's open question: one for a yes or no, for a name, for one of several things, or any other. */
  question?: 'yes-no' | 'name' | 'which' | 'open';
  isBuilding?: boolean;
  /** A build was stopped, and can be taken up again. */
  isStopped?: boolean;
  /** The last build, which tells whether "move it back" is an undo. */
  last?: { readonly actions: readonly Action[] };
  /** The latest step was an undo, so "bring it back" is a redo. */
  hasUndone?: boolean;
  /** The names of the saved builds. */
  saved?: readonly string[];
}

import type { Thing } from '../things/thing.js';
import type { Cell } from '../world/cell.js';

/** What a program comes to, for the architect and for later turns. Plans made of corner cells have none. */
export interface Account {
  /** The program in plain words: "build a stone wall 5 long and 3 high behind the oak hut". */
  words: string;
  /** What the words left out and Mason chose; `words` names each choice. */
  chosen: ('size' | 'material' | 'place')[];
  /** It makes a plain shape, or a large thing, that was given neither a size nor a material. */
  isBare: boolean;
  /** The size that was asked for did not fit, and `words` gives the one that does. */
  isShrunk: boolean;
  /** The thing cannot be as small as was asked for, and `words` gives its least size. */
  isEnlarged?: boolean;
  /** The place that was asked for had no room, and `words` gives another. */
  isDisplaced?: boolean;
  /** Why it cannot be carried out, as a sentence. The plan then has no actions. */
  problem?: string;
  /** Every thing that stands after it. */
  things: Thing[];
  /** By how much it moved something. */
  moved?: Cell;
  /** Its verbs, keys and other symbols, in order. */
  symbols?: string[];
  /** The scene lines that it points at, in order. Plans that differ here disagree on a referent. */
  referents: number[];
}

import type { Hypothesis } from '../ensemble/beam.js';
import type { Thing } from '../things/thing.js';
import type { Cell } from '../world/cell.js';

interface Account {
  words: string;
  chosen: ('size' | 'material' | 'place')[];
  isBare: boolean;
  isShrunk: boolean;
  problem?: string;
  things: Thing[];
  moved?: Cell;
  referents: number[];
}

export const accountOf = (plan: Hypothesis | undefined) => (plan as { account?: Account } | undefined)?.account;

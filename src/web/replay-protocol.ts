// What the Replay page is sent. It ships with its server, so this is no public interface.

import type { Decision } from '../../agent/dialog/decision.js';
import type { Cell, Facing } from '../../agent/world/cell.js';
import type { Action, Block } from '../../agent/world/grid.js';
import type { Material } from '../../agent/world/material.js';
import type { PlaybackState } from '../replay/playback.js';
import type { Summary } from '../replay/replay.js';
import type { ShownLine } from '../replay/transcript.js';

export interface ListedGame {
  name: string;
  turns: number;
  /** The recorded builder's. */
  questions: number;
  /** Once all its turns are decided. */
  summary?: Summary;
}

export interface GameList {
  games: ListedGame[];
  freeRun: boolean;
  /** Whether the games are acted out in a Minecraft world. If not, this page stands beside the live view. */
  isActed: boolean;
}

export interface MoveInWords {
  by: 'person' | 'mason';
  decision: Decision['decision'];
  text: string;
  note?: string;
}

/** A game's whole dialog: an entry for each turn, and a last one with the closing lines. */
export type Script = { lines: ShownLine[]; move?: MoveInWords }[];

/** One turn in the chart. */
export interface Point {
  confidence: number;
  unclear: number;
  asked: boolean;
  /** Whether Mason took the recorded decision and, in a build, made the same change. Absent without gold. */
  agreed?: boolean;
}

export interface Picture {
  /** Absent in the classic world. */
  zone?: { size: Cell; ground?: Material };
  blocks: Block[];
  actions: Action[];
}

/** One turn, or a game's end. */
export interface Frame {
  facing: Facing;
  recorded: Picture;
  /** With a question, its actions are the best plan. */
  mason: Picture;
  turn?: { decision: Decision; planWords: string[]; move: MoveInWords; agreed?: boolean; shared?: string };
}

/** The Minecraft world in which a replay is acted out. */
export interface Acting extends PlaybackState {
  revision: number;
  picture: Picture;
  /** Where prismarine-viewer has cell (0, 0, 0), if it can draw this world. */
  viewerOrigin?: Cell;
}

import type { Journal } from '../journal/journal-writer.js';
import type { Body } from '../minecraft/building/body.js';
import type { Chat } from './chat.js';
import type { SavedBuilds } from './commands/saved-builds.js';
import type { Display } from './display.js';
import type { Architects } from './hearing/architects.js';
import type { LoopGuard } from './hearing/loop-guard.js';
import type { Addressee } from './hearing/request.js';
import type { RequestQueue } from './queue/request-queue.js';
import type { GameSettings } from './settings.js';

/** The parts of a game that outlive a connection. None of them calls back into the game. */
export interface GameParts {
  settings: GameSettings;
  journal: Journal;
  architects: Architects;
  loops: LoopGuard;
  requests: RequestQueue;
  saved: SavedBuilds;
  /** Those who have turned down an offer to move the zone. */
  keepsZone: Set<string>;
  display: Display;
  chat: Chat;
}

/** All that one turn or command has to work with. Mason does one at a time. */
export interface Context extends GameParts, Addressee {
  body: Body;
  /** Aborts on `stop`, and when the connection ends. */
  signal: AbortSignal;
  /** To the architect of this turn or command. */
  reply(text: string): void;
}

/** The reason with which `stop` aborts a turn or a command. */
export class Stopped extends Error {}

import type { Agent, Decision } from '../../agent/dialog/decision.js';
import type { Journal } from '../journal/journal-writer.js';
import type { Body } from '../minecraft/building/body.js';
import type { Inbox } from './inbox.js';
import type { GameState } from './live-game.js';
import type { Addressee } from './request.js';

/** All that one turn or command has to work with. Mason does one job at a time. */
export interface Job extends Addressee {
  body: Body;
  agent: Agent;
  journal: Journal;
  inbox: Inbox;
  /** Aborts on `stop`, and when the connection ends. */
  signal: AbortSignal;
  /** To this job's architect, unless another is given. */
  reply(text: string, to?: Addressee): void;
  showActivity(activity: GameState['activity']): void;
  showDecision(decision: Decision): void;
}

/** The reason with which `stop` aborts a job. */
export class Stopped extends Error {}

import type { Server } from 'socket.io';
import { z } from 'zod';
import type { Agent, Decision } from '../../agent/dialog/decision.js';
import { InputError } from '../../agent/input/errors.js';
import { describeActions } from '../../agent/world/describe.js';
import { type Action, Grid } from '../../agent/world/grid.js';
import { toVersion1 } from '../../agent/world/version-1.js';
import type { Recording } from '../replay/recording.js';
import { type ReplayStep, replay } from '../replay/replay.js';
import { onMessage } from './messages.js';
import type { Move, ReplayFrame, ToPage, ToServer } from './protocol.js';
import { RateLimit } from './rate-limit.js';

function moveOf(decision: Decision['decision'], actions: Action[] = [], words?: string | null): Move {
  if (decision !== 'build') return { decision, text: words ?? '', actions: [] };
  return { decision, text: describeActions(actions), actions };
}

function frameOf({ turn, said, decision, gold }: ReplayStep): ReplayFrame {
  const mason = moveOf(decision.decision, decision.actions, decision.question ?? decision.reply);
  const person = gold && moveOf(gold.decision, gold.actions, gold.question);
  const grid = new Grid(turn.blocks);
  return {
    said,
    blocks: turn.blocks,
    facing: turn.facing ?? 'north',
    // With a question the page draws the best plan, to show what a guess would have built.
    mason: { ...mason, actions: decision.actions },
    person,
    agreed:
      person &&
      person.decision === mason.decision &&
      grid.after(person.actions).key() === grid.after(mason.actions).key(),
    confidence: decision.confidence,
    unclear: decision.unclear,
  };
}

/** Sends a page the game that it chooses, turn by turn as the agent decides them. */
export function serveReplays(sockets: Server<ToServer, ToPage>, agent: Agent, recordings: Recording[]): void {
  const limit = new RateLimit(30, 3);
  sockets.on('connection', (socket) => {
    let latest = 0;
    onMessage(socket, limit, 'replay', z.int().min(0), async (game) => {
      const recording = recordings[game];
      if (!recording) throw new InputError('There is no such game.');
      const request = ++latest;
      let index = 0;
      for await (const step of replay(recording, agent)) {
        // The live game shares this agent, so stop as soon as nobody is watching.
        if (request !== latest || !socket.connected) return;
        socket.emit('frame', game, index++, toVersion1(frameOf(step)));
      }
    });
  });
}

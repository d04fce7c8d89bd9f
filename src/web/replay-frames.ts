import type { Decision } from '../../agent/dialog/decision.js';
import { isOpen, type Turn, zoneOf } from '../../agent/dialog/turn.js';
import { describeActions } from '../../agent/world/describe.js';
import type { Action, Block } from '../../agent/world/grid.js';
import { isExact } from '../replay/build-metrics.js';
import type { Gold, Recording } from '../replay/recording.js';
import type { Replay, ReplayStep } from '../replay/replay.js';
import { type RecordedMove, recordedMove, shownLines } from '../replay/transcript.js';
import { planNames } from './plan-names.js';
import type { Frame, MoveInWords, Picture, Point, Script } from './replay-protocol.js';
import { shaped, shapedActions } from './shaped.js';

function inWords({ by, decision, actions = [], question, reply, note }: RecordedMove): MoveInWords {
  const text = decision === 'build' ? describeActions(actions) : (question ?? reply ?? 'Changed nothing.');
  return { by, decision, text, note };
}

const asMove = ({ decision, actions, question, reply }: Decision): RecordedMove => ({
  by: 'mason',
  decision,
  actions,
  question: question ?? undefined,
  reply,
});

function pictureOf(turn: Turn, blocks: Block[], actions: Action[] = []): Picture {
  const { size, ground } = zoneOf(turn);
  return {
    zone: isOpen(turn) ? { size, ground } : undefined,
    blocks: shaped(blocks),
    actions: shapedActions(actions, blocks),
  };
}

const agrees = ({ decision, score }: ReplayStep, gold?: Gold): boolean | undefined =>
  gold && gold.decision === decision.decision && (!score || isExact(score));

export function scriptOf(recording: Recording): Script {
  return [...recording.turns, undefined].map((turn, index) => {
    const move = turn && recordedMove(recording, turn);
    return { lines: shownLines(recording, index), move: move && inWords(move) };
  });
}

export async function pointOf(replay: Replay, index: number): Promise<Point> {
  const step = await replay.step(index);
  const { confidence, unclear, decision } = step.decision;
  return { confidence, unclear, asked: decision === 'ask', agreed: agrees(step, replay.recording.turns[index]!.gold) };
}

export async function frameOf(replay: Replay, index: number): Promise<Frame> {
  const { recording } = replay;
  const recorded = recording.turns[index] ?? recording.turns.at(-1)!;
  const facing = recorded.facing ?? 'north';
  if (index === recording.turns.length)
    return {
      facing,
      recorded: pictureOf(recorded, replay.recordedEnd),
      mason: pictureOf(recorded, await replay.ownEnd()),
    };

  const step = await replay.step(index);
  const { turn, decision, score } = step;
  const move = recordedMove(recording, recorded);
  return {
    facing,
    recorded: pictureOf(recorded, recorded.blocks, move?.decision === 'build' ? move.actions : []),
    mason: pictureOf(turn, turn.blocks, decision.actions),
    turn: {
      decision: {
        ...decision,
        plans: decision.plans?.map((plan) => ({ ...plan, actions: shapedActions(plan.actions, turn.blocks) })),
      },
      planWords: planNames(decision.plans ?? []),
      move: { ...inWords(asMove(decision)), note: decision.note },
      agreed: agrees(step, recorded.gold),
      shared: score && `${score.shared} of ${score.gold}`,
    },
  };
}

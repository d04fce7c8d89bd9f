import type { Agent, Decision } from '../../agent/dialog/decision.js';
import type { DialogLine, Turn } from '../../agent/dialog/turn.js';
import { Grid } from '../../agent/world/grid.js';
import type { Gold, Recording } from './recording.js';

export interface ReplayStep {
  game: string;
  /** What the agent was given. */
  turn: Turn;
  /** The architect's lines that are new since the step before. */
  said: string[];
  decision: Decision;
  gold?: Gold;
}

export interface ReplayOptions {
  /** Keep the bot's own grid and moves from turn to turn, in place of the recorded ones. */
  freeRun?: boolean;
  explain?: boolean;
}

/** The lines of `dialog` after those that it shares with `previous`. */
export function linesSince(previous: readonly DialogLine[], dialog: readonly DialogLine[]): DialogLine[] {
  const continues =
    previous.length <= dialog.length &&
    previous.every((line, index) => line.role === dialog[index]!.role && line.text === dialog[index]!.text);
  return dialog.slice(continues ? previous.length : 0);
}

/** Puts each turn of a recording to the agent. */
export async function* replay(
  recording: Recording,
  agent: Agent,
  { freeRun, explain }: ReplayOptions = {},
): AsyncGenerator<ReplayStep> {
  let previous: DialogLine[] = [];
  let own: { grid: Grid; dialog: DialogLine[] } | undefined;
  for (const { gold, ...recorded } of recording.turns) {
    const fresh = linesSince(previous, recorded.dialog);
    previous = recorded.dialog;
    // A turn that does not continue the one before starts a game of its own.
    if (!own || fresh.length === recorded.dialog.length) own = { grid: new Grid(recorded.blocks), dialog: [...fresh] };
    else own.dialog.push(...fresh.filter((line) => line.text !== undefined).map(({ actions: _, ...line }) => line));

    const turn = freeRun ? { ...recorded, blocks: own.grid.blocks(), dialog: [...own.dialog] } : recorded;
    const decision = await agent.decide(turn, { explain });
    if (freeRun && decision.decision === 'build') {
      own.grid = own.grid.after(decision.actions);
      own.dialog.push({ role: 'builder', actions: decision.actions });
    }
    const sinceBuild = fresh.slice(fresh.findLastIndex((line) => line.actions) + 1);
    const said = sinceBuild.flatMap((line) => (line.role === 'architect' && line.text ? [line.text] : []));
    yield { game: recording.name, turn, said, decision, gold };
  }
}

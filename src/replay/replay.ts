import type { Agent, Decision } from '../../agent/dialog/decision.js';
import { actionsIn, isBuild, lineOf } from '../../agent/dialog/line.js';
import { type DialogLine, gridOf, isOpen, type Turn } from '../../agent/dialog/turn.js';
import type { Block } from '../../agent/world/grid.js';
import { BUILD_METRICS, type BuildScore, scoreBuild } from './build-metrics.js';
import type { Recording } from './recording.js';
import { linesBefore, linesSince, recordedMove } from './transcript.js';

export interface ReplayStep {
  /** What the agent was given. */
  turn: Turn;
  decision: Decision;
  /** The best plan against the gold, where the gold is a build. */
  score?: BuildScore;
}

export interface ReplayOptions {
  /** Keep the bot's own grid and moves from turn to turn, in place of the recorded ones. */
  freeRun?: boolean;
  explain?: boolean;
}

/** What some turns add up to. */
export interface Summary extends Record<Decision['decision'], number> {
  turns: number;
  /** The turns that have a score. Without any, the metrics are absent. */
  scored: number;
  metrics?: Record<keyof typeof BUILD_METRICS, number>;
}

/** All that a summary needs of a step. */
export interface Result {
  decision: Pick<Decision, 'decision'>;
  score?: BuildScore;
}

export function summaryOf(results: readonly Result[]): Summary {
  const count = (kind: Decision['decision']) => results.filter(({ decision }) => decision.decision === kind).length;
  const scores = results.flatMap(({ score }) => score ?? []);
  const { exact, f1, alignedF1 } = BUILD_METRICS;
  return {
    turns: results.length,
    build: count('build'),
    ask: count('ask'),
    reply: count('reply'),
    scored: scores.length,
    metrics: scores.length ? { exact: exact(scores), f1: f1(scores), alignedF1: alignedF1(scores) } : undefined,
  };
}

const blocksAfter = ({ turn, decision }: ReplayStep): Block[] =>
  decision.decision === 'build' ? gridOf(turn).after(decision.actions).blocks() : turn.blocks;

/** A recorded line's words, without what the recorded builder built or offered. */
function wordsOnly(line: DialogLine): DialogLine[] {
  if (line.text === undefined) return [];
  const { role, text } = line;
  return [role === 'builder' && isBuild(line) ? { role, text } : line];
}

/** Puts the turns of one recording to the agent: each when it is first asked for, and only once. */
export class Replay {
  readonly #steps = new Map<number, Promise<ReplayStep>>();

  constructor(
    readonly recording: Recording,
    readonly agent: Agent,
    readonly options: ReplayOptions = {},
  ) {}

  step(index: number): Promise<ReplayStep> {
    if (!this.#steps.has(index)) {
      const step = this.#decide(index);
      this.#steps.set(index, step);
      step.catch(() => this.#steps.delete(index));
    }
    return this.#steps.get(index)!;
  }

  async summary(): Promise<Summary> {
    const steps: ReplayStep[] = [];
    for (const index of this.recording.turns.keys()) steps.push(await this.step(index));
    return summaryOf(steps);
  }

  /** The grid after the last recorded move. */
  get recordedEnd(): Block[] {
    if (this.recording.end) return this.recording.end;
    const last = this.recording.turns.at(-1)!;
    const move = recordedMove(this.recording, last);
    const closing = linesBefore(this.recording, this.recording.turns.length).flatMap(actionsIn);
    return gridOf(last)
      .after([...(move?.actions ?? []), ...closing])
      .blocks();
  }

  /** The grid after Mason's last move. */
  async ownEnd(): Promise<Block[]> {
    return blocksAfter(await this.step(this.recording.turns.length - 1));
  }

  async #decide(index: number): Promise<ReplayStep> {
    const { gold, mason, saved, ...recorded } = this.recording.turns[index]!;
    const turn = this.options.freeRun && index > 0 ? await this.#freeTurn(index, recorded) : recorded;
    const decision = await this.agent.decide(turn, { explain: this.options.explain, saved });
    const score = gold?.decision === 'build' ? scoreBuild(decision.actions, gold.actions ?? []) : undefined;
    return { turn, decision, score };
  }

  /** The recorded words, with Mason's own builds among them. */
  async #freeTurn(index: number, recorded: Turn): Promise<Turn> {
    const { turns, isOwn } = this.recording;
    const since = linesSince(turns[index - 1]!.dialog, recorded.dialog);
    // A turn that does not continue the one before starts a game of its own. A journal's dialog also forgets lines.
    if (!isOwn && since.length === recorded.dialog.length) return recorded;
    const fresh = isOwn ? since.slice(since.findLastIndex(({ role }) => role === 'builder') + 1) : since;
    // Deciding from the start on keeps a long game from nesting one call for each turn.
    for (let earlier = 0; earlier < index - 1; earlier++) await this.step(earlier);
    const previous = await this.step(index - 1);
    const { decision } = previous;
    const built: DialogLine = isOpen(recorded) ? lineOf(decision) : { role: 'builder', actions: decision.actions };
    const own = decision.decision === 'build' ? [built] : isOwn ? [lineOf(decision)] : [];
    const dialog = [...previous.turn.dialog, ...own, ...fresh.flatMap(wordsOnly)];
    return { ...recorded, blocks: blocksAfter(previous), dialog };
  }
}

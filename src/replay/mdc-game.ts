import { z } from 'zod';
import { checked, optional } from '../../agent/dialog/parse-turn.js';
import { type DialogLine, MAX_DIALOG_LINES, MAX_LINE_LENGTH, type Turn } from '../../agent/dialog/turn.js';
import { InputError, messageOf } from '../../agent/input/errors.js';
import { type Cell, FACINGS, type Facing } from '../../agent/world/cell.js';
import { CLASSIC_ZONE, COLORS, isColor } from '../../agent/world/classic.js';
import { type Action, Grid } from '../../agent/world/grid.js';
import { orderedChange } from './net-change.js';
import type { Gold, RecordedTurn, Recording, Warn } from './recording.js';

/** Tells whether a builder's line asks about the instruction. */
export type IsQuestion = (game: string, text: string) => boolean;
const endsInQuestionMark: IsQuestion = (_, text) => text.trimEnd().endsWith('?');

export const OBSERVATIONS = 'postprocessed-observations.json';

const COMMONEST_FACING: Facing = 'south';
const CHAT_LINE = /^<(architect|builder)>\s?(.*)$/is;
const ACTION_LINE = /^\[builder (puts down|picks up) an? (\w+) block at x:\s*(-?\d+) y:\s*(-?\d+) z:\s*(-?\d+)\]$/i;

/** The builder's view, and the cell of their feet where the log has it. */
type Pose = Pick<Turn, 'facing' | 'stands'>;

/** Cuts a stream of chat lines and block changes into turns. */
class GameCutter {
  readonly #turns: RecordedTurn[] = [];
  readonly #dialog: DialogLine[] = [];
  readonly #between: DialogLine[][] = [[]];
  readonly #speakerless: string[] = [];
  readonly #outside = new Set<string>();
  #grid = new Grid();
  #steps: Action[] = [];
  #pose: Pose = { facing: COMMONEST_FACING };
  /** The pose when the current run of changes began. */
  #poseBefore = this.#pose;

  constructor(
    readonly name: string,
    readonly isQuestion: IsQuestion,
  ) {}

  move(pose: Pose): void {
    this.#pose = { ...this.#pose, ...pose };
  }

  /** Counts a cell outside the zone, for the warning. */
  admits(at: Cell): boolean {
    if (!CLASSIC_ZONE.contains(at)) this.#outside.add(at.join());
    return CLASSIC_ZONE.contains(at);
  }

  act(action: Action): void {
    if (!this.#steps.length) this.#poseBefore = this.#pose;
    if (this.admits(action.at)) this.#steps.push(action);
  }

  say(line: string): void {
    const [, speaker, text] = CHAT_LINE.exec(line.trim()) ?? [];
    if (speaker === undefined || text === undefined) {
      if (line.trim()) this.#speakerless.push(line.trim());
      return;
    }
    if (text.length > MAX_LINE_LENGTH || this.#dialog.length >= MAX_DIALOG_LINES)
      throw new InputError(
        `${this.name} passes ${MAX_DIALOG_LINES} lines, or ${MAX_LINE_LENGTH} characters in one; shorten it`,
      );
    this.#endBuild();
    const role = speaker.toLowerCase() as DialogLine['role'];
    if (
      role === 'builder' &&
      this.#dialog.some((earlier) => earlier.role === 'architect') &&
      this.isQuestion(this.name, text)
    )
      this.#addTurn({ decision: 'ask', question: text }, this.#pose);
    else this.#between.at(-1)!.push({ role, text });
    this.#dialog.push({ role, text });
  }

  finish(warn: Warn): Recording {
    this.#endBuild();
    if (this.#outside.size) warn(`${this.name}: dropped ${this.#outside.size} block(s) outside the zone`);
    if (this.#speakerless.length) {
      const first = JSON.stringify(this.#speakerless[0]!.slice(0, 60));
      const fix = 'begin each with <Architect> or <Builder>';
      warn(`${this.name}: dropped ${this.#speakerless.length} chat line(s) with no speaker, such as ${first}; ${fix}`);
    }
    return { name: this.name, turns: this.#turns, between: this.#between };
  }

  #addTurn(gold: Gold, pose: Pose): void {
    const id = `${this.name}/${this.#turns.length + 1}`;
    this.#turns.push({ id, blocks: this.#grid.blocks(), ...pose, dialog: [...this.#dialog], gold });
    this.#between.push([]);
  }

  #endBuild(): void {
    if (!this.#steps.length) return;
    const after = this.#grid.after(this.#steps);
    const actions = orderedChange(this.#grid, after, this.#steps);
    this.#steps = [];
    if (!actions.length) return;
    this.#addTurn({ decision: 'build', actions }, this.#poseBefore);
    this.#dialog.push({ role: 'builder', actions });
    this.#grid = after;
  }
}

const measure = optional(z.number());
const observations = z.object({
  WorldStates: z.array(
    z.object({
      ChatHistory: z.array(z.string()),
      BlocksInGrid: z.array(
        z.object({ Type: z.string(), AbsoluteCoordinates: z.object({ X: z.int(), Y: z.int(), Z: z.int() }) }),
      ),
      BuilderInventory: optional(z.array(z.unknown())),
      BuilderPosition: optional(z.object({ X: measure, Y: measure, Z: measure, Yaw: measure })),
    }),
  ),
});

/** Reads a parsed `postprocessed-observations.json`. */
export function observedGame(json: unknown, name: string, warn: Warn, isQuestion = endsInQuestionMark): Recording {
  let states: z.output<typeof observations>['WorldStates'];
  try {
    states = checked(observations, json).WorldStates;
  } catch (error) {
    throw new InputError(`${name} is not an MDC game as published (${messageOf(error)}); use an unedited copy`);
  }
  const game = new GameCutter(name, isQuestion);
  let grid = new Grid();
  let heard = 0;
  const hasInventories = states.some((state) => state.BuilderInventory);
  for (const state of states) {
    for (; heard < state.ChatHistory.length; heard++) game.say(state.ChatHistory[heard]!);
    // The logger sometimes wrote a state before the game had reported it: no blocks anywhere, in the grid or in hand.
    if (hasInventories && !state.BuilderInventory && !state.BlocksInGrid.length) continue;
    const next = new Grid();
    for (const {
      Type,
      AbsoluteCoordinates: { X, Y, Z },
    } of state.BlocksInGrid) {
      const color = COLORS.find((candidate) => Type.toLowerCase().includes(candidate));
      if (!color) throw new InputError(`${name} has a block of unknown colour, "${Type}"; use ${COLORS.join(', ')}`);
      if (game.admits([X, Y - 1, Z])) next.set([X, Y - 1, Z], color);
    }
    // The pose is taken in after the change, so that a turn's view never depends on what the builder then did.
    for (const action of grid.changeTo(next)) game.act(action);
    grid = next;
    const { X, Y, Z, Yaw } = state.BuilderPosition ?? {};
    if (Yaw !== undefined) game.move({ facing: FACINGS[(Math.round(Yaw / 90) + 2) & 3]! });
    if (X !== undefined && Y !== undefined && Z !== undefined)
      game.move({ stands: [Math.floor(X), Math.floor(Y) - 1, Math.floor(Z)] });
  }
  return game.finish(warn);
}

export const isTranscript = (text: string): boolean => /^\s*<(architect|builder)>/im.test(text);

/** Reads a `dialogue-with-actions.txt`: games one after another, each under its name. */
export function transcribedGames(text: string, name: string, warn: Warn): Recording[] {
  const games: GameCutter[] = [];
  let afterBlank = true;
  for (const [index, raw] of text.split('\n').entries()) {
    const line = raw.trim();
    const action = ACTION_LINE.exec(line);
    const place = `${name}, line ${index + 1}`;
    if (action || CHAT_LINE.test(line)) {
      if (!games.length) games.push(new GameCutter(name, endsInQuestionMark));
      if (action) {
        const color = action[2]!.toLowerCase();
        if (!isColor(color)) throw new InputError(`${place}: unknown colour "${color}"; use ${COLORS.join(', ')}`);
        const at: Cell = [Number(action[3]), Number(action[4]) - 1, Number(action[5])];
        games.at(-1)!.act({ op: /puts/i.test(action[1]!) ? 'place' : 'remove', at, block: color });
      } else games.at(-1)!.say(line);
    } else if (/^B\d+-A\d+-C\d+/i.test(line) || (afterBlank && /^[^\s[<]+$/.test(line)))
      games.push(new GameCutter(line, endsInQuestionMark));
    else if (line) warn(`${place}: skipped, as it is neither an action nor chat from <Architect> or <Builder>`);
    afterBlank = !line;
  }
  return games.map((game) => game.finish(warn));
}

import type { Turn } from '../../agent/dialog/turn.js';
import type { Cell } from '../../agent/world/cell.js';
import { type Action, type Block, Grid } from '../../agent/world/grid.js';
import { actionsOf } from '../minecraft/building/blocks.js';
import type { EntryOf } from './entries.js';
import { type ChatLine, History, type Seen } from './history.js';
import { type JournalGame, readGames } from './read-journal.js';

export interface JournalTurn {
  /** As the agent got it. */
  turn: Turn;
  /** The saved builds that the agent got with it. */
  saved?: Seen['saved'];
  /** All that was said since the decision before, commands and reports included. */
  before: ChatLine[];
  decision: Omit<EntryOf<'decision'>, 'type' | 'blocks' | 'changed' | 'saved'>;
  /** What the server confirmed, `continue` included. Empty if the build was stopped before its first block, or refused. */
  built: Action[];
  /** The number of cells that a build which began has not changed. */
  left: number;
  /** Whether a late line changed the build, which then belongs to the next turn. */
  isAmended: boolean;
  /** False again after a `redo`. */
  isUndone: boolean;
}

export interface RecordedGame {
  origin: Cell;
  turns: JournalTurn[];
  /** All that was said since the last decision. */
  after: ChatLine[];
  /** The last turn's blocks, after all that was built and taken back since. */
  end: Block[];
}

function recordedGame({ header, entries }: JournalGame): RecordedGame {
  const history = new History(header);
  const { builds, zone } = history;
  const turns = new Map<EntryOf<'decision'> | undefined, JournalTurn>();
  let told = 0;
  let grid = new Grid([], zone);
  for (const entry of entries) {
    const { open, unfinished } = builds;
    const done = entry.type === 'end' ? actionsOf(builds.asTold(entry.done), zone) : [];
    if (entry.type === 'decision') {
      const { type, blocks, changed, saved, ...decision } = entry;
      const amended = open && turns.get(builds.decisionOf(entry.architect));
      if (amended) amended.isAmended = true;
      const seen = history.restore(entry);
      const turn = history.turnFor(entry.architect, seen.blocks);
      grid = new Grid(turn.blocks, zone);
      const before = history.chat.slice(told);
      told = history.chat.length;
      const outcome = { built: [], left: 0, isAmended: false, isUndone: false };
      turns.set(entry, { turn, ...(seen.saved && { saved: seen.saved }), before, decision, ...outcome });
    } else if (entry.type === 'end' && open?.purpose === 'turn') {
      const turn = turns.get(open.continues ? unfinished?.decision : builds.decisionOf(open.architect));
      if (turn) Object.assign(turn, { built: turn.built.concat(done), left: entry.left.length });
    } else if (entry.type === 'end' && open && open.purpose !== 'command' && entry.done.length > 0) {
      const turn = turns.get((open.purpose === 'undo' ? builds.undoable : builds.redoable).at(-1)?.decision);
      if (turn) turn.isUndone = open.purpose === 'undo';
    }
    if (entry.type === 'end') grid = grid.after(done);
    history.apply(entry);
  }
  return { origin: history.origin, turns: [...turns.values()], after: history.chat.slice(told), end: grid.blocks() };
}

/** Each decision of a journal, with the turn that led to it and what became of it. */
export const recordedGames = (text: string, name: string): RecordedGame[] => readGames(text, name).map(recordedGame);

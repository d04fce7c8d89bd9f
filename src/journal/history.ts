import type { DialogLine, Turn } from '../../agent/dialog/turn.js';
import type { Cell } from '../../agent/world/cell.js';
import type { Block } from '../../agent/world/grid.js';
import { actionsOf, type Change, reversed } from '../minecraft/building/blocks.js';
import type { Work } from '../minecraft/building/work.js';
import type { Entry, EntryOf } from './entries.js';

/** The agent reads far less than this; the limits keep a long game within the turn format's. */
const MOST_SHARED_LINES = 1000;
const MOST_OWN_LINES = 100;

/** What a game remembers. It follows from the journal's entries alone, so a restart loses none of it. */
export class History {
  readonly origin: Cell;
  /** The world of the first build. */
  world: string | undefined;
  /** The turns that `undo` and `redo` would take back, latest last. */
  readonly undoable: Change[][] = [];
  readonly redoable: Change[][] = [];
  /** The build that began and has not ended. */
  open: (Omit<EntryOf<'begin'>, 'type'> & Work) | undefined;
  /** Builds, and the lines that led to them. */
  #shared: DialogLine[] = [];
  /** For each architect, what they and Mason have said since their last build. */
  readonly #own = new Map<string, DialogLine[]>();
  readonly #replies = new WeakSet<DialogLine>();

  constructor(origin: Cell) {
    this.origin = origin;
  }

  /** `more` is lines that are not in the journal yet. */
  turnFor(architect: string, blocks: Block[], more: EntryOf<'line'>[] = []): Turn {
    const dialog = [...this.#shared, ...this.#linesOf(architect), ...more.map(dialogLine)];
    const facing = dialog.findLast((line) => line.name === architect && line.facing)?.facing ?? 'north';
    return { blocks, facing, dialog };
  }

  /** Whether the architect has lines that led to neither a build nor a reply. */
  hasPending(architect: string): boolean {
    const last = this.#linesOf(architect).at(-1);
    return last !== undefined && !this.#replies.has(last);
  }

  apply(entry: Entry): void {
    if (entry.type === 'line') this.#add(entry.architect, dialogLine(entry));
    else if (entry.type === 'decision' && entry.decision !== 'build') {
      const proposal = entry.aspect === 'confirm' ? { proposal: entry.actions } : {};
      const line: DialogLine = { role: 'builder', text: entry.text ?? '', ...proposal };
      if (entry.decision === 'reply') this.#replies.add(line);
      this.#add(entry.architect, line);
    } else if (entry.type === 'forget') this.#forget(entry.architect);
    else if (entry.type === 'begin') {
      this.world ??= entry.world;
      this.open = { ...entry, changes: [...entry.changes], temporary: [] };
    } else if (entry.type === 'amend') this.open?.changes.push(...entry.changes);
    else if (entry.type === 'temporary') this.open?.temporary.push(entry.change);
    else if (entry.type === 'end') this.#end(entry);
  }

  #end({ done, left }: EntryOf<'end'>): void {
    if (!this.open) return;
    const { architect, purpose } = this.open;
    this.open = undefined;
    const [source, destination] = purpose === 'undo' ? [this.undoable, this.redoable] : [this.redoable, this.undoable];
    if (purpose === 'undo' || purpose === 'redo') {
      source.pop();
      // What could not be taken back stays on top, for another try.
      if (left.length > 0) source.push(reversed(left));
    } else if (done.length > 0) this.redoable.length = 0;

    if (purpose !== 'turn' || done.length === 0) this.#forget(architect);
    if (done.length === 0) return;
    destination.push(done);
    const built: DialogLine = { role: 'builder', actions: actionsOf(done), ...(purpose === 'undo' && { undo: true }) };
    this.#shared = [...this.#shared, ...this.#linesOf(architect), built].slice(-MOST_SHARED_LINES);
    this.#own.delete(architect);
  }

  /** Lines that got a reply stay, since they may hold a standing order. */
  #forget(architect: string): void {
    const lines = this.#linesOf(architect);
    this.#own.set(architect, lines.slice(0, lines.findLastIndex((line) => this.#replies.has(line)) + 1));
  }

  #linesOf(architect: string): DialogLine[] {
    return this.#own.get(architect) ?? [];
  }

  #add(architect: string, line: DialogLine): void {
    this.#own.set(architect, [...this.#linesOf(architect), line].slice(-MOST_OWN_LINES));
  }
}

function dialogLine({ architect, text, facing, at, proposal }: EntryOf<'line'>): DialogLine {
  return {
    role: 'architect',
    name: architect,
    text,
    ...(facing && { facing }),
    ...(at && { at }),
    ...(proposal && { proposal }),
  };
}

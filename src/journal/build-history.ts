import type { DialogLine } from '../../agent/dialog/turn.js';
import { type Cell, cellKey } from '../../agent/world/cell.js';
import { CLASSIC_ZONE } from '../../agent/world/classic.js';
import { type Block, cellOf } from '../../agent/world/grid.js';
import { AIR, type Material, nameOf } from '../../agent/world/material.js';
import { pack } from '../../agent/world/packing.js';
import type { Zone } from '../../agent/world/zone.js';
import { actionsOf, type Change, reversed } from '../minecraft/building/blocks.js';
import type { Work } from '../minecraft/building/work.js';
import type { DialogHistory } from './dialog-history.js';
import type { EntryOf } from './entries.js';

type Decided = EntryOf<'decision'>;

/** What one `undo` or `redo` takes back. */
export interface Step {
  changes: Change[];
  /** The cells whose earlier block was Mason's own. */
  wasOwn: Set<number>;
  /** The build's line in the dialog. A reset has none, nor has the rest of a step that was partly taken back. */
  line?: DialogLine;
  /** The decision that it carries out. */
  decision?: Decided;
  isReset?: boolean;
}

/** What a build that ended early has left to do. */
export interface Unfinished {
  purpose: 'turn' | 'command';
  left: Change[];
  /** The part that stands, if any does. */
  step?: Step;
  decision?: Decided;
}

/** What several lists of changes come to, one after another. */
export function netChange(lists: readonly Change[][]): Change[] {
  const net = new Map<number, Change>();
  for (const { at, from, to } of lists.flat())
    net.set(cellKey(at), { at, from: net.get(cellKey(at))?.from ?? from, to });
  return [...net.values()].filter(({ from, to }) => from !== to);
}

/** What Mason has built: the one history behind `undo`, `redo` and `continue`, and whose each block is. */
export class BuildHistory {
  /** Latest last. */
  readonly undoable: Step[] = [];
  readonly redoable: Step[] = [];
  /** The build that began and has not ended. */
  open: (Omit<EntryOf<'begin'>, 'type'> & Work) | undefined;
  unfinished: Unfinished | undefined;
  readonly #own = new Map<number, Material>();
  readonly #allowed = new Map<number, Material>();
  /** Each architect's latest decision to build. */
  readonly #decided = new Map<string, Decided>();
  readonly #zone: Zone;
  readonly #dialog: DialogHistory;

  constructor(zone: Zone, dialog: DialogHistory) {
    this.#zone = zone;
    this.#dialog = dialog;
  }

  /** What Mason last placed there. */
  ownBlock(cell: Cell): Material | undefined {
    return this.#own.get(cellKey(cell));
  }

  /** The id of someone else's block there that an architect has agreed to change. */
  allowedBlock(cell: Cell): Material | undefined {
    return this.#allowed.get(cellKey(cell));
  }

  decisionOf(architect: string): Decided | undefined {
    return this.#decided.get(architect);
  }

  decide(decision: Decided): void {
    this.#decided.set(decision.architect, decision);
  }

  allow(blocks: Block[]): void {
    for (const block of blocks) this.#allowed.set(cellKey(cellOf(block)), block[3]);
  }

  begin({ type, ...begun }: EntryOf<'begin'>): void {
    this.open = { ...begun, changes: [...begun.changes], temporary: [] };
  }

  /** The starting world's blocks count as Mason's own, and `undo` brings back what was there before. */
  start({ steps, own }: EntryOf<'start'>): void {
    for (const block of own) this.#own.set(cellKey(cellOf(block)), block[3]);
    for (const changes of steps)
      this.undoable.push({ changes, wasOwn: new Set(changes.map(({ at }) => cellKey(at))), isReset: true });
  }

  end({ done, left }: EntryOf<'end'>): void {
    if (!this.open) return;
    const { architect, purpose, continues, gone } = this.open;
    this.open = undefined;
    if (purpose !== 'turn' || continues || done.length === 0) this.#dialog.forget(architect);
    if (purpose === 'undo' || purpose === 'redo') {
      this.#takeBack(architect, purpose, done, left);
      return;
    }
    const earlier = continues ? this.unfinished : undefined;
    const decision = earlier ? earlier.decision : purpose === 'turn' ? this.#decided.get(architect) : undefined;
    let step = earlier?.step;
    if (done.length > 0) {
      this.redoable.length = 0;
      if (step && step === this.undoable.at(-1)) this.#extend(step, done);
      else {
        const line = this.#lineFor(
          done,
          (step ? undefined : decision?.line) ?? { role: 'builder', ...(gone && { gone }) },
        );
        step = { changes: done, wasOwn: this.#noteOwners(done), line, decision };
        this.undoable.push(step);
        this.#dialog.addBuild(architect, line);
      }
    }
    if (left.length > 0) this.unfinished = { purpose, left, step, decision };
    else if (earlier) this.unfinished = undefined;
  }

  /** A build that was continued is still one step, and one line. */
  #extend(step: Step, done: Change[]): void {
    const earlier = new Set(step.changes.map(({ at }) => cellKey(at)));
    for (const key of this.#noteOwners(done)) if (!earlier.has(key)) step.wasOwn.add(key);
    step.changes = netChange([step.changes, done]);
    const line = this.#lineFor(step.changes, step.line);
    this.#dialog.replaceBuild(step.line!, line);
    step.line = line;
  }

  #takeBack(architect: string, verb: 'undo' | 'redo', done: Change[], left: Change[]): void {
    const [source, destination] = verb === 'undo' ? [this.undoable, this.redoable] : [this.redoable, this.undoable];
    const step = source.pop();
    if (!step) return;
    if (this.unfinished?.step === step) this.unfinished = undefined;
    // What could not be taken back stays on top, for another try.
    if (left.length > 0) source.push({ ...step, changes: reversed(left), ...(done.length > 0 && { line: undefined }) });
    if (done.length === 0) return;
    destination.push({ ...step, changes: done, wasOwn: this.#noteOwners(done, step.wasOwn) });
    if (step.line) this.#dialog.addBuild(architect, { ...this.#lineFor(done), [verb]: true });
  }

  /** The agent's own line, with what the server confirmed in place of what was planned. */
  #lineFor(done: Change[], { actions, change, ...line }: DialogLine = { role: 'builder' }): DialogLine {
    const confirmed = actionsOf(done, this.#zone);
    return this.#zone === CLASSIC_ZONE ? { ...line, actions: confirmed } : { ...line, change: pack(confirmed) };
  }

  /** A block that comes back is Mason's only if it was before. Returns the cells whose earlier block was its own. */
  #noteOwners(changes: Change[], restored?: Set<number>): Set<number> {
    const wasOwn = new Set<number>();
    for (const { at, from, to } of changes) {
      const key = cellKey(at);
      if (nameOf(this.#own.get(key) ?? '') === nameOf(from)) wasOwn.add(key);
      if (to !== AIR && (restored?.has(key) ?? true)) this.#own.set(key, to);
      else this.#own.delete(key);
    }
    return wasOwn;
  }
}

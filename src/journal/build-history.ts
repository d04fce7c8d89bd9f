import type { DialogLine } from '../../agent/dialog/turn.js';
import type { Thing } from '../../agent/things/thing.js';
import { type Cell, cellKey, cellOfKey } from '../../agent/world/cell.js';
import { CLASSIC_ZONE } from '../../agent/world/classic.js';
import { type Block, cellOf } from '../../agent/world/grid.js';
import { AIR, type Material, nameOf } from '../../agent/world/material.js';
import { pack } from '../../agent/world/packing.js';
import type { Zone } from '../../agent/world/zone.js';
import { isWildGrowth } from '../minecraft/building/block-kinds.js';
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
  /** Only a reset has this: the things that stand once it is taken back. */
  reset?: { things: Thing[] };
}

/** What a build that ended early has left to do. */
export interface Unfinished {
  purpose: 'turn' | 'command';
  left: Change[];
  /** The part that stands, if any does. */
  step?: Step;
  decision?: Decided;
  /** Whether something else has been built since. */
  isOvertaken?: boolean;
}

/** What several lists of changes come to, one after another. */
export function netChange(lists: readonly Change[][]): Change[] {
  const net = new Map<number, Change>();
  for (const { at, from, to } of lists.flat())
    net.set(cellKey(at), { at, from: net.get(cellKey(at))?.from ?? from, to });
  return [...net.values()].filter(({ from, to }) => from !== to);
}

/** The agent is not shown the grass and flowers that grew by themselves, so for it their cells were empty. */
const withoutClearing = (changes: readonly Change[], wasOwn: (change: Change) => boolean): Change[] =>
  changes.map((change) => (isWildGrowth(nameOf(change.from)) && !wasOwn(change) ? { ...change, from: AIR } : change));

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

  get ownBlocks(): Block[] {
    return [...this.#own].map(([key, block]) => [...cellOfKey(key), block]);
  }

  /** Changes as they are told, to the agent and the architect. The `end` that holds them must still be to come. */
  asTold(changes: readonly Change[]): Change[] {
    return withoutClearing(changes, (change) => this.#replacesOwn(change));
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
  start({ own, things = [], resets = [] }: EntryOf<'start'>): void {
    for (const block of own) this.#own.set(cellKey(cellOf(block)), block[3]);
    this.#dialog.setThings(things);
    for (const { changes, things: before = [] } of resets)
      this.undoable.push({ changes, wasOwn: new Set(changes.map(({ at }) => cellKey(at))), reset: { things: before } });
  }

  end({ done, left }: EntryOf<'end'>): void {
    if (!this.open) return;
    const { architect, purpose, continues, things, gone } = this.open;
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
          this.asTold(done),
          (step ? undefined : decision?.line) ?? { role: 'builder', ...(things && { things }), ...(gone && { gone }) },
        );
        step = { changes: done, wasOwn: this.#noteOwners(done), line, decision };
        this.undoable.push(step);
        this.#dialog.addBuild(architect, line);
      }
    }
    if (left.length > 0) this.unfinished = { purpose, left, step, decision };
    // What was stopped has no place in a zone that has been cleared or loaded since.
    else if (earlier || (purpose === 'command' && done.length > 0)) this.unfinished = undefined;
    else if (this.unfinished && done.length > 0) this.unfinished.isOvertaken = true;
  }

  /** A build that was continued is still one step, and one line. */
  #extend(step: Step, done: Change[]): void {
    const earlier = new Set(step.changes.map(({ at }) => cellKey(at)));
    for (const key of this.#noteOwners(done)) if (!earlier.has(key)) step.wasOwn.add(key);
    step.changes = netChange([step.changes, done]);
    const told = withoutClearing(step.changes, ({ at }) => step.wasOwn.has(cellKey(at)));
    const line = this.#lineFor(told, step.line);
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
    const reset = step.reset && { things: this.#dialog.things };
    if (step.line) this.#dialog.addBuild(architect, { ...this.#lineFor(this.asTold(done)), [verb]: true });
    if (step.reset) this.#dialog.setThings(step.reset.things);
    destination.push({ ...step, changes: done, wasOwn: this.#noteOwners(done, step.wasOwn), reset });
  }

  /** The agent's own line, with what the server confirmed in place of what was planned. */
  #lineFor(done: Change[], { actions, change, ...line }: DialogLine = { role: 'builder' }): DialogLine {
    const confirmed = actionsOf(done, this.#zone);
    return this.#zone === CLASSIC_ZONE ? { ...line, actions: confirmed } : { ...line, change: pack(confirmed) };
  }

  /** A block that comes back is Mason's only if it was before. Returns the cells whose earlier block was its own. */
  #noteOwners(changes: Change[], restored?: Set<number>): Set<number> {
    const wasOwn = new Set<number>();
    for (const change of changes) {
      const key = cellKey(change.at);
      if (this.#replacesOwn(change)) wasOwn.add(key);
      if (change.to !== AIR && (restored?.has(key) ?? true)) this.#own.set(key, change.to);
      else this.#own.delete(key);
    }
    return wasOwn;
  }

  #replacesOwn({ at, from }: Change): boolean {
    return nameOf(this.ownBlock(at) ?? '') === nameOf(from);
  }
}

// Whose blocks: what a plan may change freely, what needs the architect's yes, and what Mason will not do.
import { blockTypes } from '../../../agent/world/block-list.js';
import { type Cell, cellKey, SIDES, shift } from '../../../agent/world/cell.js';
import { CLASSIC_ZONE } from '../../../agent/world/classic.js';
import { AIR, type Material, nameOf, withStates } from '../../../agent/world/material.js';
import type { Zone } from '../../../agent/world/zone.js';
import { falls, hasData, isContainer, isDangerous, isWater, isWildGrowth, joinsNeighbours } from './block-kinds.js';
import { byMaterial, DOWN, holdsWater, otherHalfOf, supportOf } from './block-states.js';
import type { BlockAt, Change, Failure } from './blocks.js';
import { type Dependent, dependentsOf } from './dependents.js';
import { groundworkFor } from './groundwork.js';

export interface Surroundings {
  zone: Zone;
  blockAt: BlockAt;
  /** Whether Mason placed the block that stands there. */
  isOwn(cell: Cell): boolean;
  /** Whether it is sure that nobody has used its container there. */
  isUnused(cell: Cell): boolean;
}

export interface Review {
  /** All that is to be built. It is safe only as a whole, so without the yes none of it is built. */
  changes: Change[];
  /** The part of `changes` that alters terrain, or other people's blocks. */
  consent: Change[];
  refused: Failure[];
}

const AROUND_AND_BELOW = SIDES.filter((side) => side[1] <= 0);
const isSolid = byMaterial(
  (block) => blockTypes().get(nameOf(block))?.isSolid === true && !isWildGrowth(nameOf(block)),
);
const stopsWater = byMaterial((block) => {
  const isWashedAway = supportOf(block) && !/_door$|_sign$|^ladder$/.test(nameOf(block));
  return holdsWater(block) || (!isWashedAway && (isSolid(block) || nameOf(block).endsWith('_sign')));
});

export const leaksFrom = (cell: Cell, blockAt: (cell: Cell) => Material): boolean =>
  !AROUND_AND_BELOW.every((side) => stopsWater(blockAt(shift(cell, side))));

/** A plan while it is being reviewed. */
class Draft {
  readonly changes = new Map<number, Change>();
  readonly refused: Failure[] = [];
  readonly #barred = new Set<number>();

  constructor(readonly world: Surroundings) {}

  readonly after = (cell: Cell): Material => this.changes.get(cellKey(cell))?.to ?? this.world.blockAt(cell) ?? AIR;

  isProtected(cell: Cell): boolean {
    const name = nameOf(this.world.blockAt(cell) ?? AIR);
    if (!hasData(name)) return isDangerous(name);
    return !this.world.isOwn(cell) || (isContainer(name) && !this.world.isUnused(cell));
  }

  mayChange(cell: Cell): boolean {
    return this.world.zone.contains(cell) && !this.isProtected(cell) && !this.#barred.has(cellKey(cell));
  }

  /** Half a door is no use, so the other half goes with it. */
  refuse({ at, to }: Change, cause: Failure['cause'], block?: Material): void {
    this.changes.delete(cellKey(at));
    this.#barred.add(cellKey(at));
    this.refused.push({ at, cause, name: block && nameOf(block) });
    const half = otherHalfOf(to);
    const other = half && this.changes.get(cellKey(shift(at, half.direction)));
    if (other && nameOf(other.to) === nameOf(to)) this.refuse(other, cause, block);
  }
}

function refuseOutright(draft: Draft): void {
  const { zone, blockAt } = draft.world;
  for (const change of draft.changes.values()) {
    const { at, to } = change;
    const outside = SIDES.map((side) => shift(at, side)).filter((cell) => cell[1] === at[1] && !zone.contains(cell));
    const joined = outside.map(blockAt).find((block) => block && joinsNeighbours(nameOf(block)));
    if (!zone.contains(at)) draft.refuse(change, 'unreachable');
    else if (isDangerous(nameOf(to))) draft.refuse(change, 'forbidden', to);
    else if (draft.isProtected(at)) draft.refuse(change, 'protected', blockAt(at));
    else if (joined) draft.refuse(change, 'dependent', joined);
  }
}

/** What becomes of a block that rests on a changed one. Undefined if it must not be disturbed. */
function changeOf(draft: Draft, { at, material, effect }: Dependent, cause: Change): Change | undefined {
  if (!draft.mayChange(at)) return undefined;
  const isWild = isWildGrowth(nameOf(material)) && !draft.world.isOwn(at);
  const isHalf = otherHalfOf(material) && nameOf(cause.from) === nameOf(material);
  // By hand it has to come off and go back, so it is part of the work although it ends as it began.
  if (isSolid(cause.to) && !isWild && !isHalf) return { at, from: material, to: material };
  return effect === 'breaks' ? { at, from: material, to: AIR } : undefined;
}

/** Takes along what rests on a changed block, so that `undo` brings it back too. */
function addDependents(draft: Draft): void {
  const asked = [...draft.changes.values()];
  // A refusal leaves a block standing, which may in turn need the block that it rests on.
  for (let refusals = -1; refusals < draft.refused.length; ) {
    refusals = draft.refused.length;
    for (const change of asked.toSorted((a, b) => b.at[1] - a.at[1])) {
      if (change.from === AIR || !draft.changes.has(cellKey(change.at))) continue;
      const added = new Map([[cellKey(change.at), change]]);
      let obstacle: Dependent | undefined;
      for (const cause of added.values())
        for (const dependent of dependentsOf(cause.at, draft.world.blockAt)) {
          const key = cellKey(dependent.at);
          if (draft.changes.has(key) || added.has(key)) continue;
          if (dependent.effect === 'flows' && stopsWater(cause.to)) continue;
          const next = changeOf(draft, dependent, cause);
          if (next) added.set(key, next);
          else obstacle = dependent;
        }
      if (obstacle) draft.refuse(change, 'dependent', obstacle.material);
      else for (const [key, next] of added) draft.changes.set(key, next);
    }
  }
}

function refuseFalling(draft: Draft): void {
  const loose = [...draft.changes.values()].filter(({ to }) => falls(nameOf(to)));
  for (const change of loose.sort((a, b) => a.at[1] - b.at[1]))
    if (!isSolid(draft.after(shift(change.at, DOWN)))) draft.refuse(change, 'falls', change.to);
}

/** A waterlogged block that would leak is built dry. */
function refuseLeaking(draft: Draft): void {
  const suspects = [...draft.changes.values()].filter(({ to }) => holdsWater(to)).map(({ at }) => at);
  for (const at of suspects) {
    const change = draft.changes.get(cellKey(at));
    if (!change || !holdsWater(change.to)) continue;
    if (!leaksFrom(at, draft.after)) continue;
    if (isWater(nameOf(change.to))) draft.refuse(change, 'leaks', change.to);
    else draft.changes.set(cellKey(at), { ...change, to: withStates(change.to, { waterlogged: 'false' }) });
    suspects.push(...SIDES.map((side) => shift(at, side)));
  }
}

/** With `groundwork`, a building also gets its foundation, and its rooms are cleared. That is for new builds, not undo. */
export function reviewChanges(planned: readonly Change[], world: Surroundings, { groundwork = false } = {}): Review {
  // There the builder digs only the six colours, and reports whatever else is in the way.
  if (world.zone === CLASSIC_ZONE) return { changes: [...planned], consent: [], refused: [] };

  const draft = new Draft(world);
  for (const change of [...(groundwork ? groundworkFor(planned, world) : []), ...planned])
    draft.changes.set(cellKey(change.at), change);
  refuseOutright(draft);
  refuseFalling(draft);
  refuseLeaking(draft);
  addDependents(draft);
  // A block that has had to stay may be no floor for sand, and no wall for water.
  refuseFalling(draft);
  refuseLeaking(draft);

  const changes = [...draft.changes.values()];
  const isFree = ({ at, from }: Change) => from === AIR || isWildGrowth(nameOf(from)) || world.isOwn(at);
  return { changes, consent: changes.filter((change) => !isFree(change)), refused: draft.refused };
}

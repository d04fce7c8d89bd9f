// Single blocks, as a player would put them down.
import { blockTypes } from '../world/block-list.js';
import { type Cell, FACINGS, type Facing, shift, stepTowards, turnFacing } from '../world/cell.js';
import { type Material, nameOf, type States, statesOf, withStates } from '../world/material.js';

export interface Placed {
  at: Cell;
  material: Material;
}

export const opposite = (facing: Facing): Facing => turnFacing(facing, 2);

/** What a torch, a sign, a banner or a head is called when it hangs on a wall. */
function onWall(name: string): string {
  const hung = name.replace(/(torch|hanging_sign|sign|banner|head|skull|fan)$/, 'wall_$1');
  return blockTypes().has(hung) ? hung : name;
}

/** The game names these by the way that the player looked, which is away from their front. */
const FACES_AWAY = /_(door|stairs|bed|fence_gate)$/;

/**
 * The cells and states of one block whose front looks towards `facing`: both halves of a door, a bed or a tall plant,
 * and leaves that stay. With `isOnWall` it hangs on the block behind it, as a ladder always does. A bed's foot is at
 * `at`. States that `material` already has are kept.
 */
export function furnishing(material: Material, at: Cell, facing: Facing, isOnWall = false): Placed[] {
  const name = isOnWall ? onWall(nameOf(material)) : nameOf(material);
  const type = blockTypes().get(name);
  const has = (state: string, value: string): boolean => type?.states.get(state)?.includes(value) ?? false;
  const states: States = {};
  if (has('facing', facing) && (isOnWall || !/(rod|bud|cluster|hopper)$/.test(name)))
    states.facing = FACES_AWAY.test(name) ? opposite(facing) : facing;
  if (has('rotation', '0')) states.rotation = String((FACINGS.indexOf(facing) * 4 + 8) % 16);
  if (has('face', 'floor')) states.face = isOnWall ? 'wall' : 'floor';
  if (has('persistent', 'true')) states.persistent = 'true';
  if (/vine$|lichen$|vein$/.test(name)) states[opposite(facing)] = 'true';
  const whole = withStates(name, { ...states, ...statesOf(material) });
  const half = (cell: Cell, own: States): Placed => ({ at: cell, material: withStates(whole, own) });
  if (has('half', 'upper')) return [half(at, { half: 'lower' }), half(shift(at, [0, 1, 0]), { half: 'upper' })];
  if (has('part', 'head'))
    return [
      half(at, { part: 'foot' }),
      half(shift(at, stepTowards(statesOf(whole).facing as Facing)), { part: 'head' }),
    ];
  return [{ at, material: whole }];
}

// A way in to a cell that is walled in. It is shut again at the end.
import { type Cell, SIDES, shift } from '../../../../agent/world/cell.js';
import { hasData } from '../block-kinds.js';
import { DOWN, holdsWater, isAsPlanned, isSameCell, otherHalfOf, UP } from '../block-states.js';
import { dependentsOf } from '../dependents.js';
import type { Scene } from './agenda.js';
import { isEmpty, type Model } from './model.js';
import { recipeFor } from './recipes.js';
import { flightFor } from './stations.js';
import { Task } from './tasks.js';

/** Straight ways out from `at`, of every length: peepholes, and level tunnels that are tall enough to fly along. */
function* tunnels(model: Model, at: Cell, mayDig: (cell: Cell) => boolean): Generator<Cell[]> {
  for (const side of SIDES)
    for (const second of side[1] ? [undefined] : [undefined, UP, DOWN]) {
      const blocks: Cell[] = [];
      for (let next = shift(at, side); model.zone.contains(next); next = shift(next, side)) {
        const slice = (second ? [next, shift(next, second)] : [next]).filter((cell) => !isEmpty(model.at(cell)));
        if (!slice.every(mayDig)) break;
        blocks.unshift(...slice);
        if (slice.length > 0) yield [...blocks];
      }
    }
}

/** Whether the block can be taken out alone, and put back just as it is. */
function isRestorable(model: Model, cell: Cell): boolean {
  const { name, material } = model.at(cell);
  const recipe = recipeFor(material);
  if (!recipe || !isAsPlanned(recipe.result, material) || !model.catalog.itemId(recipe.item)) return false;
  const isPlain = !hasData(name) && !holdsWater(material) && !otherHalfOf(material);
  return isPlain && dependentsOf(cell, (other) => model.at(other).material).length === 0;
}

/**
 * Puts the fewest digs that bring the task within reach first on the agenda, and adds to `refills` what puts those
 * blocks back. False if there is no way in.
 */
export function addOpening(
  { model, agenda, feet }: Scene,
  task: Task,
  mayOpen: (cell: Cell) => boolean,
  refills: Task[],
): boolean {
  const digAt = (cell: Cell) => (agenda.taskAt(cell)?.op === 'dig' ? agenda.taskAt(cell) : undefined);
  const mayDig = (cell: Cell) => {
    if (digAt(cell)) return digAt(cell)!.waits === 0;
    const isUsed = agenda.urgent.some(({ at }) => isSameCell(at, cell));
    return !isUsed && model.zone.contains(cell) && isRestorable(model, cell) && mayOpen(cell);
  };
  const opening = [...tunnels(model, task.at, mayDig)]
    .sort((a, b) => a.length - b.length)
    .find((blocks) => model.supposing(blocks, model.air, () => flightFor(model, feet, task)));
  if (!opening) return false;
  const digs = opening.map((cell) => {
    if (digAt(cell)) return digAt(cell)!;
    const block = model.at(cell);
    const [dig, refill] = [new Task('dig', cell, block), Task.placing(model.catalog, cell, block.material)];
    dig.isTemporary = true;
    dig.depth = refill.depth = task.depth + 1;
    refills.push(refill);
    return dig;
  });
  agenda.putFirst([...digs, task]);
  return true;
}

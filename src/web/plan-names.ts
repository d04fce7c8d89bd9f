import type { Plan } from '../../agent/dialog/decision.js';
import { cellKey } from '../../agent/world/cell.js';
import { capitalised, describePlan, listMaterials } from '../../agent/world/describe.js';
import type { Action } from '../../agent/world/grid.js';
import { nameOf } from '../../agent/world/material.js';

/** What sets a plan apart from others of the same name: a material, or else a cell. */
function difference(actions: Action[], others: Action[]): string {
  const placed = (all: Action[]) => all.filter(({ op }) => op === 'place').map(({ block }) => nameOf(block));
  const theirMaterials = new Set(placed(others));
  const ownMaterials = placed(actions).filter((name) => !theirMaterials.has(name));
  if (ownMaterials.length > 0) return `, with ${listMaterials(ownMaterials)}`;
  const theirCells = new Set(others.map(({ at }) => cellKey(at)));
  const telling = actions.find(({ at }) => !theirCells.has(cellKey(at))) ?? actions.at(-1);
  return telling ? ` at ${telling.at.join(', ')}` : '';
}

/** Each plan in words, such that those who cannot see the ghosts can still tell the plans apart. */
export function planNames(plans: readonly Plan[]): string[] {
  const names = plans.map(({ words, actions }) => capitalised(words ?? describePlan(actions)));
  return plans.map(({ actions }, index) => {
    const namesakes = plans.filter((_, other) => other !== index && names[other] === names[index]);
    const others = namesakes.flatMap((plan) => plan.actions);
    return names[index]! + (namesakes.length > 0 ? difference(actions, others) : '');
  });
}

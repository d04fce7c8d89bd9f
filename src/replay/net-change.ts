import { cellKey } from '../../agent/world/cell.js';
import type { Action, Grid } from '../../agent/world/grid.js';

/** The net change from `before` to `after`, in the order in which `steps` last did each part of it. */
export function orderedChange(before: Grid, after: Grid, steps: readonly Pick<Action, 'op' | 'at'>[]): Action[] {
  const keyOf = ({ op, at }: Pick<Action, 'op' | 'at'>): string => `${op}${cellKey(at)}`;
  const order = new Map(steps.map((step, index) => [keyOf(step), index]));
  const rank = (action: Action): number => {
    const own = order.get(keyOf(action)) ?? (action.op === 'remove' ? -1 : steps.length);
    const refilled = action.op === 'remove' ? order.get(keyOf({ op: 'place', at: action.at })) : undefined;
    return refilled === undefined ? own : Math.min(own, refilled - 0.5);
  };
  return before.changeTo(after).sort((a, b) => rank(a) - rank(b));
}

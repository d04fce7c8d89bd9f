import { AXES, type Cell, cellKey, shift } from '../world/cell.js';
import { type Action, type Grid, invert } from '../world/grid.js';
import { groupAt } from '../world/pieces.js';
import { keysOf, touching } from './groups.js';

export const BUILD_KINDS = ['none', 'placed', 'removed', 'repainted', 'moved', 'reshaped'] as const;

/** What the latest build did, worked out from its actions, as a recorded dialog has nothing else. */
export interface LastBuild {
  kind: (typeof BUILD_KINDS)[number];
  actions: readonly Action[];
  /** What it placed, or all of what it moved. */
  cells: Cell[];
  emptied: Cell[];
  moved?: Cell;
}

/** A net change leaves out the cells that a move refills, so the moved whole is sought among the groups there. */
function moveOf(grid: Grid, actions: readonly Action[], placed: Cell[], known?: Cell): Partial<LastBuild> {
  const before = grid.after(invert(actions));
  const keys = keysOf(placed);
  const total = actions.reduce<Cell>((sum, { op, at }) => shift(sum, at, op === 'place' ? 1 : -1), [0, 0, 0]);
  const candidates = [
    () => placed,
    () => groupAt(grid, placed[0]!, 'piece'),
    () =>
      touching(grid.cells())
        .filter((cells) => cells.some((cell) => keys.has(cellKey(cell))))
        .flat(),
  ];
  for (const candidate of candidates) {
    const cells = candidate();
    const moved = total.map((sum) => sum / cells.length || 0) as Cell;
    if (!moved.every(Number.isInteger) || !moved.some(Boolean)) continue;
    if (known && AXES.some((axis) => known[axis] !== moved[axis])) continue;
    const own = keysOf(cells);
    const isMove = cells.every((cell) => before.get(shift(cell, moved, -1)) === grid.get(cell));
    // Seen end on, a wall that moved by one looks like its first column moved to the far end.
    const isWhole =
      candidate !== candidates[0] || groupAt(grid, cells[0]!, 'piece').every((cell) => own.has(cellKey(cell)));
    if (isMove && (isWhole || known)) return { kind: 'moved', cells, moved };
  }
  return known ? { kind: 'moved', moved: known } : {};
}

export function lastBuildOf(grid: Grid, build?: { actions: readonly Action[]; moved?: Cell }): LastBuild {
  const actions = (build?.actions ?? []).filter(({ at }) => grid.zone.contains(at));
  const cells = actions.filter(({ op, at }) => op === 'place' && grid.get(at)).map(({ at }) => at);
  const removed = actions.filter(({ op }) => op === 'remove').map(({ at }) => at);
  const emptied = removed.filter((cell) => grid.isFree(cell));
  const kind = cells.length ? (emptied.length ? 'reshaped' : removed.length ? 'repainted' : 'placed') : 'removed';
  const last: LastBuild = { kind: actions.length ? kind : 'none', actions, cells, emptied };
  const mayBeMove = kind === 'reshaped' && cells.length === removed.length;
  return mayBeMove ? { ...last, ...moveOf(grid, actions, cells, build?.moved) } : last;
}

import test from 'ava';
import fc from 'fast-check';
import { cellKey, cellOfKey } from '#agent/world/cell.js';
import { Grid, invert } from '#agent/world/grid.js';
import { fingerprintOf, pack, unpack } from '#agent/world/packing.js';
import { boxCells } from '#agent/world/pieces.js';
import { Zone } from '#agent/world/zone.js';

const ZONE = new Zone([5, 3, 3], 'dirt');
const anyBlocks = fc.array(
  fc
    .tuple(fc.nat(ZONE.volume - 1), fc.constantFrom('air', 'dirt', 'stone', 'oak_log[axis=x]'))
    .map(([index, material]) => [...ZONE.cellAt(index), material]),
  { maxLength: 120, size: 'max' },
);
const holds = (t, ...property) => t.notThrows(() => fc.assert(fc.property(...property), { seed: 1, numRuns: 150 }));
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** Shares its start with `grid`. */
function edited(grid, blocks) {
  const copy = grid.clone();
  for (const [x, y, z, material] of blocks) copy.set([x, y, z], material);
  return copy;
}

test('a grid that was edited equals one that was made so, and its original is untouched', (t) => {
  holds(t, anyBlocks, anyBlocks, (start, edits) => {
    const original = new Grid(start, ZONE);
    const [copy, whole] = [edited(original, edits), new Grid([...start, ...edits], ZONE)];
    return (
      copy.key() === whole.key() &&
      same(copy.blocks(), whole.blocks()) &&
      original.key() === new Grid(start, ZONE).key()
    );
  });
});

test('keys differ exactly when grids do', (t) => {
  holds(t, anyBlocks, anyBlocks, (start, edits) => {
    const grid = new Grid(start, ZONE);
    const other = edited(grid, edits.slice(0, 1));
    return (grid.key() === other.key()) === same(grid.blocks(), other.blocks());
  });
});

test('a change leads to its target and its inverse leads back, with or without a shared start', (t) => {
  holds(t, anyBlocks, anyBlocks, (start, edits) => {
    const from = new Grid(start, ZONE);
    const to = edited(from, edits);
    const change = from.changeTo(to);
    return (
      same(change, from.changeTo(new Grid(to.blocks(), ZONE))) &&
      from.after(change).key() === to.key() &&
      to.after(invert(change)).key() === from.key()
    );
  });
});

test('a packed change unpacks to itself, whatever its order', (t) => {
  holds(t, anyBlocks, anyBlocks, (a, b) => {
    const change = new Grid(a, ZONE).changeTo(new Grid(b, ZONE));
    const reversed = change.toReversed();
    return (
      same(unpack(pack(change)), change) &&
      same(pack(reversed), pack(change)) &&
      fingerprintOf(reversed) === fingerprintOf(change)
    );
  });
});

test('a solid box packs into one entry', (t) => {
  const actions = boxCells([-10, 0, -10], [10, 19, 10]).map((at) => ({ op: 'place', at, block: 'stone' }));
  t.deepEqual(pack(actions), { place: { stone: [[-10, 0, -10, 10, 19, 10]] } });
});

test('the ground is solid until it is dug, and only a dug cell is listed', (t) => {
  const grid = new Grid([[0, -1, 0, 'air']], ZONE);
  t.deepEqual([grid.get([1, -8, 0]), grid.get([0, -1, 0]), grid.get([0, -9, 0])], ['dirt', undefined, undefined]);
  t.deepEqual([grid.blocks(), grid.cells()], [[[0, -1, 0, 'air']], []]);
  t.throws(() => grid.set([3, 0, 0], 'stone'), { instanceOf: RangeError });
});

test('every cell of the largest zone has its own index and key', (t) => {
  const zone = new Zone([65, 64, 65], 'dirt');
  holds(t, fc.nat(zone.volume - 1), (index) => {
    const cell = zone.cellAt(index);
    return zone.contains(cell) && zone.indexOf(cell) === index && same(cellOfKey(cellKey(cell)), cell);
  });
});

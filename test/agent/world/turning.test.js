import test from 'ava';
import fc from 'fast-check';
import { blockTypes } from '#agent/world/block-list.js';
import { withStates } from '#agent/world/material.js';
import { isSameMaterial, OPEN_PALETTE } from '#agent/world/palette.js';
import { mirrorMaterial, turnBlocks, turnMaterial } from '#agent/world/turning.js';

/** Any block that has states, with any of them given. */
const anyMaterial = fc
  .tuple(
    fc.constantFrom(...[...blockTypes().values()].filter(({ states }) => states.size)),
    fc.array(fc.nat(), { minLength: 8, maxLength: 8 }),
  )
  .map(([{ name, states }, draws]) =>
    withStates(
      name,
      Object.fromEntries(
        [...states]
          .map(([state, values], index) => [state, values[draws[index] % (values.length + 1)]])
          .filter(([, value]) => value),
      ),
    ),
  );
const holds = (t, check) => t.notThrows(() => fc.assert(fc.property(anyMaterial, check), { seed: 1, numRuns: 4000 }));

test('a turned or mirrored block is a block', (t) => {
  holds(t, (material) =>
    [turnMaterial(material, 1), mirrorMaterial(material, 0), mirrorMaterial(material, 2)].every(
      (moved) => OPEN_PALETTE.read(moved) === moved,
    ),
  );
});

test('turns add up, and four make none', (t) => {
  holds(t, (material) => {
    const once = turnMaterial(material, 1);
    return (
      isSameMaterial(turnMaterial(once, 1), turnMaterial(material, 2)) &&
      isSameMaterial(turnMaterial(once, 3), material)
    );
  });
});

test('a mirror undoes itself, and the two mirrors make a half turn', (t) => {
  holds(t, (material) => {
    const mirrored = mirrorMaterial(material, 0);
    return (
      isSameMaterial(mirrorMaterial(mirrored, 0), material) &&
      isSameMaterial(mirrorMaterial(mirrored, 2), turnMaterial(material, 2))
    );
  });
});

test('states turn with their cell', (t) => {
  const turned = {
    'oak_stairs[facing=east]': 'oak_stairs[facing=north]',
    oak_stairs: 'oak_stairs[facing=west]',
    'oak_log[axis=x]': 'oak_log[axis=z]',
    'oak_fence[east=true]': 'oak_fence[north=true]',
    'rail[shape=south_east]': 'rail[shape=north_east]',
    'oak_sign[rotation=12]': 'oak_sign[rotation=8]',
    red: 'red',
  };
  for (const [from, to] of Object.entries(turned)) t.deepEqual(turnBlocks([[2, 1, 0, from]], 1), [[0, 1, -2, to]]);
});

test('a mirror changes hands', (t) => {
  t.is(mirrorMaterial('oak_door[facing=north,hinge=left]', 0), 'oak_door[facing=north,hinge=right]');
  t.is(mirrorMaterial('oak_stairs[facing=east,shape=inner_left]', 0), 'oak_stairs[facing=west,shape=inner_right]');
  t.is(mirrorMaterial('oak_log[axis=x]', 2), 'oak_log[axis=x]');
});

import test from 'ava';
import fc from 'fast-check';
import { COLORS } from '#agent/world/classic.js';
import { measureBuilds } from '#src/lab/benchmarks/building.js';

const measure = (trial) => measureBuilds(trial, new AbortController().signal);

/** More materials than the hotbar has slots. */
const PORCH = [
  [0, 0, 0, 'oak_log[axis=x]'],
  [0, 1, 0, 'crafting_table'],
  [0, 2, 0, 'stone_slab[type=top]'],
  [0, 0, 1, 'ladder[facing=south]'],
  [0, 1, 1, 'wall_torch[facing=south]'],
  [1, 0, 0, 'oak_door[facing=north,half=lower,hinge=left]'],
  [1, 1, 0, 'oak_door[facing=north,half=upper,hinge=left]'],
  [-1, 0, 0, 'oak_stairs[facing=east,half=top]'],
  [-1, 1, 0, 'oak_trapdoor[facing=west,half=bottom,open=true]'],
  [3, 0, 0, 'red_bed[facing=south,part=foot]'],
  [3, 0, 1, 'red_bed[facing=south,part=head]'],
  [-3, 0, 0, 'oak_fence'],
  [-3, 1, 0, 'lantern'],
];

test.serial('seeded random structures are built exactly on the server, with no violation', async (t) => {
  const across = fc.integer({ min: -2, max: 2 });
  const block = fc.tuple(across, fc.nat(4), across, fc.constantFrom(...COLORS));
  const blocks = fc.uniqueArray(block, { minLength: 10, maxLength: 30, selector: (one) => `${one.slice(0, 3)}` });
  const count = Number(process.env.ASKMASON_RUNS ?? 3);
  const structures = fc.sample(fc.noBias(blocks), { seed: Number(process.env.ASKMASON_SEED ?? 1), numRuns: count });
  t.like(await measure({ structures, place: 'hand' }), { exact: count, violations: 0 });
});

for (const place of ['hand', 'commands'])
  test.serial(`every state is right by ${place} over a slow link, and TNT is left out`, async (t) => {
    const structures = [[...PORCH, [5, 0, 5, 'tnt']]];
    const score = await measure({ structures, size: [15, 9, 15], place, roundTripMs: 100 });
    t.like(score, { exact: 1, rightStates: PORCH.length, leftOut: 1, violations: 0 });
  });

import test from 'ava';
import { Grid } from '#agent/world/grid.js';
import { openAgent } from '#src/cli/agent-options.js';
import { rivalPlans } from '#src/web/client/why-panel.js';
import { tourSteps } from '#src/web/tour.js';
import { startingWorlds } from '#src/web/worlds.js';
import { World } from '../game/world.js';

const SETTINGS = { classic: {}, open: { size: [33, 32, 33], isOperator: true, place: 'commands' } };
/** Where the page has its architect stand. */
const STANDS = { open: [0, 0, 16] };

async function followTour(t, kind, game) {
  for (const { world, say, expect } of tourSteps(kind)) {
    const start = startingWorlds().find(({ name }) => name === world);
    if (start) await game.reset(start.blocks, start);
    if (!say) continue;
    const before = game.state().blocks;
    game.say({ text: say, facing: 'north', stands: STANDS[kind] });
    await game.settled();
    const { decision, blocks } = game.state();
    t.like(decision, { decision: expect.decision, aspect: expect.aspect ?? null }, say);
    t.is(String(blocks) !== String(before), expect.decision === 'build', say);
    if (expect.blocks) t.deepEqual(blocks, new Grid(expect.blocks).blocks(), say);
    if (expect.rivals) t.true(rivalPlans(decision).length >= expect.rivals, say);
    if (expect.ghosts) {
      const leading = decision.plans.slice(0, expect.ghosts.length).flatMap(({ actions }) => actions);
      t.deepEqual(new Grid().after(leading).blocks(), new Grid(expect.ghosts).blocks(), say);
    }
  }
}

// MODELS=FOLDER tries other members than the shipped ones.
test('in each world that the members know, Mason does what each caption of the tour says', async (t) => {
  const agent = await openAgent({ models: process.env.MODELS });
  t.teardown(() => agent.close());
  for (const kind of agent.worlds) {
    const minecraft = await World.open({ agent, ...SETTINGS[kind] });
    await followTour(t, kind, minecraft.game).finally(() => minecraft.close());
  }
});

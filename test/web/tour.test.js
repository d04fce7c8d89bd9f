import test from 'ava';
import { Grid } from '#agent/world/grid.js';
import { openAgent } from '#src/cli/agent-options.js';
import { tourSteps } from '#src/web/tour.js';
import { startingWorlds } from '#src/web/worlds.js';
import { World } from '../game/world.js';

test('with the shipped models, Mason does what each caption of the tour says', async (t) => {
  const agent = await openAgent({});
  t.teardown(() => agent.close());
  const minecraft = await World.open({ agent });
  t.teardown(() => minecraft.close());
  const { game } = minecraft;

  for (const { world, say, expect } of tourSteps()) {
    if (world) await game.reset(startingWorlds().find(({ name }) => name === world).blocks);
    if (!say) continue;
    game.say({ text: say, facing: 'north' });
    await game.settled();
    const { decision, blocks } = game.state();
    t.like(decision, { decision: expect.decision, aspect: expect.aspect ?? null }, say);
    if (expect.blocks) t.deepEqual(blocks, new Grid(expect.blocks).blocks(), say);
    if (expect.ghosts) {
      const leading = decision.plans.slice(0, expect.ghosts.length).flatMap(({ actions }) => actions);
      t.deepEqual(new Grid().after(leading).blocks(), new Grid(expect.ghosts).blocks(), say);
    }
  }
});

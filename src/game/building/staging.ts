import { type Block, Grid } from '../../../agent/world/grid.js';
import { BuildError } from '../../minecraft/building/body.js';
import { until } from '../../minecraft/connection/wait.js';
import { changesTo } from '../commands/queued.js';
import type { Context } from '../context.js';
import { construct, recover } from './construction.js';

const STAGE_DEADLINE_MS = 20_000;

/** Makes the zone hold exactly these blocks: at once through `stage`, or else by building them. */
export async function stageZone(context: Context, blocks: Block[]): Promise<void> {
  const { body, signal } = context;
  const { stage } = context.settings;
  await recover(context);
  await body.prepare(signal);
  const key = new Grid(blocks).key();
  const isStaged = () => new Grid(body.scan()).key() === key;
  if (isStaged()) return;
  if (stage) {
    await body.standAside(signal);
    await stage(blocks, body.site.origin);
    await until(body.bot, 'physicsTick', isStaged, { ms: STAGE_DEADLINE_MS, signal });
  } else await construct(context, 'command', changesTo(context, blocks));
  if (!isStaged()) throw new BuildError('I could not set that world up.');
}

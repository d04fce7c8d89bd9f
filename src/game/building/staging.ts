// Making the zone hold given blocks and no others, as `load`, `clear` and a reset do.
import { cellKey } from '../../../agent/world/cell.js';
import { type Block, cellOf } from '../../../agent/world/grid.js';
import { AIR } from '../../../agent/world/material.js';
import { netChange, type Step } from '../../journal/build-history.js';
import type { EntryOf } from '../../journal/entries.js';
import { isAsPlanned } from '../../minecraft/building/block-states.js';
import { blockFor, type Change, colorOf } from '../../minecraft/building/blocks.js';
import { BuildError } from '../../minecraft/building/body.js';
import { boxAround, cellsOf } from '../../minecraft/building/boxes.js';
import { until } from '../../minecraft/connection/wait.js';
import type { Context } from '../context.js';
import type { ResetOptions } from '../live-game.js';
import { notAgreed } from './consent.js';
import { construct, getReady } from './construction.js';

const STAGE_DEADLINE_MS = 20_000;
const QUIET_TICKS = 3;
/** How many resets in a row `undo` can go back through. */
const MOST_RESETS = 5;

/** What Mason may take away unasked. In the classic zone that is every block of the six colours. */
export function ownBlocks({ body }: Context): Block[] {
  return body.scanParts()!.built.filter((block) => body.isOwn(cellOf(block)));
}

/** Puts `blocks` in the place of Mason's own. A bare colour is content with any block of that colour. */
export function changesToHold(context: Context, blocks: Block[]): Change[] {
  const { site, settings } = context.body;
  const wanted = new Map<number, Block>();
  for (const [x, y, z] of ownBlocks(context))
    wanted.set(cellKey([x, y, z]), [x, y, z, (y < 0 && site.zone.ground) || AIR]);
  for (const block of blocks) wanted.set(cellKey(cellOf(block)), block);
  return [...wanted.values()].flatMap((block) => {
    const now = site.blockAt(cellOf(block))!;
    // The builder will find any other block in the classic zone, and say so.
    const from = site.isClassic && !colorOf(now) ? AIR : now;
    const to = blockFor(block[3], settings.material);
    return colorOf(now) === block[3] || isAsPlanned(from, to) ? [] : [{ at: cellOf(block), from, to }];
  });
}

/** At once, where the game owns the server, and otherwise by building. */
export async function stageZone(context: Context, blocks: Block[]): Promise<void> {
  const { body, signal, settings } = context;
  const { origin, zone, isClassic } = body.site;
  await getReady(context);
  if (!settings.stage) {
    const plan = { purpose: 'command' as const, changes: changesToHold(context, blocks) };
    const review = body.review(plan.changes, { groundwork: false });
    if (notAgreed(context, review).length > 0) throw new BuildError("Other people's blocks are in that world's way.");
    if (plan.changes.length > 0 && (await construct(context, plan, review)).left.length > 0)
      throw new BuildError('I could not set that world up.');
    return;
  }
  const isStaged = () => changesToHold(context, blocks).length === 0;
  if (isClassic && isStaged()) return;
  await body.standAside(signal, blocks.length > 0 && !isClassic ? boxAround(blocks.map(cellOf)) : undefined);
  await settings.stage(blocks, origin, zone);
  // The server also restores the ground, and takes away other people's blocks. That is over when its updates end.
  let quietTicks = 0;
  const onUpdate = () => {
    quietTicks = 0;
  };
  body.bot.on('blockUpdate', onUpdate);
  try {
    const isOver = () => (isClassic || ++quietTicks > QUIET_TICKS) && isStaged();
    if (!(await until(body.bot, 'physicsTick', isOver, { ms: STAGE_DEADLINE_MS, signal })))
      throw new BuildError('I could not set that world up.');
  } finally {
    body.bot.off('blockUpdate', onUpdate);
  }
}

type Reset = NonNullable<EntryOf<'start'>['resets']>[number];

/** The steps by which `undo` leads from the new game back through the earlier ones. `reset` ends the present game. */
function stepsBack(undoable: Step[], reset: Reset): Reset[] {
  const resets = undoable.flatMap(({ changes, reset: own }) => (own ? { changes, ...own } : []));
  const builds = undoable.flatMap(({ changes, reset: own }) => (own ? [] : [changes]));
  const last = resets.pop();
  const withLast = (more: Change[][]) => (last ? [{ ...last, changes: netChange([last.changes, ...more]) }] : []);
  // A starting world in which nothing was built is not worth a step.
  const steps = last && builds.length === 0 ? withLast([reset.changes]) : [...withLast(builds), reset];
  return [...resets, ...steps].filter(({ changes }) => changes.length > 0).slice(-MOST_RESETS);
}

export interface NewGame extends Pick<ResetOptions, 'name' | 'things'> {
  isUndoable?: boolean;
}

export async function beginWith(
  context: Context,
  blocks: Block[],
  { name, things, isUndoable }: NewGame,
): Promise<void> {
  const { body, journal, display } = context;
  await getReady(context);
  const { origin } = body.site;
  const { site } = body;
  const undoable = [...journal.history.builds.undoable];
  const thingsBefore = journal.history.dialog.things;
  const blockAt = (cell: Change['at']) => (site.isClassic && !colorOf(site.blockAt(cell)!) ? AIR : site.blockAt(cell)!);
  const before = isUndoable ? [...cellsOf(site.zone)].map((at) => ({ at, from: blockAt(at) })) : [];
  await stageZone(context, blocks);
  const changes = before
    .map(({ at, from }) => ({ at, from, to: blockAt(at) }))
    .filter(({ from, to }) => !isAsPlanned(from, to));
  const resets = isUndoable ? stepsBack(undoable, { changes, things: thingsBefore }) : [];
  const own = blocks.map((block): Block => [...cellOf(block), blockAt(cellOf(block))]);
  journal.beginGame({ origin, zone: site.zone });
  if (name || resets.length > 0 || own.length > 0) journal.write({ type: 'start', name, own, things, resets });
  display.clear();
}

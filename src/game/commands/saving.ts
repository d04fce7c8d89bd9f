// `save`, `load` and `clear`: the commands that treat all that is built in the zone as one.
import { InputError } from '../../../agent/input/errors.js';
import { nextThingId } from '../../../agent/program/context.js';
import { counted } from '../../../agent/world/describe.js';
import { type Block, cellOf } from '../../../agent/world/grid.js';
import { colorOf } from '../../minecraft/building/blocks.js';
import { checkFits } from '../../minecraft/building/schematics/read.js';
import { writeSchematic } from '../../minecraft/building/schematics/write.js';
import { carryOut } from '../building/consent.js';
import { changesToHold, ownBlocks } from '../building/staging.js';
import type { Context } from '../context.js';
import { prompt } from '../questions.js';

function thingsIn({ journal }: Context): number[] | undefined {
  const ids = journal.history.dialog.things.map(({ id }) => id);
  return ids.length > 0 ? ids : undefined;
}

export async function clear(context: Context): Promise<void> {
  const { body, reply } = context;
  const count = ownBlocks(context).length;
  const others = body.scanParts()!.built.length - count;
  if (count === 0)
    return reply(
      others > 0 ? "I have built nothing here, and leave other people's blocks alone." : 'The zone is empty already.',
    );
  const question = `Remove the ${counted(count, 'block')} ${others > 0 ? 'that I have placed ' : ''}in the zone?`;
  const plan = { purpose: 'command' as const, changes: changesToHold(context, []), gone: thingsIn(context) };
  return carryOut(context, plan, { question });
}

export async function save(context: Context, name: string | undefined, overwrite = false): Promise<void> {
  const { body, journal, saved, reply } = context;
  const { site } = body;
  const cells = body.scanParts()!.built.map(cellOf);
  if (cells.length === 0) return reply('There is nothing built in the zone to save.');
  if (!name) return prompt(context, 'What shall I call it?', { kind: 'name', verb: 'save' });
  if (saved.has(name) && !overwrite)
    return prompt(context, 'I have a build of that name. Replace it?', { kind: 'save', name });
  const blocks = cells.map((cell): Block => [...cell, site.blockAt(cell)!]);
  const file = saved.write(name, writeSchematic(blocks, site.zone, journal.history.dialog.things));
  reply(`Saved ${counted(blocks.length, 'block')} as ${file}.`);
}

export async function load(context: Context, name: string | undefined): Promise<void> {
  const { body, journal, saved, reply } = context;
  const { zone, isClassic } = body.site;
  if (!name && saved.names().length === 0) return reply(saved.summary());
  if (!name) return prompt(context, `Which one? ${saved.summary()}`, { kind: 'name', verb: 'load' });
  const build = saved.read(name);
  const sunk = Math.min(build.sunk ?? 0, -zone.min[1]);
  checkFits([build.size[0], build.size[1] - sunk, build.size[2]], zone);
  const blocks = build.blocks
    .map(([x, y, z, material]): Block => [x, y - sunk, z, material])
    .filter((block) => zone.contains(cellOf(block)) && (!isClassic || colorOf(block[3])));
  if (blocks.length === 0) {
    const palette = isClassic ? ' Here I use only wool, concrete and terracotta in six colours.' : '';
    throw new InputError(`That file holds no block that I can build with, so I have changed nothing.${palette}`);
  }
  const skipped = build.skipped.length + build.blocks.length - blocks.length;
  const note = skipped > 0 ? `Skipped ${counted(skipped, 'block')} that I do not build with.` : undefined;
  const changes = changesToHold(context, blocks);
  if (changes.length === 0) return reply('The zone holds that build already.');
  const standing = ownBlocks(context).length;
  const question = standing > 0 ? `Load it in place of the ${counted(standing, 'block')} in the zone?` : undefined;
  const firstId = nextThingId(journal.history.dialog.things);
  const things = isClassic ? undefined : build.things?.map((thing, index) => ({ ...thing, id: firstId + index }));
  return carryOut(context, { purpose: 'command', changes, note, things, gone: thingsIn(context) }, { question });
}

// The chat commands that wait their turn, because they change the zone or need it to stand still.

import type { Cell } from '../../../agent/world/cell.js';
import { listed } from '../../../agent/world/describe.js';
import { type Block, Grid } from '../../../agent/world/grid.js';
import { AIR, type Change, changesFor, colorOf, reversed } from '../../minecraft/building/blocks.js';
import { BuildError } from '../../minecraft/building/body.js';
import { checkFits, readSchematic } from '../../minecraft/building/schematics/read.js';
import { writeSchematic } from '../../minecraft/building/schematics/write.js';
import { construct, recover } from '../building/construction.js';
import type { Context } from '../context.js';
import type { Request } from '../hearing/request.js';
import { counted, positionText } from '../reports.js';

const YES = /^(y|yes|yeah|yep|ok|okay|sure|do it|go ahead)( please)?[.!]*$/i;
const NO = /^(n|no|nope|cancel|never ?mind)[.!]*$/i;
const ANSWER_WITHIN_MS = 120_000;

/** The changes that make the zone hold exactly `blocks`. */
export function changesTo({ body }: Context, blocks: Block[]): Change[] {
  const actions = new Grid(body.scan()).changeTo(new Grid(blocks));
  return changesFor(actions, (cell) => body.site.blockAt(cell)!, body.settings.material);
}

export class Commands {
  /** For each architect, what their "yes" would set off. */
  readonly #offers = new Map<string, { run(context: Context): Promise<void>; until: number }>();

  /** Whether the request is a command, or the answer to a command's question. Any other line withdraws that question. */
  claims({ architect, command, text, proposal }: Request): boolean {
    const isOpen = performance.now() < (this.#offers.get(architect)?.until ?? 0);
    if (!command && isOpen && !proposal && (YES.test(text) || NO.test(text))) return true;
    this.#offers.delete(architect);
    return command !== undefined;
  }

  withdrawOffers(): void {
    this.#offers.clear();
  }

  async run(context: Context, { command, text, feet }: Request): Promise<void> {
    const offer = this.#offers.get(context.architect);
    this.#offers.delete(context.architect);
    if (command?.verb === 'zone here') return this.#moveZone(context, feet);
    if (!command && !YES.test(text)) return context.reply('Left as it is.');
    await recover(context);
    await context.body.prepare(context.signal);
    if (command?.verb === 'undo' || command?.verb === 'redo') return this.#takeBack(context, command.verb);
    if (command?.verb === 'clear') return this.#clear(context);
    if (command?.verb === 'save') return this.#save(context, command.name);
    if (command?.verb === 'load') return this.#load(context, command.name);
    return offer?.run(context);
  }

  #offer(context: Context, question: string, run: (context: Context) => Promise<void>): void {
    this.#offers.set(context.architect, { run, until: performance.now() + ANSWER_WITHIN_MS });
    context.reply(`${question} Say yes or no.`);
  }

  async #takeBack(context: Context, verb: 'undo' | 'redo'): Promise<void> {
    const { undoable, redoable } = context.journal.history;
    const turn = (verb === 'undo' ? undoable : redoable).at(-1);
    return turn ? construct(context, verb, reversed(turn)) : context.reply(`There is nothing to ${verb}.`);
  }

  #clear(context: Context): void {
    const count = context.body.scan()!.length;
    if (count === 0) context.reply('The zone is empty already.');
    else
      this.#offer(context, `Remove the ${counted(count, 'block')} in the zone?`, (next) =>
        construct(next, 'command', changesTo(next, [])),
      );
  }

  async #save(context: Context, name: string | undefined): Promise<void> {
    const save = async ({ body, reply }: Context) => {
      const file = context.saved.write(
        name,
        writeSchematic(
          body.scan()!.map(([x, y, z]): Block => [x, y, z, body.site.blockAt([x, y, z])!]),
          body.site.zone,
        ),
      );
      reply(`Saved ${counted(body.scan()!.length, 'block')} as ${file}.`);
    };
    return context.saved.has(name)
      ? this.#offer(context, 'I have a build of that name. Replace it?', save)
      : save(context);
  }

  #load(context: Context, name: string | undefined): Promise<void> {
    const file = readSchematic(context.saved.read(name));
    checkFits(file.size, context.body.site.zone);
    const blocks = file.blocks.flatMap(([x, y, z, name]) => (colorOf(name) ? [{ at: [x, y, z] as Cell, name }] : []));
    const skipped = file.skipped.length + file.blocks.length - blocks.length;
    const names = new Map(blocks.map((block) => [String(block.at), block.name]));
    const changes = changesTo(
      context,
      blocks.map((block): Block => [...block.at, colorOf(block.name)!]),
    );
    const note = skipped > 0 ? `Skipped ${counted(skipped, 'block')} that I do not build with.` : undefined;
    return construct(
      context,
      'command',
      changes.map((change) => ({ ...change, to: names.get(String(change.at)) ?? AIR })),
      async (build) => ({ failures: await build.run(), note }),
    );
  }

  async #moveZone(context: Context, origin: Cell | undefined): Promise<void> {
    const { body, journal } = context;
    if (!origin) return context.reply('I cannot see where you stand. Say that in the game, near me.');
    // An old zone that is out of reach must not keep Mason from a new one.
    await recover(context).catch((error) => error instanceof BuildError || Promise.reject(error));
    await body.stopResting();
    journal.beginGame(origin);
    body.moveTo(origin);
    body.zoneWorld = undefined;
    this.withdrawOffers();
    await body.prepare(context.signal);
    const faults = body.site.faults();
    const verdict = faults.length > 0 ? ` It is a poor place: ${listed(faults)}.` : '';
    context.reply(`The zone is now centred on ${positionText(origin)}, and the old build stays.${verdict}`);
  }
}

// The chat commands that wait their turn, because they change the zone or need it to stand still.

import type { Cell } from '../../agent/world/cell.js';
import { listed } from '../../agent/world/describe.js';
import { type Block, Grid } from '../../agent/world/grid.js';
import { AIR, type Change, changesFor, colorOf, reversed } from '../minecraft/building/blocks.js';
import { Hindrance } from '../minecraft/building/body.js';
import { readSchematic, writeSchematic } from '../minecraft/building/schematic.js';
import { Zone } from '../minecraft/building/zone.js';
import { buildOpenWork, construct, recover } from './construction.js';
import type { Job } from './job.js';
import { counted, positionText } from './reports.js';
import type { Request } from './request.js';
import type { SavedBuilds } from './saved-builds.js';

const YES = /^(y|yes|yeah|yep|ok|okay|sure|do it|go ahead)( please)?[.!]*$/i;
const NO = /^(n|no|nope|cancel|never ?mind)[.!]*$/i;
const ANSWER_WITHIN_MS = 120_000;

/** The changes that make the zone hold exactly `blocks`. */
export function changesTo({ body }: Job, blocks: Block[]): Change[] {
  const actions = new Grid(body.scan()).changeTo(new Grid(blocks));
  return changesFor(actions, (cell) => body.zone.nameAt(cell)!, body.settings.material);
}

export class Commands {
  readonly #saved: SavedBuilds;
  /** For each architect, what their "yes" would set off. */
  readonly #offers = new Map<string, { run(job: Job): Promise<void>; until: number }>();

  constructor(saved: SavedBuilds) {
    this.#saved = saved;
  }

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

  async run(job: Job, { command, text, stands }: Request): Promise<void> {
    const offer = this.#offers.get(job.architect);
    this.#offers.delete(job.architect);
    if (command?.verb === 'zone here') return this.#moveZone(job, stands);
    if (!command && !YES.test(text)) return job.reply('Left as it is.');
    await recover(job);
    await job.body.prepare(job.signal);
    if (command?.verb === 'undo' || command?.verb === 'redo') return this.#takeBack(job, command.verb);
    if (command?.verb === 'clear') return this.#clear(job);
    if (command?.verb === 'save') return this.#save(job, command.name);
    if (command?.verb === 'load') return this.#load(job, command.name);
    return offer?.run(job);
  }

  #offer(job: Job, question: string, run: (job: Job) => Promise<void>): void {
    this.#offers.set(job.architect, { run, until: performance.now() + ANSWER_WITHIN_MS });
    job.reply(`${question} Say yes or no.`);
  }

  async #takeBack(job: Job, verb: 'undo' | 'redo'): Promise<void> {
    const { undoable, redoable } = job.journal.history;
    const turn = (verb === 'undo' ? undoable : redoable).at(-1);
    return turn ? construct(job, verb, reversed(turn)) : job.reply(`There is nothing to ${verb}.`);
  }

  #clear(job: Job): void {
    const count = job.body.scan()!.length;
    if (count === 0) job.reply('The zone is empty already.');
    else
      this.#offer(job, `Remove the ${counted(count, 'block')} in the zone?`, (next) =>
        construct(next, 'command', changesTo(next, [])),
      );
  }

  async #save(job: Job, name: string | undefined): Promise<void> {
    const save = async ({ body, reply }: Job) => {
      const file = this.#saved.write(name, await writeSchematic((cell) => body.zone.nameAt(cell)!));
      reply(`Saved ${counted(body.scan()!.length, 'block')} as ${file}.`);
    };
    return this.#saved.has(name) ? this.#offer(job, 'I have a build of that name. Replace it?', save) : save(job);
  }

  #load(job: Job, name: string | undefined): Promise<void> {
    const { blocks, skipped } = readSchematic(this.#saved.read(name));
    const names = new Map(blocks.map((block) => [String(block.at), block.name]));
    const changes = changesTo(
      job,
      blocks.map((block): Block => [...block.at, colorOf(block.name)!]),
    );
    const note = skipped > 0 ? `Skipped ${counted(skipped, 'block')} that I do not build with.` : undefined;
    return construct(
      job,
      'command',
      changes.map((change) => ({ ...change, to: names.get(String(change.at)) ?? AIR })),
      async () => ({ failures: await buildOpenWork(job), note }),
    );
  }

  async #moveZone(job: Job, origin: Cell | undefined): Promise<void> {
    const { body, journal } = job;
    if (!origin) return job.reply('I cannot see where you stand. Say that in the game, near me.');
    // An old zone that is out of reach must not keep Mason from a new one.
    await recover(job).catch((error) => error instanceof Hindrance || Promise.reject(error));
    await body.stopResting();
    journal.beginGame(origin);
    body.zone = new Zone(body.bot, origin);
    body.zoneWorld = undefined;
    this.withdrawOffers();
    await body.prepare(job.signal);
    const faults = body.zone.faults();
    const verdict = faults.length > 0 ? ` It is a poor place: ${listed(faults)}.` : '';
    job.reply(`The zone is now centred on ${positionText(origin)}, and the old build stays.${verdict}`);
  }
}

import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checked } from '../../agent/dialog/parse-turn.js';
import { InputError, messageOf } from '../../agent/input/errors.js';
import type { Cell } from '../../agent/world/cell.js';
import { CLASSIC_ZONE } from '../../agent/world/classic.js';
import { toVersion1 } from '../../agent/world/version-1.js';
import { Zone } from '../../agent/world/zone.js';
import { carriedOver, overlap } from './carry-over.js';
import { type Entry, type EntrySchema, entrySchema, type Header, zoneOf } from './entries.js';
import { History } from './history.js';
import { JournalFile } from './journal-file.js';
import { type JournalGame, readGames } from './read-journal.js';

const FILE_NAME = /^game-(\d+)\.jsonl$/;
/** How far back a new zone looks for what Mason has built there. */
const MOST_EARLIER_GAMES = 100;

export interface Place {
  /** Undefined until an architect says where the zone is. */
  origin?: Cell;
  /** The classic one, unless given. */
  zone?: Zone;
}

const isSameShape = (a: Zone, b: Zone) =>
  (a === CLASSIC_ZONE) === (b === CLASSIC_ZONE) && String(a.size) === String(b.size);

function historyOf({ header, entries }: JournalGame): History {
  const history = new History(header);
  for (const entry of entries) history.apply(entry);
  return history;
}

/** Keeps a game's history, and appends each entry to the game's file before it takes effect. */
export class Journal {
  history!: History;
  /** Whether nothing has happened in this game yet. */
  isBlank = true;
  readonly #folder: string | undefined;
  #file: JournalFile | undefined;
  #schema!: EntrySchema;
  #number = 0;

  /**
   * Takes up the latest game in `folder`, or begins one at `place`. If that game's zone has another size, the next
   * begins where it was. Without a folder, nothing is written.
   */
  constructor({ origin, zone = CLASSIC_ZONE }: Place, folder?: string) {
    this.#folder = folder;
    try {
      if (!this.#resume()) this.beginGame({ origin, zone });
      else if (!isSameShape(this.history.zone, zone)) {
        const { isPlaced, origin: centre, zone: old } = this.history;
        const resized = zone.ground && old.ground ? new Zone(zone.size, old.ground) : zone;
        this.moveGame({ origin: isPlaced ? centre : origin, zone: resized });
      }
    } catch (cause) {
      if (cause instanceof InputError) throw cause;
      throw this.#cannotWrite(cause);
    }
  }

  get file(): string | undefined {
    return this.#file?.path;
  }

  beginGame({ origin, zone = CLASSIC_ZONE }: Place): void {
    const before: History | undefined = this.history;
    const isSame = before?.isPlaced && isSameShape(before.zone, zone) && before.zone.ground === zone.ground;
    if (this.isBlank && isSame && String(origin) === String(before.origin)) return;
    const header: Header = {
      type: 'journal',
      version: zone === CLASSIC_ZONE ? 1 : 2,
      origin: origin ?? [0, 0, 0],
      ...(zone !== CLASSIC_ZONE && { zone: zone.size, ground: zone.ground }),
      ...(!origin && { unplaced: true }),
      ...(before?.trusted.size && { trusted: [...before.trusted] }),
    };
    const file = this.#fileOf(++this.#number);
    this.#append(file, header);
    this.#open(file, header);
  }

  /** Begins a game in another zone of the same world, where what Mason has built is still its own. */
  moveGame({ origin, zone = CLASSIC_ZONE }: Place): void {
    const site = origin && zone !== CLASSIC_ZONE && { origin, zone };
    const start = site && carriedOver(this.#gamesAt(site), site);
    this.beginGame({ origin, zone });
    if (start && start.own.length > 0) this.write({ type: 'start', ...start });
  }

  /** Latest first. */
  #gamesAt(site: Required<Place>): History[] {
    const games = this.history.isPlaced && overlap(this.history, site) ? [this.history] : [];
    const isAtSite = (header: Header) => !header.unplaced && overlap({ ...header, zone: zoneOf(header) }, site);
    for (let back = 1; this.#folder && back < Math.min(this.#number, MOST_EARLIER_GAMES); back++)
      try {
        const { path } = this.#fileOf(this.#number - back)!;
        const text = readFileSync(path, 'utf8');
        if (isAtSite(readGames(text.split('\n', 1)[0]!, path)[0]!.header))
          games.push(historyOf(readGames(text, path).at(-1)!));
      } catch {
        // The blocks of a game that is gone or damaged count as other people's, so Mason asks before it changes them.
      }
    return games;
  }

  write(entry: Entry): void {
    // An entry that could not be read back would keep the bot from starting again.
    const stored = this.history.zone === CLASSIC_ZONE ? toVersion1(entry) : entry;
    checked(this.#schema, stored);
    this.#append(this.#file, stored);
    this.history.apply(entry);
    this.isBlank = false;
  }

  /** For what must take effect even when it cannot be kept, such as the chat line that says so. */
  writeIfPossible(entry: Entry): void {
    try {
      this.write(entry);
    } catch {
      this.history.apply(entry);
    }
  }

  #append(file: JournalFile | undefined, entry: object): void {
    try {
      file?.append(JSON.stringify({ ...entry, time: new Date() }));
    } catch (cause) {
      throw this.#cannotWrite(cause);
    }
  }

  /** Once the game runs, this goes to the chat, where a path does not belong. */
  #cannotWrite(cause: unknown): InputError {
    const { code } = cause as NodeJS.ErrnoException;
    const why = code === 'ENOSPC' ? 'the disk is full' : (code ?? messageOf(cause));
    const fix = 'make room, or set ASKMASON_HOME to a folder that you can write';
    const message = this.history
      ? `I cannot write my journal (${why}), so I build nothing until I can.`
      : `Cannot keep a journal in ${this.#folder} (${why}); ${fix}`;
    return new InputError(message, { cause });
  }

  #fileOf(number: number): JournalFile | undefined {
    const name = `game-${String(number).padStart(4, '0')}.jsonl`;
    return this.#folder ? new JournalFile(join(this.#folder, name)) : undefined;
  }

  #open(file: JournalFile | undefined, header: Header, entries: Entry[] = []): void {
    this.#file = file;
    this.history = historyOf({ header, entries });
    this.#schema = entrySchema(this.history.zone);
    this.isBlank = entries.length === 0;
  }

  #resume(): boolean {
    if (!this.#folder) return false;
    mkdirSync(this.#folder, { recursive: true });
    const numbers = readdirSync(this.#folder).flatMap((name) => Number(FILE_NAME.exec(name)?.[1] ?? 0) || []);
    for (const number of numbers.sort((a, b) => b - a)) {
      this.#number ||= number;
      const file = this.#fileOf(number)!;
      const text = file.read();
      // A game whose first line was never written did not begin.
      if (!text.trim()) continue;
      const { header, entries } = readGames(text, file.path).at(-1)!;
      this.#open(file, header, entries);
      return true;
    }
    return false;
  }
}

import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Agent } from '../../agent/dialog/decision.js';
import { InputError, messageOf } from '../../agent/input/errors.js';
import { readText } from '../../agent/input/text-file.js';
import { journalRecordings } from './journal-games.js';
import type { Recording, Warn } from './recording.js';
import { Replay, type Summary } from './replay.js';
import { allLines, recordedMove } from './transcript.js';

export interface LibrarySettings {
  agent: Agent;
  recordings: Recording[];
  freeRun?: boolean;
  /** Their games are listed first, the latest on top, and are read again as they grow. */
  journalFolders?: string[];
  warn?: Warn;
}

/** The decisions of this many games are kept. Of the others, only the summary is. */
const MOST_REPLAYS = 8;

/** The games that can be explored, by name. The page and `--live` share it, so they show the same decisions. */
export class Library {
  readonly freeRun: boolean;
  readonly #settings: LibrarySettings;
  readonly #journals = new Map<string, { size: number; games: Recording[] }>();
  /** The most recently used last. */
  readonly #replays = new Map<Recording, Replay>();
  readonly #summaries = new WeakMap<Recording, Summary>();
  #games = new Map<string, Recording>();

  constructor(settings: LibrarySettings) {
    this.#settings = settings;
    this.freeRun = settings.freeRun ?? false;
    this.list();
  }

  /** Takes in new journals. Games that share a name are numbered. */
  list(): Map<string, Recording> {
    const { recordings, journalFolders = [] } = this.#settings;
    this.#games = new Map();
    for (const game of [...journalFolders.flatMap((folder) => this.#journalGames(folder)), ...recordings]) {
      let name = game.name;
      for (let copy = 2; this.#games.has(name); copy++) name = `${game.name} (${copy})`;
      this.#games.set(name, game);
    }
    return this.#games;
  }

  /** The games whose name or dialog holds these words, whatever their case. */
  search(words: string): string[] {
    const wanted = words.toLowerCase();
    const holds = (text?: string) => text?.toLowerCase().includes(wanted);
    const says = (game: Recording) =>
      allLines(game).some(({ text }) => holds(text)) ||
      game.turns.some((turn) => holds(recordedMove(game, turn)?.question));
    return [...this.#games].filter(([name, game]) => holds(name) || says(game)).map(([name]) => name);
  }

  replay(name: string): Replay {
    const recording = this.#games.get(name);
    if (!recording) throw new InputError('There is no such game.');
    const replay =
      this.#replays.get(recording) ??
      new Replay(recording, this.#settings.agent, { freeRun: this.freeRun, explain: true });
    this.#replays.delete(recording);
    this.#replays.set(recording, replay);
    if (this.#replays.size > MOST_REPLAYS) this.#replays.delete(this.#replays.keys().next().value!);
    return replay;
  }

  knownSummary(recording: Recording): Summary | undefined {
    return this.#summaries.get(recording);
  }

  async summary(name: string): Promise<Summary> {
    const replay = this.replay(name);
    const summary = this.knownSummary(replay.recording) ?? (await replay.summary());
    this.#summaries.set(replay.recording, summary);
    return summary;
  }

  #journalGames(folder: string): Recording[] {
    const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.jsonl')) : [];
    return names
      .sort()
      .reverse()
      .flatMap((name) => {
        const path = join(folder, name);
        const size = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
        if (this.#journals.get(path)?.size !== size)
          this.#journals.set(path, {
            size,
            games: this.#read(path, `${basename(folder)}/${basename(name, '.jsonl')}`),
          });
        return this.#journals.get(path)!.games;
      });
  }

  #read(path: string, name: string): Recording[] {
    try {
      return journalRecordings(readText(path), name).filter(({ turns }) => turns.length > 0);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.#settings.warn?.(`skipped ${path}: ${messageOf(error)}`);
      return [];
    }
  }
}

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { InputError } from '../../agent/input/errors.js';
import { exportGames } from '../collect/export.js';
import { Pool, type Structure } from '../collect/pool.js';
import { startCollecting } from '../collect/server.js';
import { Store } from '../collect/store.js';
import { homePath } from '../home.js';
import { readTargets } from '../lab/corpora/targets.js';
import { packagePath } from '../package-path.js';
import { type Session, withShutdown } from '../shutdown.js';
import { readWorlds, startingWorlds } from '../web/worlds.js';
import { type AgentOptions, addAgentOptions, openAgent } from './agent-options.js';
import { addDataOption, type DataOptions, dataFolder } from './data-option.js';
import { addPageOptions, type PageOptions, pageSettings } from './page-options.js';

interface CollectOptions extends AgentOptions, DataOptions, PageOptions {
  db?: string;
  targets?: string;
  starts?: string;
  turnMinutes: string;
  mason?: boolean;
}

const DB_OPTION = ['--db <file>', "the SQLite file (default: collect.sqlite in askmason's data folder)"] as const;

const databasePath = (db?: string): string => db || homePath('collect.sqlite');

function targetsOf(options: CollectOptions): Structure[] {
  const { targets = packagePath('worlds/targets.json') } = options;
  const structures = targets === 'mdc' ? readTargets(dataFolder(options)) : readWorlds(targets);
  const empty = structures.find(({ blocks }) => blocks.length === 0);
  if (empty) throw new InputError(`${targets}: the target "${empty.name}" has no blocks; give it some, or remove it`);
  return structures;
}

async function collect(options: CollectOptions, { keep, interrupted }: Session): Promise<void> {
  const settings = pageSettings(options);
  const turnMinutes = Number(options.turnMinutes);
  if (!Number.isInteger(turnMinutes) || turnMinutes < 1 || turnMinutes > 1440)
    throw new InputError(`--turn-minutes is "${options.turnMinutes}"; give a whole number from 1 to 1440`);
  const targets = targetsOf(options);
  const starts = options.starts ? readWorlds(options.starts) : startingWorlds();
  const path = databasePath(options.db);

  const store = keep(new Store(path));
  const mason = options.mason ? keep(await openAgent(options)) : undefined;
  const { url } = keep(await startCollecting(new Pool(store, { targets, starts, turnMinutes, mason }), settings));
  console.log(`
  Try it            ${url}
  Multi-turn task   ${url}?mode=multi&worker=WORKER_ID
  Single-turn task  ${url}?mode=single&worker=WORKER_ID

Every move is saved in ${path}. Ctrl-C stops.`);
  await interrupted;
}

function exportCollection(folder: string, db?: string): void {
  const path = databasePath(db);
  if (!existsSync(path)) throw new InputError(`${path} does not exist; run "askmason collect" first, or give --db`);
  const store = new Store(path);
  try {
    const { games, turns, igluRows, codes } = exportGames(store.games(), folder);
    console.log(
      [
        `${join(folder, 'turns.jsonl')}: ${counted(turns, 'turn')} of ${counted(games, 'game')}`,
        `${join(folder, 'games.json')}: every move of every game, with its target`,
        `${join(folder, 'iglu')}: ${counted(igluRows, 'instruction')} that a person responded to`,
        `${join(folder, 'codes.csv')}: ${counted(codes, 'completion code')}, with worker ids`,
      ].join('\n'),
    );
  } finally {
    store.close();
  }
}

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

export function register(program: Command): void {
  const command = program
    .command('collect')
    .description('collect new dialogs from people, through task links')
    .option(...DB_OPTION)
    .option('--targets <file>', 'world file of what multi-turn games build, or "mdc" for that corpus\'s structures')
    .option('--starts <file>', 'world file of what single-turn games start from')
    .option('--turn-minutes <n>', 'how long a worker may keep a turn', '15')
    .option('--mason', "Mason takes the builder's role");
  addAgentOptions(addDataOption(addPageOptions(command, 3008))).action((options: CollectOptions) =>
    withShutdown((session) => collect(options, session)),
  );

  command
    .command('export')
    .description("write what was collected in our turn format and in IGLU's")
    .argument('<dir>', 'a new or empty folder, or that of an earlier export')
    .option(...DB_OPTION)
    .action((folder: string, { db }: { db?: string }) => exportCollection(folder, db ?? command.opts().db));
}

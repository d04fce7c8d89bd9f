import type { Command } from 'commander';
import { InputError } from '../../agent/input/errors.js';
import { listed } from '../../agent/world/describe.js';
import { seatsOf } from '../game/classroom.js';
import { positionText } from '../game/reports/words.js';
import { type RunningGame, startGame } from '../game/start-game.js';
import { homePath } from '../home.js';
import { plainText } from '../minecraft/chat/plain-text.js';
import { type Session, withShutdown } from '../shutdown.js';
import { startPage } from '../web/page.js';
import { type AgentOptions, addAgentOptions, openAgent } from './agent-options.js';
import { addJoinOptions, joinSettings } from './join-settings.js';
import { addPageOptions, type PageOptions, pageSettings } from './page-options.js';

type JoinOptions = AgentOptions & PageOptions & Parameters<typeof joinSettings>[0] & { viewer?: boolean };

export function register(program: Command): void {
  const command = program.command('join').description('put Mason on a Minecraft server of your own');
  addJoinOptions(command).option('--viewer', 'also serve the page, for the first zone');
  addAgentOptions(addPageOptions(command)).action((options: JoinOptions) =>
    withShutdown((session) => join(options, session)),
  );
}

async function join(options: JoinOptions, { keep, signal, interrupted }: Session): Promise<void> {
  const {
    host,
    port,
    username: name,
    auth,
    version,
    loginLine,
    zone,
    zones,
    architect,
    anyone,
    ...building
  } = joinSettings(options);
  if (zones > 1 && auth !== 'offline') throw new InputError('--zones needs a name for each bot, and so --auth offline');
  const page = pageSettings(options);
  const agent = keep(await openAgent(options));
  const running: RunningGame[] = [];
  for (const { username, origin } of seatsOf({ username: name, origin: zone }, zones)) {
    // Mason's lines can echo a player's, which must not reach the terminal with control characters in them.
    const log = (line: string) => console.log(plainText(zones > 1 ? `[${username}] ${line}` : line));
    const place = [host, port, username, ...origin].join('_').replace(/[^\w.-]/g, '-');
    const server = { host, port, username, auth, version, tokenFolder: homePath('tokens'), loginLine, onNotice: log };
    const architects = anyone ? ('anyone' as const) : architect;
    const settings = { ...building, agent, origin, architects, journalFolder: homePath('journals', place), log };
    running.push(keep(await startGame(server, settings, signal)));

    const { game } = running.at(-1)!;
    const centre = game.state().origin;
    const moved = String(centre) === String(origin) ? '' : ', where "zone here" put it';
    log(`${game.bot?.username ?? username} has joined ${host}:${port} (Minecraft ${game.bot?.version ?? version}).`);
    log(`It obeys ${anyone ? 'everyone' : listed(architect)}. The zone is centred on ${positionText(centre)}${moved}.`);
    log(`Journal: ${game.journal.file}`);
  }
  if (options.viewer) console.log(`Page: ${keep(await startPage({ game: running[0]!.game, agent, ...page })).url}`);

  // One bot that is sent away does not end the others' games.
  let left = running.length;
  const endings = running.map(({ ended }) =>
    ended.catch((error: Error) => {
      if (--left === 0) throw error;
      console.error(`askmason: ${plainText(error.message)}`);
    }),
  );
  await Promise.race([interrupted, Promise.all(endings)]);
}

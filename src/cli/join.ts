import type { Command } from 'commander';
import { InputError } from '../../agent/input/errors.js';
import type { Cell } from '../../agent/world/cell.js';
import { listed } from '../../agent/world/describe.js';
import { zoneSizeFor } from '../game/choose-world.js';
import { type Seat, seatsOf } from '../game/classroom.js';
import { positionText } from '../game/reports/words.js';
import { type RunningGame, startGame } from '../game/start-game.js';
import { homePath } from '../home.js';
import { plainText } from '../minecraft/chat/plain-text.js';
import { type Session, withShutdown } from '../shutdown.js';
import { startPage } from '../web/page.js';
import { type AgentOptions, addAgentOptions, openAgent } from './agent-options.js';
import { addJoinOptions, type JoinSettings, joinSettings } from './join-settings.js';
import { addPageOptions, type PageOptions, pageSettings } from './page-options.js';

type JoinOptions = AgentOptions & PageOptions & Parameters<typeof joinSettings>[0] & { viewer?: boolean };

export function register(program: Command): void {
  const command = program.command('join').description('put Mason on a Minecraft server of your own');
  addJoinOptions(command).option('--viewer', 'also serve the page, for the first zone');
  addAgentOptions(addPageOptions(command)).action((options: JoinOptions) =>
    withShutdown((session) => join(options, session)),
  );
}

/** The folder's name is how a game is found again. A classic game with `--zone` has the name that the first release gave it. */
function journalFolderOf(
  { host, port }: JoinSettings,
  { username, origin }: Seat<Cell | undefined>,
  size?: Cell,
): string {
  const parts = [host, port, username, ...(origin ?? []), ...(size ? ['open'] : [])];
  return homePath('journals', parts.join('_').replace(/[^\w.-]/g, '-'));
}

function zoneLine({ game }: RunningGame, given?: Cell): string {
  const { isPlaced, origin, zone } = game.state();
  if (!isPlaced) return `Say "${game.bot?.username ?? 'Mason'}, come here" in the game, where it should build.`;
  const moved = String(origin) === String(given) ? '' : ', where an architect put it';
  return `The zone is ${zone.join(' x ')}, centred on ${positionText(origin)}${moved}.`;
}

async function join(options: JoinOptions, { keep, signal, interrupted }: Session): Promise<void> {
  const settings = joinSettings(options);
  const { host, port, auth, version, loginLine, zones, anyone, material, place, chatPattern } = settings;
  if (zones > 1 && auth !== 'offline') throw new InputError('--zones needs a name for each bot, and so --auth offline');
  const page = pageSettings(options);
  const agent = keep(await openAgent(options));
  const { size, note } = zoneSizeFor(agent, { origin: settings.zone, size: settings.size });
  if (note) console.log(note);
  const architects = anyone ? ('anyone' as const) : settings.architect;
  const running: RunningGame[] = [];
  for (const seat of seatsOf({ username: settings.username, origin: settings.zone }, zones, size)) {
    const { username, origin } = seat;
    // Mason's lines can echo a player's, which must not reach the terminal with control characters in them.
    const log = (line: string) => console.log(plainText(zones > 1 ? `[${username}] ${line}` : line));
    const server = { host, port, username, auth, version, tokenFolder: homePath('tokens'), loginLine, onNotice: log };
    const journalFolder = journalFolderOf(settings, seat, size);
    const rules = { agent, origin, size, architects, material, place, chatPattern, journalFolder, log };
    const started = keep(await startGame(server, rules, signal));
    running.push(started);

    const { game } = started;
    log(`${game.bot?.username ?? username} has joined ${host}:${port} (Minecraft ${game.bot?.version ?? version}).`);
    log(`It obeys ${anyone ? 'everyone' : listed(settings.architect)}. ${zoneLine(started, origin)}`);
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

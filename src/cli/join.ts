import type { Command } from 'commander';
import { listed } from '../../agent/describe.js';
import { homePath } from '../game/home.js';
import { positionText } from '../game/reports.js';
import { startGame } from '../game/start-game.js';
import { plainText } from '../minecraft/plain-text.js';
import { startPage } from '../web/page.js';
import { type AgentOptions, addAgentOptions, openAgent } from './agent-options.js';
import { addJoinOptions, joinSettings } from './join-settings.js';
import { addPageOptions, type PageOptions, pageSettings } from './page-options.js';
import { type Session, withShutdown } from './shutdown.js';

type JoinOptions = AgentOptions & PageOptions & Parameters<typeof joinSettings>[0] & { viewer?: boolean };

export function register(program: Command): void {
  const command = program.command('join').description('put Mason on a Minecraft server of your own');
  addJoinOptions(command).option('--viewer', 'also serve the page');
  addAgentOptions(addPageOptions(command)).action((options: JoinOptions) =>
    withShutdown((session) => join(options, session)),
  );
}

async function join(options: JoinOptions, { keep, signal, interrupted }: Session): Promise<void> {
  const { host, port, username, auth, version, zone, architect, anyone, ...building } = joinSettings(options);
  const page = pageSettings(options);
  // Mason's lines can echo a player's, which must not reach the terminal with control characters in them.
  const log = (line: string) => console.log(plainText(line));
  const agent = keep(await openAgent(options));
  const place = [host, port, username, ...zone].join('_').replace(/[^\w.-]/g, '-');
  const { game, ended } = keep(
    await startGame(
      { host, port, username, auth, version, tokenFolder: homePath('tokens'), onSignIn: log },
      {
        ...building,
        agent,
        origin: zone,
        architects: anyone ? 'anyone' : architect,
        journalFolder: homePath('journals', place),
        log,
      },
      signal,
    ),
  );

  const { origin } = game.state();
  const moved = String(origin) === String(zone) ? '' : ', where "zone here" put it';
  log(`${game.bot?.username ?? username} has joined ${host}:${port} (Minecraft ${game.bot?.version ?? version}).`);
  log(`It obeys ${anyone ? 'everyone' : listed(architect)}. The zone is centred on ${positionText(origin)}${moved}.`);
  log(`Journal: ${game.journal.file}`);
  if (options.viewer) log(`Page: ${keep(await startPage({ game, agent, ...page })).url}`);
  await Promise.race([interrupted, ended]);
}

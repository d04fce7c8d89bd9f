import { existsSync } from 'node:fs';
import { type Command, Option } from 'commander';
import type { Agent } from '../../agent/dialog/decision.js';
import { InputError } from '../../agent/input/errors.js';
import type { Cell } from '../../agent/world/cell.js';
import { CLASSIC_ONLY, kindsOf, parseSize, zoneSizeFor } from '../game/choose-world.js';
import { filesOf, keepChoices, lockDataFolder, readChoices } from '../game/demo/data-folder.js';
import { type RunningWorld, TwoWorlds } from '../game/demo/two-worlds.js';
import type { WorldKind } from '../game/live-game.js';
import { startGame } from '../game/start-game.js';
import type { EmbeddedServer } from '../server/embedded.js';
import { type Session, withShutdown } from '../shutdown.js';
import { startPage } from '../web/page.js';
import { startingWorlds } from '../web/worlds.js';
import { type AgentOptions, addAgentOptions, openAgent } from './agent-options.js';
import { addPageOptions, type PageOptions, pageSettings } from './page-options.js';
import { addServerOptions, closeServer, type ServerOptions, startServer } from './server-options.js';

interface DemoOptions extends AgentOptions, PageOptions, ServerOptions {
  world?: WorldKind;
  size?: Cell;
  place: 'hand' | 'commands' | 'auto';
}

const MINECRAFT_PORT = 25_565;
const FIRST_WORLDS = { classic: 'one-blue-block', open: 'meadow' };
const FIRST_LINES = { classic: 'put three red blocks on top of the blue block', open: 'build me a small oak cottage' };
const CLASSIC_IS_KEPT =
  'This is the open world. Your earlier build is in the classic one: choose that on the page, or start with --world classic.';

export function register(program: Command): void {
  const command = program
    .command('demo')
    .description('play with Mason on an embedded server, from a page or a Minecraft client')
    .addOption(
      new Option('--world <kind>', 'any block, or six colours in 11x9x11 (default: as last chosen, or open)').choices([
        'open',
        'classic',
      ]),
    )
    .option('--size <WxHxD>', "the size of the open world's zone (default: as last given, or 33x32x33)", parseSize)
    .addOption(
      new Option('--place <how>', 'auto builds by hand what takes under 45 seconds')
        .choices(['auto', 'hand', 'commands'])
        .default('auto'),
    );
  addAgentOptions(addPageOptions(addServerOptions(command, MINECRAFT_PORT))).action((options: DemoOptions) =>
    withShutdown((session) => demo(options, session)),
  );
}

function firstKind({ world, size }: DemoOptions, agent: Agent): WorldKind {
  if (world === 'classic' && size) throw new InputError('--size is for the open world; leave out --world classic');
  if (kindsOf(agent).includes('open')) return world ?? (size ? 'open' : readChoices().world) ?? 'open';
  if (world === 'open') throw new InputError('This agent knows only the classic world; leave out --world open');
  if (!world) console.log(CLASSIC_ONLY);
  return 'classic';
}

/** Starts the server and Mason. A world that has no file yet begins as the page's first starting world. */
async function startWorld(
  kind: WorldKind,
  options: DemoOptions,
  agent: Agent,
  signal: AbortSignal,
): Promise<RunningWorld & { server: EmbeddedServer }> {
  const { worldFile, journalFolder } = filesOf(kind);
  const size = kind === 'open' ? zoneSizeFor(agent, { size: options.size ?? readChoices().size }).size : undefined;
  const hasWorld = existsSync(worldFile);
  const isMovingOn = kind === 'open' && !existsSync(journalFolder) && existsSync(filesOf('classic').worldFile);
  let announce: ((line: string) => void) | undefined;
  const server = await startServer(options, { worldFile, size, onWarning: (line) => announce?.(line) });
  const { host, port, version, origin } = server;
  const running = await startGame(
    { host, port, version, username: 'Mason' },
    {
      agent,
      origin,
      size,
      place: options.place,
      architects: 'anyone',
      journalFolder,
      stage: (blocks, at, zone) => server.stage(blocks, at, zone),
      onSpawn: options.place === 'hand' ? undefined : (name) => server.call('makeOperator', name),
    },
    signal,
  ).catch(async (error) => {
    await server.close();
    throw error;
  });
  const { game } = running;
  announce = (line) => game.announce(line);
  const close = () => running.close().then(() => closeServer(server));
  try {
    const name = FIRST_WORLDS[kind];
    const blocks = startingWorlds().find((world) => world.name === name)?.blocks ?? [];
    // A world in which nothing has been built has no file either.
    if (!hasWorld && (blocks.length > 0 || game.journal.isBlank)) await game.stage(blocks, { isNewGame: true, name });
    if (isMovingOn) for (const tell of [console.log, announce]) tell(CLASSIC_IS_KEPT);
    signal.throwIfAborted();
  } catch (error) {
    await close();
    throw error;
  }
  const crashed = server.ended.then(() => Promise.reject(new Error('The embedded server has stopped')));
  return { game, server, close, ended: Promise.race([running.ended, crashed]) };
}

async function demo(options: DemoOptions, { keep, signal, interrupted }: Session): Promise<void> {
  const page = pageSettings(options);
  console.log('Starting the server and Mason…');
  const lock = keep(await lockDataFolder());
  const agent = keep(await openAgent(options));
  if (options.size) zoneSizeFor(agent, options);
  const kind = firstKind(options, agent);
  if (options.size) keepChoices({ world: 'open', size: options.size });

  const first = await startWorld(kind, options, agent, signal);
  const { host, port, version } = first.server;
  const startOther = (other: WorldKind) => {
    keepChoices({ world: other });
    return startWorld(other, { ...options, serverPort: String(port) }, agent, signal);
  };
  const game = keep(new TwoWorlds(first, kindsOf(agent), startOther));
  const journalFolders = (['open', 'classic'] as const).map((own) => filesOf(own).journalFolder);
  const { url } = keep(await startPage({ game, agent, journalFolders, ...page }));

  console.log(`
  Page       ${url}
  Minecraft  ${host}:${port} (Java Edition ${version})

Try "${FIRST_LINES[kind]}", or "help". Ctrl-C stops.`);
  await Promise.race([interrupted, game.failed, lock.lost]);
}

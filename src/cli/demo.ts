import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { startGame } from '../game/start-game.js';
import { homePath } from '../home.js';
import { type Session, withShutdown } from '../shutdown.js';
import { startPage } from '../web/page.js';
import { startingWorlds } from '../web/worlds.js';
import { type AgentOptions, addAgentOptions, openAgent } from './agent-options.js';
import { addPageOptions, type PageOptions, pageSettings } from './page-options.js';
import { addServerOptions, openServer, type ServerOptions } from './server-options.js';

type DemoOptions = AgentOptions & PageOptions & ServerOptions;

const MINECRAFT_PORT = 25_565;
const FIRST_WORLD = 'one-blue-block';

export function register(program: Command): void {
  const command = program
    .command('demo')
    .description('play with Mason on an embedded server, from a page or a Minecraft client');
  addAgentOptions(addPageOptions(addServerOptions(command, MINECRAFT_PORT))).action((options: DemoOptions) =>
    withShutdown((session) => demo(options, session)),
  );
}

async function demo(options: DemoOptions, session: Session): Promise<void> {
  const { keep, signal, interrupted } = session;
  const page = pageSettings(options);
  const worldFile = homePath('demo-world.json');
  const isNew = !existsSync(worldFile);
  console.log('Starting the server and Mason…');
  const agent = keep(await openAgent(options));
  const server = await openServer(session, options, worldFile);
  const { game, ended } = keep(
    await startGame(
      { host: server.host, port: server.port, version: server.version, username: 'Mason' },
      {
        agent,
        origin: server.origin,
        architects: 'anyone',
        journalFolder: homePath('journals', 'demo'),
        stage: (blocks, origin) => server.stage(blocks, origin),
      },
      signal,
    ),
  );
  if (isNew) await game.reset(startingWorlds().find(({ name }) => name === FIRST_WORLD)!.blocks);
  const { url } = keep(await startPage({ game, agent, ...page }));

  console.log(`
  Page       ${url}
  Minecraft  ${server.host}:${server.port} (Java Edition ${server.version})

Try "put three red blocks on top of the blue block", or "help". Ctrl-C stops.`);
  const crashed = server.ended.then(() => Promise.reject(new Error('The embedded server has stopped')));
  await Promise.race([interrupted, ended, crashed]);
}

import type { Command } from 'commander';
import { InputError } from '../../agent/input/errors.js';
import { type EmbeddedOptions, EmbeddedServer } from '../server/embedded.js';
import type { ServerSettings } from '../server/protocol.js';
import type { Session } from '../shutdown.js';

export interface ServerOptions {
  serverPort?: string;
}

export const addServerOptions = (command: Command, defaultPort: number): Command =>
  command.option(
    '--server-port <port>',
    "the embedded Minecraft server's port; 0 takes any free one",
    String(defaultPort),
  );

function serverPort({ serverPort: port = '0' }: ServerOptions): number {
  if (/^\d{1,5}$/.test(port) && Number(port) <= 65_535) return Number(port);
  throw new InputError(`--server-port is "${port}"; give a whole number from 0 to 65535`);
}

export const startServer = (options: ServerOptions, settings: EmbeddedOptions = {}): Promise<EmbeddedServer> =>
  EmbeddedServer.start({
    ...settings,
    port: serverPort(options),
    onWarning(line) {
      console.error(`askmason: ${line}`);
      settings.onWarning?.(line);
    },
  });

/** A violation by Mason is our fault, so it is told at the end. */
export async function closeServer(server: EmbeddedServer): Promise<void> {
  const violations = await server.call('violations').catch(() => []);
  for (const { rule, detail } of violations.filter(({ player }) => player === 'Mason').slice(0, 5))
    console.error(`askmason: the referee refused Mason (${rule}: ${detail})`);
  await server.close();
}

/** Starts the server for as long as the session lasts. */
export async function openServer(
  { keep }: Session,
  options: ServerOptions,
  settings?: Partial<ServerSettings>,
): Promise<EmbeddedServer> {
  const server = await startServer(options, settings);
  keep({ close: () => closeServer(server) });
  return server;
}

import type { Command } from 'commander';
import { InputError } from '../../agent/errors.js';

export interface ServerOptions {
  serverPort?: string;
}

export const addServerOptions = (command: Command, defaultPort: number): Command =>
  command.option(
    '--server-port <port>',
    "the embedded Minecraft server's port; 0 takes any free one",
    String(defaultPort),
  );

export function serverPort({ serverPort: port = '0' }: ServerOptions): number {
  if (/^\d{1,5}$/.test(port) && Number(port) <= 65_535) return Number(port);
  throw new InputError(`--server-port is "${port}"; give a whole number from 0 to 65535`);
}

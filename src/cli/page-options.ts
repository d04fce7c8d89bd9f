import { randomBytes } from 'node:crypto';
import { type Command, Option } from 'commander';
import { InputError } from '../../agent/input/errors.js';
import { isLoopback } from '../web/guard.js';
import type { PageSettings } from '../web/site.js';

export interface PageOptions {
  pagePort?: string;
  listen?: string;
  token?: string;
}

export function addPageOptions(command: Command, defaultPort = 3007): Command {
  return command
    .option('--page-port <port>', "the page's port; 0 takes any free one", String(defaultPort))
    .option('--listen <address>', 'the address that the page listens on; beyond loopback it needs a token', '127.0.0.1')
    .addOption(
      new Option('--token <secret>', "the secret part of the page's address (default: random, where needed)").env(
        'ASKMASON_TOKEN',
      ),
    );
}

export function pageSettings({ pagePort = '3007', listen = '127.0.0.1', token }: PageOptions): PageSettings {
  if (!/^\d{1,5}$/.test(pagePort) || Number(pagePort) > 65_535)
    throw new InputError(`--page-port is "${pagePort}"; give a whole number from 0 to 65535`);
  if (!listen.trim()) throw new InputError('--listen is empty; give an address such as 127.0.0.1 or 0.0.0.0');
  if (token && !/^[\w-]{12,128}$/.test(token))
    throw new InputError('The token does not fit in an address; give 12 to 128 letters, digits, "-" or "_"');
  return {
    port: Number(pagePort),
    listen,
    token: token || (isLoopback(listen) ? undefined : randomBytes(16).toString('hex')),
  };
}

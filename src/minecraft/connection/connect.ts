import { mkdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import mineflayer, { type Bot } from 'mineflayer';
import type { ChatMessage } from 'prismarine-chat';
import { type Cookies, keepCookies } from './cookies.js';
import {
  Disconnection,
  disconnectionForError,
  disconnectionForKick,
  disconnectionForSignIn,
  Transfer,
} from './disconnection.js';
import { watchNotices, withoutPassword } from './notices.js';
import { acceptResourcePacks, fixOutgoingPackets } from './protocol-fixes.js';
import { askVersion, spokenVersion } from './version.js';
import { unlessAborted } from './wait.js';

export interface ConnectSettings {
  host: string;
  port: number;
  username: string;
  auth?: 'offline' | 'microsoft';
  /** Asked of the server unless given. */
  version?: string;
  /** Where Microsoft's tokens are kept. */
  tokenFolder?: string;
  /** A command for a login plugin, sent on each join. It holds a password, and is never shown. */
  loginLine?: string;
  /** Takes what the bot's owner must see, such as the code to sign in with, or a server's prompt. */
  onNotice?: (line: string) => void;
}

/** One connection, from the spawn to its end. */
export interface Link {
  bot: Bot;
  /** Aborts when the connection ends, with a `Disconnection` as its reason. */
  signal: AbortSignal;
  /** The name of the world that the bot is in. */
  world: string;
  isOperator: boolean;
  close(): void;
}

/** One server on the way in. */
interface Attempt extends ConnectSettings {
  version: string;
  cookies: Cookies;
  isTransfer: boolean;
}

type End = (reason: Disconnection) => void;

const require = createRequire(import.meta.url);
const LOGIN_DEADLINE_MS = 60_000;
/** As long as Microsoft's code is valid. */
const SIGN_IN_DEADLINE_MS = 15 * 60_000;
const MOST_TRANSFERS = 5;
/** The entity statuses that tell a player's permission level, 0 to 4. Commands such as /setblock need level 2. */
const PERMISSION_STATUS = { none: 24, commands: 26, all: 28 };

/**
 * Resolves once the bot has spawned. Rejects with a `Disconnection`.
 * A transfer before the spawn is followed. A later one ends the link, as the zone is on this server.
 */
export async function connect(settings: ConnectSettings, signal?: AbortSignal): Promise<Link> {
  const { host, port, auth, tokenFolder } = settings;
  const version = settings.version
    ? spokenVersion(settings.version)
    : await unlessAborted(askVersion(host, port), signal);
  if (auth === 'microsoft' && tokenFolder) mkdirSync(tokenFolder, { recursive: true, mode: 0o700 });
  let attempt: Attempt = { ...settings, version, cookies: new Map(), isTransfer: false };
  for (let transfers = 0; transfers <= MOST_TRANSFERS; transfers++) {
    signal?.throwIfAborted();
    try {
      return await logIn(attempt, signal);
    } catch (error) {
      if (!(error instanceof Transfer)) throw error;
      const { address } = error;
      if (!address.host || address.port < 1 || address.port > 65_535)
        throw new Disconnection(`The server at ${host}:${port} sent the bot on to no valid address; see its log`);
      settings.onNotice?.(`The server sends the bot on to ${address.host}:${address.port}.`);
      attempt = { ...attempt, ...address, isTransfer: true };
    }
  }
  throw new Disconnection(
    `The server at ${host}:${port} keeps sending the bot on; name the last server with --host and --port`,
  );
}

async function logIn(attempt: Attempt, signal?: AbortSignal): Promise<Link> {
  const { host, port, username, auth = 'offline', version, loginLine, onNotice: show = () => {} } = attempt;
  const bot = mineflayer.createBot({
    host,
    port,
    username,
    auth,
    version,
    profilesFolder: attempt.tokenFolder,
    onMsaCode: ({ verification_uri, user_code }) =>
      show(`To sign in, open ${verification_uri} and enter the code ${user_code}`),
    plugins: { resource_pack: acceptResourcePacks },
    viewDistance: 'short',
    defaultChatPatterns: false,
    hideErrors: true,
    logErrors: false,
  });
  const ended = new AbortController();
  const end: End = (reason) => {
    if (ended.signal.aborted) return;
    ended.abort(reason);
    bot.end();
    // A polite end waits half a minute for a server that has gone silent.
    bot._client.socket?.destroySoon();
  };
  const link: Link = {
    bot,
    signal: ended.signal,
    world: '',
    isOperator: false,
    close: () => end(new Disconnection('Left')),
  };
  fixOutgoingPackets(bot, attempt.isTransfer);
  keepCookies(bot, attempt.cookies);
  watchNotices(bot, { loginLine, show, end, signal: link.signal });
  followWorldAndRights(link);
  endOnFailure(bot, attempt, end);
  endOnDelay(link, attempt, end);
  bot._client.once('session', () => {
    if (!('profileKeys' in bot._client) && bot.registry.version['>=']('1.19'))
      show('The key that signs chat could not be fetched. A server that requires it will refuse what the bot says.');
  });

  signal?.addEventListener('abort', link.close);
  try {
    await new Promise<void>((resolve, reject) => {
      bot.once('spawn', resolve);
      ended.signal.addEventListener('abort', () => reject(ended.signal.reason));
    });
    return link;
  } finally {
    signal?.removeEventListener('abort', link.close);
  }
}

function followWorldAndRights(link: Link): void {
  const { bot } = link;
  for (const name of ['login', 'respawn'])
    bot._client.on(name, (packet) => {
      link.world = packet.worldState?.name ?? packet.worldName;
    });
  bot._client.on('entity_status', ({ entityId, entityStatus: status }) => {
    if (entityId === bot.entity?.id && status >= PERMISSION_STATUS.none && status <= PERMISSION_STATUS.all)
      link.isOperator = status >= PERMISSION_STATUS.commands;
  });
}

function endOnFailure(bot: Bot, { host, port, username, auth, version, loginLine }: Attempt, end: End): void {
  const client = bot._client;
  let spawned = false;
  bot.once('spawn', () => {
    spawned = true;
  });
  const onKick = ({ reason }: { reason: string }) => {
    const message: ChatMessage = require('prismarine-chat')(version).fromNotch(reason);
    const text = withoutPassword(message.toString(), loginLine);
    end(disconnectionForKick(text, message.translate ?? '', bot.username ?? client.username ?? username));
  };
  // Ahead of minecraft-protocol's own listener, which turns some kicks into errors.
  client.prependListener('disconnect', onKick).on('kick_disconnect', onKick);
  client.on('transfer', (packet) => end(new Transfer(packet.host, packet.port)));
  bot.on('end', () => {
    const fix = spawned ? '' : ` on Minecraft ${version}; check --version and --auth`;
    end(new Disconnection(`The server at ${host}:${port} closed the connection${fix}`));
  });

  // Signing in has two steps: with Microsoft before the connection, and with Mojang when the server asks for a key.
  let isAtSessionServer = false;
  client.once('encryption_begin', () => {
    isAtSessionServer = true;
  });
  bot.on('error', (error: NodeJS.ErrnoException) => {
    // In play, a packet that cannot be read is skipped, and a broken connection ends by itself.
    if (spawned) return;
    const isSigningIn =
      !client.socket || (isAtSessionServer && !(client as { cipher?: unknown }).cipher && !error.syscall);
    end(
      auth === 'microsoft' && isSigningIn
        ? disconnectionForSignIn(error)
        : disconnectionForError(error, `${host}:${port}`),
    );
  });
}

/** Puts a deadline on the sign-in, the login, and each return to configuration, which a proxy asks for. */
function endOnDelay({ bot, signal }: Link, { host, port, username, auth }: Attempt, end: End): void {
  let timer: NodeJS.Timeout | undefined;
  const cancel = () => clearTimeout(timer);
  const allow = (ms: number, reason: Disconnection) => {
    cancel();
    if (!signal.aborted) timer = setTimeout(() => end(reason), ms);
  };
  const allowLogin = () =>
    allow(
      LOGIN_DEADLINE_MS,
      new Disconnection(`The server at ${host}:${port} did not let ${username} in within a minute; see its log`),
    );
  if (auth === 'microsoft')
    allow(
      SIGN_IN_DEADLINE_MS,
      new Disconnection("Microsoft's code was not entered in time; run askmason again", { final: true }),
    );
  else allowLogin();
  bot._client.on('session', allowLogin);
  bot.once('spawn', () => {
    cancel();
    bot._client.on('state', (state) => (state === 'play' ? cancel() : allowLogin()));
  });
  signal.addEventListener('abort', cancel);
}

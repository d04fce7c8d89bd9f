import { mkdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import minecraftData from 'minecraft-data';
import mineflayer, { type Bot } from 'mineflayer';
import type { ChatMessage } from 'prismarine-chat';
import { Disconnection, refusalForError, refusalForKick, refusalForVersion } from './disconnection.js';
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
  onSignIn?: (instruction: string) => void;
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

const require = createRequire(import.meta.url);
/** The blocks and the chat were written for this version and later. */
const OLDEST_VERSION = '1.16.5';
const PING_DEADLINE_MS = 15_000;
const LOGIN_DEADLINE_MS = 60_000;
/** As long as Microsoft's code is valid. */
const SIGN_IN_DEADLINE_MS = 15 * 60_000;
/** The entity statuses that tell a player's permission level, 0 to 4. Commands such as /setblock need level 2. */
const PERMISSION_STATUS = { none: 24, commands: 26, all: 28 };

function isSupported(version: string): boolean {
  const data = minecraftData(version)?.version;
  return data?.type === 'pc' && data['>='](OLDEST_VERSION) && data['<='](mineflayer.latestSupportedVersion);
}

/** mineflayer can do this itself, but throws where nobody can catch it when the version is unknown. */
async function findVersion({ host, port, version }: ConnectSettings): Promise<string> {
  const unknown = (name: string) => refusalForVersion(name, OLDEST_VERSION, mineflayer.latestSupportedVersion);
  if (version) {
    if (!isSupported(version)) throw unknown(version);
    return version;
  }
  const { ping } = createRequire(require.resolve('mineflayer'))('minecraft-protocol');
  const status: { version?: { name?: string; protocol?: number } } = await ping({
    host,
    port,
    closeTimeout: PING_DEADLINE_MS,
  }).catch((error: Error) => Promise.reject(refusalForError(error, `${host}:${port}`)));
  const found = minecraftData.versions.pc.find(
    (known) =>
      known.version === status.version?.protocol &&
      known.releaseType !== 'snapshot' &&
      isSupported(known.minecraftVersion),
  );
  if (!found) throw unknown(String(status.version?.name));
  return found.minecraftVersion;
}

/** Resolves once the bot has spawned. Rejects with a `Disconnection`. */
export async function connect(settings: ConnectSettings, signal?: AbortSignal): Promise<Link> {
  const { host, port, username, auth = 'offline' } = settings;
  const version = await unlessAborted(findVersion(settings), signal);
  if (auth === 'microsoft' && settings.tokenFolder) mkdirSync(settings.tokenFolder, { recursive: true, mode: 0o700 });
  const bot = mineflayer.createBot({
    host,
    port,
    username,
    auth,
    version,
    profilesFolder: settings.tokenFolder,
    onMsaCode: ({ verification_uri, user_code }) =>
      settings.onSignIn?.(`To sign in, open ${verification_uri} and enter the code ${user_code}`),
    viewDistance: 'short',
    defaultChatPatterns: false,
    hideErrors: true,
    logErrors: false,
  });

  const ended = new AbortController();
  const end = (refusal: Disconnection) => {
    if (ended.signal.aborted) return;
    ended.abort(refusal);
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
  const onKick = ({ reason }: { reason: string }) => {
    const message: ChatMessage = require('prismarine-chat')(version).fromNotch(reason);
    end(refusalForKick(message.toString(), message.translate ?? '', bot.username ?? username));
  };
  // Ahead of minecraft-protocol's own listener, which turns some kicks into errors.
  bot._client.prependListener('disconnect', onKick).on('kick_disconnect', onKick);
  let spawned = false;
  bot.on('end', () => {
    const mend = spawned ? '' : ` on Minecraft ${version}; check --version and --auth`;
    end(new Disconnection(`The server at ${host}:${port} closed the connection${mend}`));
  });
  bot.on('error', (error) => {
    // In play, a packet that cannot be read is skipped, and a broken connection ends by itself.
    if (spawned) return;
    if (auth === 'offline' || bot._client.socket) end(refusalForError(error, `${host}:${port}`));
    else
      end(
        new Disconnection(`Microsoft's sign-in failed (${error.message}); check that the account owns Minecraft Java`),
      );
  });
  // A server that requires its resource pack waits for an answer. Nothing is downloaded.
  bot.on('resourcePack', () => bot.acceptResourcePack());
  for (const name of ['login', 'respawn'])
    bot._client.on(name, (packet) => {
      link.world = packet.worldState?.name ?? packet.worldName;
    });
  bot._client.on('entity_status', ({ entityId, entityStatus: status }) => {
    if (entityId === bot.entity?.id && status >= PERMISSION_STATUS.none && status <= PERMISSION_STATUS.all)
      link.isOperator = status >= PERMISSION_STATUS.commands;
  });

  const timer = setTimeout(
    () =>
      end(new Disconnection(`The server at ${host}:${port} did not let ${username} in; check --version and --auth`)),
    auth === 'offline' ? LOGIN_DEADLINE_MS : SIGN_IN_DEADLINE_MS,
  );
  signal?.addEventListener('abort', link.close);
  try {
    await new Promise<void>((resolve, reject) => {
      bot.once('spawn', resolve);
      ended.signal.addEventListener('abort', () => reject(ended.signal.reason));
    });
    spawned = true;
    return link;
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', link.close);
  }
}

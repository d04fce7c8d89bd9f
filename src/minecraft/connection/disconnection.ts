import { InputError } from '../../../agent/input/errors.js';
import { plainText } from '../chat/plain-text.js';

/** Why a connection failed or ended. */
export class Disconnection extends InputError {
  /** Whether trying again cannot help. */
  readonly final: boolean;

  constructor(message: string, { final = false } = {}) {
    super(message);
    this.final = final;
  }
}

/** The server asks the bot to join another. */
export class Transfer extends Disconnection {
  readonly address: { host: string; port: number };

  constructor(host: string, port: number) {
    const name = plainText(host).slice(0, 255);
    super(
      `The server sent the bot on to ${name}:${port}, away from its zone; to play there, name it with --host and --port`,
    );
    this.address = { host: name, port };
  }
}

const NAME_THE_VERSION = 'name the Minecraft version behind any proxy with --version';

const FINAL_KICKS: [RegExp, string][] = [
  [/white-?\s?list/i, 'run "/whitelist add NAME" on the server'],
  [/\bban(ned)?\b/i, 'run "/pardon NAME" on the server'],
  [/outdated|incompatible|unsupported (client|version|protocol)/i, NAME_THE_VERSION],
  [/transfers_disabled/, 'set accepts-transfers=true on that server, or join it directly'],
  [/unverified_username|verify username|not authenticated|invalid session/i, 'sign in with --auth microsoft'],
  [/duplicate_login|another location/i, 'give the bot an account that nobody else uses'],
];

/** `reason` is the text that the server gave, and `key` its translation key, if any. */
export function disconnectionForKick(reason: string, key: string, username: string): Disconnection {
  const said = `The server sent ${username} away: "${plainText(reason).slice(0, 200)}"`;
  const fix = FINAL_KICKS.find(([pattern]) => pattern.test(`${key} ${reason}`))?.[1];
  return fix
    ? new Disconnection(`${said}; ${fix.replace('NAME', username)}`, { final: true })
    : new Disconnection(said);
}

export function disconnectionForError(error: NodeJS.ErrnoException, address: string): Disconnection {
  const cause = plainText(error.code ?? error.message).slice(0, 200);
  if (/^E[A-Z_]+$/.test(cause) || /closed before|timed out/.test(cause))
    return new Disconnection(
      `No Minecraft server answers at ${address} (${cause}); check --host and --port, and that it runs`,
    );
  return new Disconnection(`The server at ${address} cannot be understood (${cause}); ${NAME_THE_VERSION}`);
}

export function disconnectionForVersion(version: string, oldest: string, newest: string): Disconnection {
  return new Disconnection(
    `Minecraft version "${plainText(version).slice(0, 80)}" is not one of ${oldest} to ${newest}; install ViaBackwards on a newer server, or ${NAME_THE_VERSION}`,
    { final: true },
  );
}

/** Trying again helps only while Microsoft's or Mojang's service is out of reach. */
export function disconnectionForSignIn(error: Error): Disconnection {
  const cause = plainText(error.message).slice(0, 200);
  if (/^(429|5\d\d)\b|Status code: (429|5)|fetch failed|request to \S+ failed/.test(cause))
    return new Disconnection(`Microsoft's sign-in cannot be reached (${cause}); check the network`);
  return new Disconnection(
    `Microsoft's sign-in failed (${cause}); check that the account owns Minecraft Java and may play online, or delete the folder "tokens" to sign in afresh`,
    { final: true },
  );
}

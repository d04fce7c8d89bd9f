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

const NAME_THE_VERSION = 'name the Minecraft version behind any proxy with --version';

const FINAL_KICKS: [RegExp, string][] = [
  [/white-?\s?list/i, 'run "/whitelist add NAME" on the server'],
  [/\bban(ned)?\b/i, 'run "/pardon NAME" on the server'],
  [/outdated|incompatible|unsupported (client|version|protocol)/i, NAME_THE_VERSION],
  [/unverified_username|verify username|not authenticated|invalid session/i, 'sign in with --auth microsoft'],
  [/duplicate_login|another location/i, 'give the bot an account that nobody else uses'],
];

/** `reason` is the text that the server gave, and `key` its translation key, if any. */
export function refusalForKick(reason: string, key: string, username: string): Disconnection {
  const said = `The server sent ${username} away: "${plainText(reason).slice(0, 200)}"`;
  const mend = FINAL_KICKS.find(([pattern]) => pattern.test(`${key} ${reason}`))?.[1];
  return mend
    ? new Disconnection(`${said}; ${mend.replace('NAME', username)}`, { final: true })
    : new Disconnection(said);
}

export function refusalForError(error: NodeJS.ErrnoException, address: string): Disconnection {
  const cause = plainText(error.code ?? error.message).slice(0, 200);
  if (/^E[A-Z_]+$/.test(cause) || /closed before|timed out/.test(cause))
    return new Disconnection(
      `No Minecraft server answers at ${address} (${cause}); check --host and --port, and that it runs`,
    );
  return new Disconnection(`The server at ${address} cannot be understood (${cause}); ${NAME_THE_VERSION}`);
}

export function refusalForVersion(version: string, oldest: string, newest: string): Disconnection {
  return new Disconnection(
    `Minecraft version "${plainText(version).slice(0, 80)}" is not one of ${oldest} to ${newest}; ${NAME_THE_VERSION}`,
    { final: true },
  );
}

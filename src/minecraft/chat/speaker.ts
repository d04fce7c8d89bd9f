// Who said a line. mineflayer's `chat` event guesses this loosely, and can be made to name the wrong player.
import { plainText } from './plain-text.js';

/** A message as it came from the server. */
export interface Message {
  /** As a player would see it. */
  shown: string;
  /** The name that belongs to the sender's id, where the server gave one. */
  sender?: string;
  /** Vanilla's translation key for this kind of message. */
  key?: string;
  /** The sender's words alone, where the server kept them apart. */
  words?: string;
}

export interface Speech {
  name: string;
  text: string;
  whisper: boolean;
}

const WHISPER_KEY = 'commands.message.display.incoming';
const SPOKEN_KEYS = ['chat.type.text', WHISPER_KEY];
/** /say, /me, team chat, command feedback, deaths, join notices and the like. */
const isNotice = (key: string) => /^[a-z_]+(\.\w+)+$/i.test(key) && !SPOKEN_KEYS.includes(key);

const TAGS = String.raw`(?<tags>(?:\[[^\]]*\] ?)*)`;
const WHISPERS = [
  /^(?<name>\S+) whispers(?: to you)?: (?<text>.*)$/,
  new RegExp(String.raw`^\[${TAGS}(?<name>\S+) -> (?:me|you)\] (?<text>.*)$`, 'i'),
];
const PUBLIC = [
  new RegExp(`^${TAGS}<(?:\\[[^\\]>]*\\] ?)*(?<name>[^\\s>]+)(?<title>(?: [^\\s>]+){0,3})> (?<text>.*)$`),
  new RegExp(`^${TAGS}(?<name>[^\\s:»]+)(?<title>(?: [^\\s:»]+){0,3}?) ?(?::|»|>>|->) (?<text>.*)$`),
];
/** The names that /say puts in brackets when no player ran it. */
const CONSOLES = ['Server', 'Rcon', '@'];

/** `pattern`, with the groups `name` and `text`, replaces the built-in forms of public chat. */
export function speechOf(message: Message, players: readonly string[], pattern?: RegExp): Speech | undefined {
  const { sender, key = '', words } = message;
  if (isNotice(key)) return undefined;
  if (sender && words !== undefined) return { name: sender, text: plainText(words), whisper: key === WHISPER_KEY };

  const shown = plainText(message.shown);
  const namesOthers = (text = '') =>
    text.split(/[\s[\]:]+/).some((word) => players.includes(word) || CONSOLES.includes(word));
  for (const form of [...WHISPERS, ...(pattern ? [pattern] : PUBLIC)]) {
    const { name, text, tags, title } = form.exec(shown)?.groups ?? {};
    if (name === undefined || text === undefined) continue;
    const whisper = WHISPERS.includes(form);
    if (sender) return { name: sender, text, whisper };
    // "[Sam] Alex: clear" is Sam's /say, however much it looks like Alex with a rank.
    return players.includes(name) && !namesOthers(tags) && !namesOthers(title) ? { name, text, whisper } : undefined;
  }
  return undefined;
}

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
const NAME = String.raw`(?<name>[^\s:<>[\]]+)`;
const TO_ME = '(?:->|→|➡|»|>>) (?:me|you|我)';
/** A tag that marks a private line, in the words that common plugins use. */
const PRIVATE = String.raw`\[(?:pm|dm|msg|private|whisper|from|私聊|私信|悄悄话)\] ?`;
const TELLS_ME = `${NAME} (?:whispers(?: to you)?|(?:messages|tells) you|${TO_ME}):`;
const lineOf = (head: string) => new RegExp(`^${head} (?<text>.*)$`, 'i');
const WHISPERS = [
  TELLS_ME,
  String.raw`\[${TAGS}${NAME} ${TO_ME}\]:?`,
  `(?:${PRIVATE})?(?:(?:message|pm|whisper) )?from ${TAGS}${NAME}:`,
  `${PRIVATE}${TAGS}<?${NAME}(?:>|:| »)`,
].map(lineOf);
/** Any tag can open this form, such as a Discord bridge's, so a pattern replaces it along with the public ones. */
const RANKED_WHISPER = lineOf(TAGS + TELLS_ME);
const PUBLIC = [
  new RegExp(`^${TAGS}<(?:\\[[^\\]>]*\\] ?)*(?<name>[^\\s>]+)(?<title>(?: [^\\s>]+){0,3})> (?<text>.*)$`),
  new RegExp(`^${TAGS}(?<name>[^\\s:»]+)(?<title>(?: [^\\s:»]+){0,3}?) ?(?::|»|>>|->) (?<text>.*)$`),
];
/** The names that /say puts in brackets when no player ran it. */
const CONSOLES = ['Server', 'Rcon', '@'];

/**
 * `pattern`, with the groups `name` and `text`, replaces the built-in forms of public chat.
 * A line in which its group `whisper` matches anything is a whisper.
 */
export function speechOf(message: Message, players: readonly string[], pattern?: RegExp): Speech | undefined {
  const { sender, key = '', words } = message;
  if (isNotice(key)) return undefined;
  const line = readLine(plainText(message.shown), pattern);
  if (sender && words !== undefined) {
    // A plugin's own whisper keeps the sender's id, and is marked only by what it puts around the words.
    const isMarked = message.shown !== words && line?.whisper === true;
    return { name: sender, text: plainText(words), whisper: key === WHISPER_KEY || isMarked };
  }
  if (!line) return undefined;
  const { name, text, whisper, labels } = line;
  if (sender) return { name: sender, text, whisper };
  // "[Sam] Alex: clear" is Sam's /say, however much it looks like Alex with a rank.
  const namesOthers = labels.split(/[\s[\]:]+/).some((word) => players.includes(word) || CONSOLES.includes(word));
  return players.includes(name) && !namesOthers ? { name, text, whisper } : undefined;
}

/** The parts of a line, by the first form that fits. `labels` are the ranks and titles around the name. */
function readLine(shown: string, pattern?: RegExp): (Speech & { labels: string }) | undefined {
  for (const form of [...WHISPERS, ...(pattern ? [pattern] : [RANKED_WHISPER, ...PUBLIC])]) {
    const { name, text, tags = '', title = '', whisper } = form.exec(shown)?.groups ?? {};
    const isWhisper = WHISPERS.includes(form) || form === RANKED_WHISPER || Boolean(whisper);
    if (name !== undefined && text !== undefined) return { name, text, whisper: isWhisper, labels: `${tags} ${title}` };
  }
  return undefined;
}

// What a server says to the bot itself, and its owner needs to know: login prompts, dialogs, and disabled chat.
import type { Bot } from 'mineflayer';
import type { ChatMessage } from 'prismarine-chat';
import nbt, { type NBT } from 'prismarine-nbt';
import { plainText } from '../chat/plain-text.js';
import { Disconnection } from './disconnection.js';

export interface NoticeSettings {
  /** Sent once on each join. It holds a password. */
  loginLine?: string;
  show(line: string): void;
  end(reason: Disconnection): void;
  /** Aborts when the connection ends. */
  signal: AbortSignal;
}

const LOGIN_PROMPT = /(?<![\w/])\/(?:register|reg|login|log|l)\b(?!\/)/i;
/** Joining again fetches a new chat key and starts a new chain of signatures. */
const FIXED_BY_JOINING = /^chat\.disabled\.(chain_broken|expiredProfileKey|missingProfileKey|invalid_signature)$/;
/** Prompts repeat every few seconds, and a player's line can look like one. */
const MOST_PROMPTS = 3;
/** A dialog that only informs does not hold up the join. */
const DIALOG_PATIENCE_MS = 5000;

const quoted = (text: string) => `"${plainText(text).slice(0, 200)}"`;

/** `text` without the arguments of the login line, which a server may echo. */
export const withoutPassword = (text: string, loginLine = ''): string =>
  loginLine
    .split(' ')
    .slice(1)
    .filter(Boolean)
    .reduce((rest, word) => rest.replaceAll(word, '***'), text);

/** Every text in a dialog's title and body. */
function wordsOf(part: unknown): string[] {
  if (typeof part === 'string') return [part];
  if (Array.isArray(part)) return part.flatMap(wordsOf);
  const fields = (part ?? {}) as Record<string, unknown>;
  return ['', 'title', 'body', 'contents', 'text', 'translate', 'extra'].flatMap((key) =>
    fields[key] ? wordsOf(fields[key]) : [],
  );
}

export function watchNotices(bot: Bot, settings: NoticeSettings): void {
  const { loginLine, show, end } = settings;
  const client = bot._client;
  const shown = new Set<string>();
  const showOnce = (line: string) => {
    if (!shown.has(line)) show(line);
    shown.add(line);
  };

  // Some login plugins hold a player short of the spawn, but each gives them a place.
  if (loginLine) bot.once('forcedMove', () => client.chat(loginLine));
  const prompts = new Set<string>();
  const onText = (text: string) => {
    if (!LOGIN_PROMPT.test(text) || prompts.size === MOST_PROMPTS || prompts.has(text)) return;
    prompts.add(text);
    const advice = loginLine
      ? 'It was sent the config\'s "loginLine"'
      : 'Give the command as "loginLine" in the config file';
    show(`The server asks for a login: ${quoted(withoutPassword(text, loginLine))}. ${advice}.`);
  };
  bot.on('title', (text) => onText(String(text)));
  bot.on('message', (message: ChatMessage, position) => {
    if (position === 'chat') return;
    if (!message.translate?.startsWith('chat.disabled.')) return onText(message.toString());
    const notice = `The server refuses the bot's chat: ${quoted(message.toString())}`;
    if (FIXED_BY_JOINING.test(message.translate)) end(new Disconnection(notice));
    else showOnce(notice);
  });

  client.on('code_of_conduct', ({ contents }) =>
    showOnce(`The bot accepts the server's code of conduct: ${quoted(contents)}`),
  );
  let dialogTimer: NodeJS.Timeout | undefined;
  const closeDialog = () => clearTimeout(dialogTimer);
  client.on('clear_dialog', closeDialog).on('state', closeDialog);
  settings.signal.addEventListener('abort', closeDialog);
  client.on('show_dialog', ({ dialog }: { dialog: NBT & { data?: NBT } }) => {
    const tag = dialog.data ?? dialog;
    const words = tag.type ? wordsOf(nbt.simplify(tag)).join(' ') : '';
    const notice = `The server shows a dialog, which the bot cannot answer${words && `: ${quoted(words)}`}`;
    if (client.state === 'play') return showOnce(notice);
    closeDialog();
    const reason = new Disconnection(`${notice}; exempt the bot from it on the server`, { final: true });
    dialogTimer = setTimeout(() => end(reason), DIALOG_PATIENCE_MS);
  });
}

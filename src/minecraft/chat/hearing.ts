import { createRequire } from 'node:module';
import type { Bot } from 'mineflayer';
import type { ChatMessage } from 'prismarine-chat';
import { type Message, type Speech, speechOf } from './speaker.js';

/** minecraft-protocol's form of a chat packet, which is nearly the same for every version. */
interface ChatEvent {
  sender?: string;
  senderName?: string;
  formattedMessage?: string;
  plainMessage?: string;
  /** What a plugin shows in place of the signed words. */
  unsignedContent?: string;
  type?: number | { chatType?: number };
  positionId?: number;
}

const ACTION_BAR = 2;
const NO_ID = /^[0-]*$/;
/** Since 1.19 a player's message names a chat type, in place of a translation key. */
const KEYS: [RegExp, string][] = [
  [/team_msg|say_command|emote_command|outgoing/, 'chat.type.other'],
  [/msg_command/, 'commands.message.display.incoming'],
];

/** Calls back with each line that another player says or whispers. */
export function listen(bot: Bot, pattern: RegExp | undefined, onSpeech: (speech: Speech) => void): void {
  const Chat: typeof ChatMessage = createRequire(import.meta.url)('prismarine-chat')(bot.registry);

  const read = ({
    sender: id = '',
    formattedMessage,
    plainMessage,
    unsignedContent,
    senderName,
    type,
  }: ChatEvent): Message | undefined => {
    const sender = Object.values(bot.players).find(({ uuid }) => uuid === id)?.username;
    // An id that is not in the player list must not fall back to a name in the text.
    if (!sender && !NO_ID.test(id)) return undefined;
    if (type !== undefined) {
      const name = chatTypeName(bot, type);
      const key = KEYS.find(([form]) => form.test(name))?.[1];
      const words = plainMessage ?? Chat.fromNotch(formattedMessage!).toString();
      const shown = unsignedContent ? Chat.fromNotch(unsignedContent).toString() : words;
      if (sender) return { shown, sender, words, key };
      // Plugins pass chat on without an id. So does a command block's whisper, under whatever name it likes.
      if (key) return undefined;
      return { shown: name === 'minecraft:chat' ? `<${Chat.fromNotch(senderName ?? '""')}> ${words}` : words };
    }
    const message = Chat.fromNotch(formattedMessage!);
    const { translate: key, with: parts } = message as ChatMessage & { with?: ChatMessage[] };
    return { shown: message.toString(), sender, key, words: key ? parts?.at(-1)?.toString() : undefined };
  };

  for (const name of ['playerChat', 'systemChat'])
    bot._client.on(name, (event: ChatEvent) => {
      const message = event.positionId === ACTION_BAR ? undefined : read(event);
      const speech = message && speechOf(message, Object.keys(bot.players), pattern);
      if (speech?.text && speech.name !== bot.username) onSpeech(speech);
    });
}

function chatTypeName(bot: Bot, type: NonNullable<ChatEvent['type']>): string {
  const id = typeof type === 'number' ? type : type.chatType;
  const { chatFormattingByName = {} } = bot.registry as { chatFormattingByName?: Record<string, { id: number }> };
  return Object.entries(chatFormattingByName).find(([, known]) => known.id === id)?.[0] ?? '';
}

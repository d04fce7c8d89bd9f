// Which of a player's lines are meant for Mason.
import type { Speech } from '../../minecraft/chat/speaker.js';

export interface Surroundings {
  botName: string;
  /** Everyone on the player list but the bot. */
  players: string[];
  /** Whether the speaker stands near the zone. */
  isNear: boolean;
}

/** The words without Mason's name, and whether they were put to it outright. Undefined if not meant for it. */
export function wordsFor({ name, text, whisper }: Speech, { botName, players, isNear }: Surroundings) {
  const [opening = '', at, first = '', mark] = /^(?:(?:hey|hi|ok),? )?(@?)([\w.*-]*\w)([,:;!?.]*) ?/i.exec(text) ?? [];
  const names = (player: string) => player.toLowerCase() === first.toLowerCase();
  if (names(botName) && !/^\S/.test(opening.endsWith(' ') || mark ? '' : text.slice(opening.length)))
    return { text: text.slice(opening.length).trim() || 'help', isDirect: true };
  if (whisper) return { text, isDirect: true };
  if (text.startsWith('@') || ((at || mark) && players.some(names))) return undefined;
  const isAlone = players.every((player) => player === name);
  return isAlone || isNear ? { text, isDirect: isAlone } : undefined;
}

// Chat and whispers in the forms that vanilla sends. flying-squid has no whispers, and no sender ids.
import nbt from 'prismarine-nbt';
import type { Component } from './protocol.js';
import { intercept, type Squid, type SquidPlayer } from './squid.js';

const NOBODY = '00000000-0000-0000-0000-000000000000';
/** The translation key, and the place in vanilla's list of chat types. */
const KINDS = {
  chat: { key: 'chat.type.text', type: 0 },
  whisper: { key: 'commands.message.display.incoming', type: 2 },
};

function encode(server: Squid, message: Component): unknown {
  if (!server.supportFeature('chatPacketsUseNbtComponents')) return JSON.stringify(message);
  if ('text' in message) return nbt.comp({ text: nbt.string(message.text) });
  const value = message.with.map(({ text }) => ({ text: nbt.string(text) }));
  return nbt.comp({ translate: nbt.string(message.translate), with: nbt.list({ type: 'compound', value }) });
}

export function sendSystemMessage(server: Squid, to: SquidPlayer, message: Component): void {
  const content = encode(server, message);
  if (server.supportFeature('signedChat')) to._client.write('system_chat', { content, type: 1, isActionBar: false });
  else to._client.write('chat', { message: content, position: 1, sender: NOBODY });
}

function sendWithId(server: Squid, from: SquidPlayer, to: SquidPlayer, kind: keyof typeof KINDS, text: string): void {
  const { key, type } = KINDS[kind];
  if (!server.supportFeature('signedChat')) {
    const message = encode(server, { translate: key, with: [{ text: from.username }, { text }] });
    to._client.write('chat', { message, position: kind === 'chat' ? 0 : 1, sender: from.uuid });
    return;
  }
  to._client.write('player_chat', {
    senderUuid: from.uuid,
    index: 0,
    plainMessage: text,
    timestamp: BigInt(Date.now()),
    salt: 0n,
    previousMessages: [],
    filterType: 0,
    type: server.registry.version['>=']('1.21') ? { chatType: type } : type,
    networkName: encode(server, { text: from.username }),
  });
}

export function relayChat(server: Squid, player: SquidPlayer, senderIds: boolean): void {
  // Its own notices carry colour codes, which it does not translate for newer versions.
  player.chat = (text) => sendSystemMessage(server, player, { text: text.replace(/^&\w/, '') });
  const deliver = (to: SquidPlayer, kind: keyof typeof KINDS, text: string) => {
    const bare = kind === 'chat' ? `<${player.username}> ${text}` : `${player.username} whispers to you: ${text}`;
    if (senderIds) sendWithId(server, player, to, kind, text);
    else sendSystemMessage(server, to, { text: bare });
  };
  const relay = (line: string): false => {
    const [, name, whispered] = /^\/(?:tell|msg|w) (\S+) (.+)$/.exec(line) ?? [];
    const listener = name && server.getPlayer(name);
    if (listener) deliver(listener, 'whisper', whispered!);
    else if (line.startsWith('/')) player.handleCommand(line.slice(1));
    else for (const other of server.players) deliver(other, 'chat', line);
    return false;
  };
  for (const name of ['chat', 'chat_message'])
    intercept<{ message: string }>(player, name, ({ message }) => relay(message));
  intercept<{ command: string }>(player, 'chat_command', ({ command }) => relay(`/${command}`));
}

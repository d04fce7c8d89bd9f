// What mineflayer and minecraft-protocol send wrongly, or leave out, and today's servers kick for.
import type { Bot } from 'mineflayer';

const MOVES = ['position', 'position_look', 'look', 'flying'];
/** A server checks the digest of the lines that a client has seen, unless it is this. */
const NO_CHECKSUM = 0;
const TRANSFER_INTENT = 3;
const PACK_STATUS = { loaded: 0, accepted: 3, downloaded: 4 };

/** minecraft-data's description of a state's packets, as far as their names. */
type State = { toServer: { types: { packet: [string, [{ type: [string, { mappings: Record<string, string> }] }]] } } };

function packetsToServer(bot: Bot, state: 'configuration' | 'play'): string[] {
  const { protocol } = bot.registry as unknown as { protocol: Record<string, State | undefined> };
  return Object.values(protocol[state]?.toServer.types.packet[1][0].type[1].mappings ?? {});
}

/** `isTransfer` says that another server sent the bot here. */
export function fixOutgoingPackets(bot: Bot, isTransfer: boolean): void {
  const client = bot._client;
  const write = client.write.bind(client);
  const inPlay = packetsToServer(bot, 'play');
  const inConfiguration = packetsToServer(bot, 'configuration');

  client.write = (name, packet) => {
    // A proxy that changes servers goes back to configuration, where a chat line would be written as garbage.
    if (client.state === 'configuration' && !inConfiguration.includes(name)) return;
    if (name === 'set_protocol' && isTransfer) return write(name, { ...packet, nextState: TRANSFER_INTENT });
    // An unsigned command has no room for the count of lines seen, which minecraft-protocol then forgets.
    if (name === 'chat_command' && inPlay.includes('chat_command_signed') && packet.messageCount > 0)
      write('message_acknowledgement', { count: packet.messageCount });
    // minecraft-protocol sums its ring of signatures from the wrong end once 20 lines have filled it.
    write(name, packet && 'checksum' in packet ? { ...packet, checksum: NO_CHECKSUM } : packet);
    // From 26.3 on, a second move before the end of a tick is a kick, also through ViaBackwards.
    if (MOVES.includes(name) && inPlay.includes('tick_end')) write('tick_end', {});
  };
  // minecraft-protocol loses its place in the ring when a moderator deletes a line. Ignoring that is allowed.
  bot.once('login', () => void client.removeAllListeners('hide_message'));
}

/** Takes the place of mineflayer's plugin, which answers with an id of zeros. Nothing is downloaded. */
export function acceptResourcePacks({ _client: client }: Bot): void {
  const { accepted, downloaded, loaded } = PACK_STATUS;
  for (const name of ['add_resource_pack', 'resource_pack_send'])
    client.on(name, ({ uuid }) => {
      for (const result of uuid ? [accepted, downloaded, loaded] : [accepted, loaded])
        client.write('resource_pack_receive', { uuid, result });
    });
}

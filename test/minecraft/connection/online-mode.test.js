// Microsoft's and Mojang's services are replaced in this process, so nothing leaves the machine.
import { generateKeyPairSync, randomBytes, randomUUID } from 'node:crypto';
import test from 'ava';
import { Voice } from '#src/minecraft/chat/voice.js';
import { folderWith } from '../../askmason.js';
import { component, mockServer, packetsOf, requireOfProtocol, roundTrip } from './mock-server.js';

const profile = { id: randomUUID().replaceAll('-', ''), name: 'Mason' };
const { publicKey, privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
const profileKeys = { public: publicKey, private: privateKey, expiresOn: new Date(2e12), signatureV2: Buffer.alloc(8) };
const services = {};
requireOfProtocol('prismarine-auth').Authflow.prototype.getMinecraftJavaToken = () => services.signIn();
requireOfProtocol('yggdrasil').server = () => ({
  join: (...parameters) => parameters.at(-1)(services.sessionError),
  hasJoined: (...parameters) => parameters.at(-1)(undefined, profile),
});

async function joinOnline(t, { signIn, sessionError } = {}) {
  services.signIn = signIn ?? (async () => ({ token: 'token', profile, certificates: { profileKeys } }));
  services.sessionError = sessionError;
  const server = await mockServer(t, { 'online-mode': true });
  const link = await server.join({ auth: 'microsoft', username: 'me@example.org', tokenFolder: folderWith(t) });
  return { link, server, client: server.clients[0] };
}

/** Sends signed lines from another player, and gives their signatures. */
const saySigned = (client, count) =>
  Array.from({ length: count }, (_, index) => {
    const signature = randomBytes(256);
    const line = { globalIndex: index, senderUuid: randomUUID(), index, signature, plainMessage: 'hi', salt: 0n };
    const rest = {
      previousMessages: [],
      filterType: 0,
      type: { chatType: 0 },
      networkName: component({ text: 'Sam' }),
    };
    client.write('player_chat', { ...line, ...rest, timestamp: BigInt(Date.now()) });
    return signature;
  });

test.serial(
  'after more signed lines than a client remembers, and a deleted one, its chat is still valid',
  async (t) => {
    const { link, client } = await joinOnline(t);
    const signatures = saySigned(client, 27);
    client.write('hide_message', { id: 0, signature: signatures.at(-1) });
    await roundTrip(client);
    link.bot.chat('hello');
    await roundTrip(client);
    // A server skips the checksum only if it is 0.
    t.like(packetsOf(client, 'chat_message'), [{ offset: 27, acknowledged: Buffer.from([255, 255, 15]), checksum: 0 }]);
  },
);

test.serial('a whisper is signed', async (t) => {
  const { link, client } = await joinOnline(t);
  const node = (type, children, extraNodeData, redirectNode) => ({
    flags: { command_node_type: type, has_redirect_node: Number(redirectNode !== undefined) },
    children,
    extraNodeData,
    redirectNode,
  });
  // As vanilla declares them.
  const nodes = [
    node(0, [1, 2]),
    node(1, [3], { name: 'msg' }),
    node(1, [], { name: 'tell' }, 1),
    node(2, [4], { name: 'targets', parser: 'minecraft:entity', properties: { onlyAllowPlayers: 1 } }),
    node(2, [], { name: 'message', parser: 'minecraft:message' }),
  ];
  client.write('declare_commands', { nodes, rootIndex: 0 });
  await roundTrip(client);
  new Voice(link).whisper('Alex', 'I am idle.');
  await roundTrip(client);
  t.like(packetsOf(client, 'chat_command_signed'), [
    { argumentSignatures: [{ argumentName: 'message' }], checksum: 0 },
  ]);
});

test.serial('with no chat key it says so, and a command still tells the server what it has seen', async (t) => {
  const { link, server, client } = await joinOnline(t, { signIn: async () => ({ token: 'token', profile }) });
  t.regex(server.notices.join(), /^The key that signs chat could not be fetched/);
  saySigned(client, 3);
  await roundTrip(client);
  link.bot.chat('/msg Alex hello');
  await roundTrip(client);
  t.deepEqual(packetsOf(client, 'message_acknowledgement'), [{ count: 3 }]);
});

const failing = (message) => ({ signIn: () => Promise.reject(new Error(message)) });
for (const [what, failure, final] of [
  ['an account that Microsoft refuses', failing('401 Unauthorized'), true],
  ['an account that Mojang bars from servers', { sessionError: new Error('InsufficientPrivilegesException') }, true],
  ['a sign-in service that is down', failing('503 Service Unavailable'), false],
  ['a sign-in with no network', failing('fetch failed'), false],
])
  test.serial(`${what} is named as the cause, and is ${final ? 'not ' : ''}tried again`, async (t) => {
    const error = await t.throwsAsync(joinOnline(t, failure), { message: /^Microsoft's sign-in/ });
    t.notRegex(error.message, /--version/);
    t.is(error.final, final);
  });

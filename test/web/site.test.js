import { once } from 'node:events';
import { get } from 'node:http';
import test from 'ava';
import { connect, serve } from './serve.js';

const token = 'a-long-enough-token';

// `fetch` would not let a test set Host or Sec-Fetch-Mode.
async function statusOf(url, headers = {}) {
  const [response] = await once(get(url, { headers, agent: false }), 'response');
  response.destroy();
  return response.statusCode;
}

test('the page, its scripts and the viewer all come from this server', async (t) => {
  const { url } = await serve(t);
  t.regex(url, /^http:\/\/127\.0\.0\.1:\d+\/$/);
  const paths = [
    '',
    'assets/base.css',
    'code/socket.io.js',
    'code/src/web/client/main.js',
    'viewer/',
    'viewer/index.js',
  ];
  for (const path of paths) t.is(await statusOf(url + path), 200, path);
  t.is(await statusOf(`${url}code/src/web/page.js`), 404);
  const policy = (await fetch(url)).headers.get('content-security-policy');
  t.regex(policy, /default-src 'self' 'sha256-[^ ]+';.*frame-ancestors 'self'/);
  t.notRegex(policy, /unsafe/);
});

test('a host name that is not loopback is refused', async (t) => {
  const { url } = await serve(t);
  t.is(await statusOf(url, { Host: 'localhost:9000' }), 200);
  t.is(await statusOf(url, { Host: 'other.test' }), 403);
  t.is(await statusOf(url, { Host: '127.0.0.1.other.test' }), 403);
  await t.throwsAsync(connect(t, url, { extraHeaders: { Host: 'other.test' } }));
});

test('another site can link to the page, but cannot talk to it', async (t) => {
  const { url } = await serve(t);
  const crossSite = { 'Sec-Fetch-Site': 'cross-site' };
  t.is(await statusOf(url, { ...crossSite, 'Sec-Fetch-Mode': 'navigate' }), 200);
  const handshake = `${url}socket.io/?EIO=4&transport=polling`;
  t.is(await statusOf(handshake, { ...crossSite, 'Sec-Fetch-Mode': 'no-cors' }), 400);
  for (const Origin of ['http://other.test', 'http://127.0.0.1:1', 'null'])
    for (const path of ['socket.io', 'viewer/socket.io'])
      await t.throwsAsync(connect(t, url, { path, extraHeaders: { Origin } }));
  await t.notThrowsAsync(connect(t, url, { extraHeaders: { Origin: new URL(url).origin } }));
});

test('with a token, only the whole address works, under any host name', async (t) => {
  const { url } = await serve(t, { token });
  const { origin } = new URL(url);
  t.is(url, `${origin}/${token}/`);
  t.is(await statusOf(url, { Host: 'workshop.test' }), 200);
  t.is((await fetch(`${origin}/${token}?x=1`)).url, `${url}?x=1`);
  for (const path of ['/', '/assets/base.css', `/${token.toUpperCase()}/`, `/${token}x/`])
    t.is(await statusOf(origin + path), 403, path);
  await t.throwsAsync(connect(t, `${origin}/`));
  await t.notThrowsAsync(connect(t, url));
});

test('it will not listen beyond loopback without a token', async (t) => {
  await t.throwsAsync(serve(t, { listen: '0.0.0.0' }), {
    name: 'InputError',
    message: 'Listening on 0.0.0.0 needs a token; give one with --token',
  });
});

test('a port in use is named, with the flag that mends it', async (t) => {
  const port = Number(new URL((await serve(t)).url).port);
  await t.throwsAsync(serve(t, { port }), {
    name: 'InputError',
    message: `Port ${port} is in use; stop what uses it, or choose another with --page-port`,
  });
});

test('closing ends the connections, and lets go of the game', async (t) => {
  const { url, game, close } = await serve(t);
  const { socket } = await connect(t, url);
  await Promise.all([once(socket, 'disconnect'), close()]);
  t.is(game.events.listenerCount('change'), 0);
});

import test from 'ava';
import { Disconnection } from '#src/minecraft/connection/disconnection.js';
import { stayConnected } from '#src/minecraft/connection/reconnect.js';

const endedLink = (reason) => ({ signal: AbortSignal.abort(new Disconnection(reason)) });

function options(connect, onLink = () => {}, signal = new AbortController().signal) {
  const lines = [];
  return { connect, onLink, signal, firstPauseMs: 1, lines, log: (line) => lines.push(line) };
}

test('the pause doubles until the server is back', async (t) => {
  const done = new AbortController();
  let attempts = 0;
  const connect = async () =>
    ++attempts < 3 ? Promise.reject(new Disconnection('Down')) : { signal: new AbortController().signal };
  const given = options(connect, () => done.abort(), done.signal);
  await stayConnected(endedLink('Closed'), given);
  t.deepEqual(given.lines, [
    'Closed. Trying again in 0.001 s.',
    'Down. Trying again in 0.002 s.',
    'Down. Trying again in 0.004 s.',
    'Connected again.',
  ]);
});

test('a final refusal on the way back is not tried again', async (t) => {
  const given = options(() => Promise.reject(new Disconnection('Not on the list', { final: true })));
  await t.throwsAsync(stayConnected(endedLink('Closed'), given), { message: 'Not on the list' });
  t.is(given.lines.length, 1);
});

test('a server that kicks the bot each time it joins is left alone', async (t) => {
  const given = options(async () => endedLink('No bots'));
  await t.throwsAsync(stayConnected(endedLink('No bots'), given), {
    message: "No bots; that is 6 times in a row, so see the server's log",
  });
});

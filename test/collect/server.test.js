import test from 'ava';
import { toVersion1 } from '#agent/world/version-1.js';
import { startCollecting } from '#src/collect/server.js';
import { place, scriptedAgent } from '../web/scripted-agent.js';
import { ask, build, collection, DOT, instruct, PILLAR } from './collection.js';

async function serve(t, settings) {
  const { url, close } = await startCollecting(collection(t, settings).pool, { port: 0, listen: '127.0.0.1' });
  t.teardown(close);
  async function post(route, body, headers) {
    const response = await fetch(`${url}api/${route}`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json', ...headers },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });
    return { status: response.status, ...(await response.json().catch(() => {})) };
  }
  return { post, claim: (worker) => post('claim', { mode: 'multi', worker }) };
}

test('of twenty workers at once, one gets the turn', async (t) => {
  const { claim } = await serve(t);
  const answers = await Promise.all(Array.from({ length: 20 }, (_, index) => claim(`w${index}`)));
  t.is(answers.filter(({ task }) => task).length, 1);
  t.true(answers.every(({ status }) => status === 200));
});

test('an architect who asks for another turn goes on with the game that Mason has just built in', async (t) => {
  const { post, claim } = await serve(t, { mason: scriptedAgent() });
  const { ticket } = (await claim('a1')).task;
  const move = instruct('start with a tower of three blue blocks in the middle');
  t.regex((await post('submit', { ticket, move })).code, /^[0-9A-F]{12}$/);
  t.deepEqual((await claim('a1')).task.blocks, PILLAR.blocks);
});

test("a slow agent holds up neither the code, nor other workers, nor Mason's other games", async (t) => {
  const scripted = scriptedAgent();
  const decide = (turn) => (turn.dialog[0].text === 'take your time' ? new Promise(() => {}) : scripted.decide(turn));
  const { post, claim } = await serve(t, { mason: { decide }, targets: [DOT, PILLAR] });
  const send = async (worker, text) =>
    post('submit', { ticket: (await claim(worker)).task.ticket, move: instruct(text) });
  t.truthy((await send('a1', 'take your time')).code);
  t.truthy((await send('a2', 'start with a tower of three blue blocks in the middle')).code);
  t.deepEqual((await claim('a2')).task.blocks, PILLAR.blocks);
  t.deepEqual((await post('standing', { mode: 'multi', worker: 'a1' })).mason, { isBusy: true, response: 'working' });
});

test('a bad request gets a reason', async (t) => {
  const { post, claim } = await serve(t);
  const refuses = async (answer, pattern) => t.regex((await answer).error, pattern);
  await refuses(claim('{{%PLATFORM_ID%}}'), /^A worker id has 1 to 64/);
  await refuses(claim('WORKER_ID'), /^Replace WORKER_ID/);
  await refuses(post('claim', { mode: 'both', worker: 'a1' }), /mode=multi or mode=single/);
  await refuses(post('claim', '{'), /^Bad Request$/);
  await refuses(post('submit', { ticket: 'guess', move: toVersion1(build()) }), /returned to the pool/);
  await refuses(
    post('submit', { ticket: 'guess', move: toVersion1(build(place('red', [9, 0, 0]))) }),
    /outside the zone/,
  );
  await refuses(post('submit', { ticket: 'guess', move: ask('') }), /^Type something first/);
  await refuses(post('submit', { ticket: 'guess', move: ask('why '.repeat(300)) }), /^Keep it to 1000 characters/);
  t.is((await post('submit', { padding: 'x'.repeat(300_000) })).status, 413);
  t.is((await post('claim', { mode: 'multi', worker: 'a1' }, { Origin: 'http://other.test' })).status, 403);
});

test('a flood is cut off', async (t) => {
  const { post } = await serve(t);
  let answers = [];
  while (!answers.some(({ status }) => status === 429))
    answers = await Promise.all(Array.from({ length: 60 }, () => post('claim', {})));
  t.regex(answers.find(({ status }) => status === 429).error, /too fast/);
});

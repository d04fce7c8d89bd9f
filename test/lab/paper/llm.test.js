import test from 'ava';
import { answerOf, saysUnclear } from '#src/lab/paper/llm.js';
import { askmason } from '../../askmason.js';
import { BLUE_BLOCK, turnOf } from '../../turns.js';
import { completion, standIn } from './stand-in.js';

const TURN = turnOf(BLUE_BLOCK, 'put some on top');

test('the service gets the blocks as coordinates, the dialog and the key', async (t) => {
  const { url, requests } = await standIn(t, (response) => response.end(completion('UNCLEAR. How many?')));
  t.is(await answerOf({ url: new URL(url), model: 'm', key: 'k' }, TURN), 'UNCLEAR. How many?');
  t.like(requests[0], { path: '/v1/chat/completions', key: 'Bearer k', body: { model: 'm' } });
  t.is(requests[0].body.messages[1].content, 'Blocks: blue (0, 0, 0)\narchitect: put some on top');
});

test('answers are read as models write them', (t) => {
  const answers = ['**Clear**', 'Unclear: which?', 'It is not clear.', '<think>unclear?</think> CLEAR', 'Which?', 'OK'];
  t.deepEqual(answers.map(saysUnclear), [false, true, true, false, true, undefined]);
});

test('a refusal, a redirect and a web page each get a cause and a mend', async (t) => {
  for (const [send, message] of [
    [(response) => response.writeHead(401).end(), /401; set ASKMASON_LLM_KEY/],
    [(response) => response.writeHead(307, { location: '/elsewhere' }).end(), /307; check --url/],
    [(response) => response.end('<html>'), /no chat completion/],
  ]) {
    const { url, requests } = await standIn(t, send);
    await t.throwsAsync(answerOf({ url: new URL(url), model: 'm' }, TURN), { name: 'InputError', message });
    t.is(requests.length, 1);
  }
});

test('the service’s own words are shown, without the key', async (t) => {
  const body = JSON.stringify({ error: { message: 'The key sk-1 cannot use "m".' } });
  const { url } = await standIn(t, (response) => response.writeHead(404).end(body));
  await t.throwsAsync(answerOf({ url: new URL(url), model: 'm', key: 'sk-1' }, TURN), {
    message: /answered 404 \("The key \*\*\* cannot use "m"\."\); check --url and --model$/,
  });
});

test('a model that refuses a temperature is asked without one from then on', async (t) => {
  const refusal = JSON.stringify({ error: { message: "Unsupported value: 'temperature' does not support 0" } });
  const { url, requests } = await standIn(t, (response) =>
    'temperature' in requests.at(-1).body ? response.writeHead(400).end(refusal) : response.end(completion('CLEAR')),
  );
  for (const _ of [1, 2]) t.is(await answerOf({ url: new URL(url), model: 'reasoner' }, TURN), 'CLEAR');
  t.deepEqual(
    requests.map(({ body }) => body.temperature),
    [0, undefined, undefined],
  );
});

test('there is no default address', async (t) => {
  const { stderr, status } = await askmason(['eval', 'llm', '--model', 'm']);
  t.regex(stderr, /--url/);
  t.not(status, 0);
});

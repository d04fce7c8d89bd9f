// A local stand-in for an OpenAI-compatible service.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

export const completion = (content) => JSON.stringify({ choices: [{ message: { content } }] });

export async function standIn(t, send) {
  const requests = [];
  const server = createServer(async (request, response) => {
    requests.push({ path: request.url, key: request.headers.authorization, body: await json(request) });
    send(response);
  }).listen(0, '127.0.0.1');
  t.teardown(() => server.close());
  await once(server, 'listening');
  return { url: `http://127.0.0.1:${server.address().port}/v1/`, requests };
}

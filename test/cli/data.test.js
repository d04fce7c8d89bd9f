import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import test from 'ava';
import { create } from 'tar';
import { CORPORA, LABELS_SOURCE } from '#src/lab/corpora/fetch.js';
import { askmason, folderWith } from '../askmason.js';

/** Serves an archive for each corpus, laid out as GitHub's are. */
async function mirror(t, send = (response, archive) => response.end(archive), labels = '{"game": []}') {
  const archives = new Map([[`/${LABELS_SOURCE}`, labels]]);
  for (const { repository, commit, mark } of CORPORA) {
    const cwd = folderWith(t, { [`top/${mark}`]: repository, 'top/train.py': '' });
    archives.set(`/${repository}/archive/${commit}.tar.gz`, await create({ gzip: true, cwd }, ['top']).concat());
  }
  const requests = [];
  const server = createServer(({ url }, response) => requests.push(url) && send(response, archives.get(url))).listen(
    0,
    '127.0.0.1',
  );
  t.teardown(() => server.close());
  await once(server, 'listening');
  return { from: `http://127.0.0.1:${server.address().port}`, requests };
}

test('fetch unpacks what is read of both corpora and the labels, once, with a progress bar', async (t) => {
  const [data, { from, requests }] = [folderWith(t), await mirror(t)];
  const { stderr, status } = await askmason(['data', 'fetch', '--data', data, '--from', from]);
  t.is(status, 0);
  t.regex(stderr, /mdc \[=+\]/);
  for (const { name, mark, repository } of CORPORA) t.is(readFileSync(join(data, name, mark), 'utf8'), repository);
  t.false(existsSync(join(data, 'mdc/train.py')));
  await askmason(['data', 'fetch', '--data', data, '--from', from]);
  t.is(requests.length, 3);
  t.is(readFileSync(join(data, 'mdc-builder-utterance-labels.json'), 'utf8'), '{"game": []}');
});

test('a page in place of the labels gets one line, and the corpora stay', async (t) => {
  const [data, { from }] = [folderWith(t), await mirror(t, undefined, '<html>\nSign in</html>')];
  const { stderr, status } = await askmason(['data', 'fetch', '--data', data, '--from', from]);
  t.regex(stderr, /askmason: cannot fetch .*labels\.json .*\n$/);
  t.deepEqual([status, readdirSync(data).sort()], [1, ['iglu', 'mdc']]);
});

const failures = {
  'a refusal': (response) => response.writeHead(404).end(),
  'a truncated archive': (response, archive) => response.end(archive.subarray(0, 60)),
  'a page in place of an archive': (response) => response.end('<html>Sign in</html>'.repeat(99)),
  'a dropped connection': (response, archive) => response.write(archive.subarray(0, 60), () => response.destroy()),
};
for (const [name, send] of Object.entries(failures))
  test(`${name} gets one line, and leaves nothing`, async (t) => {
    const data = folderWith(t);
    const { stderr, status } = await askmason([
      'data',
      'fetch',
      '--data',
      data,
      '--from',
      (await mirror(t, send)).from,
    ]);
    t.regex(stderr, /askmason: cannot fetch .*\n$/);
    t.deepEqual([status, readdirSync(data)], [1, []]);
  });

test('a seed gives the same shard again, and another seed another', async (t) => {
  const out = folderWith(t);
  const shard = async (seed) =>
    readFileSync(
      (
        await askmason([
          'data',
          'export',
          '--no-corpora',
          '--out',
          out,
          '--shards',
          '1',
          '--size',
          '100',
          '--seed',
          seed,
        ])
      ).stdout.trim(),
    );
  const first = await shard('1');
  t.true(first.equals(await shard('1')));
  t.false(first.equals(await shard('2')));
});

test('without the corpora it says how to get them', async (t) => {
  t.regex(
    (await askmason(['data', 'export', '--data', folderWith(t)])).stderr,
    /is missing; run "askmason data fetch"/,
  );
});

import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'ava';
import Sqlite from 'libsql';
import { openDatabase } from '#src/collect/database.js';
import { packagePath } from '#src/package-path.js';
import { readRecordings } from '#src/replay/read-recordings.js';
import { scratchFolder } from '../web/scratch.js';
import { build, collection, instruct } from './collection.js';
import { runCollect } from './command.js';

const released = (path) => readFileSync(packagePath(`test/fixtures/released/327f4b1/${path}`));
const newPath = (t) => join(scratchFolder(t), 'collect.sqlite');

function change(database, statement) {
  database.exec(statement);
  database.close();
}

test('a file that is not ours, or not of our version, is refused', (t) => {
  const refuses = (path, message) => t.throws(() => openDatabase(path), { name: 'InputError', message });
  const [text, foreign, newer] = [newPath(t), newPath(t), newPath(t)];
  writeFileSync(text, 'These are notes, and no database at all.');
  refuses(text, /file is not a database.*name another file with --db$/);
  change(new Sqlite(foreign), 'CREATE TABLE books (title)');
  refuses(foreign, /another program's database/);
  change(openDatabase(newer), 'PRAGMA user_version = 2');
  refuses(newer, /written by a newer askmason/);
  refuses(scratchFolder(t), /^Cannot open .*name another file with --db$/);
});

/** Runs statements on a database in another process, which then gets `signal` in the middle of them. */
function interrupt(path, statements, signal) {
  const script = `const database = new (require('libsql'))(process.argv[1]);
    database.exec(process.argv[2]);
    process.kill(process.pid, process.argv[3]);`;
  return spawnSync(process.execPath, ['-e', script, path, statements, signal], { cwd: packagePath('') }).signal;
}

test("the release's collection opens whole, gives the same codes, and goes on", (t) => {
  const home = scratchFolder(t);
  const path = join(home, 'collect.sqlite');
  writeFileSync(path, released('home/collect.sqlite'));
  t.regex(runCollect(home, 'export', join(home, 'out')).stdout, /3 turns of 2 games/);
  t.is(readFileSync(join(home, 'out/codes.csv'), 'utf8'), String(released('codes.csv')));
  t.like(readRecordings(join(home, 'out'), t.fail)[0].turns, [
    { gold: { question: 'Which colour?', answer: 'red' } },
    { gold: { decision: 'build', actions: { length: 2 } } },
  ]);
  const { pool, claim } = collection(t, { path, clock: () => Date.parse('2027-01-01') });
  t.is(pool.standing({ worker: 'bob', mode: 'multi' }).last.code, 'E66593630B73');
  t.like(claim('ann'), { role: 'architect', blocks: { length: 2 }, dialog: { length: 4 } });
});

test('a commit of the release that was cut off is rolled back to its five moves', (t) => {
  const path = newPath(t);
  for (const suffix of ['', '-journal'])
    writeFileSync(path + suffix, released(`cut-off-commit/collect.sqlite${suffix}`));
  mkdirSync(`${path}.lock`);
  const database = openDatabase(path);
  t.deepEqual(database.prepare('PRAGMA integrity_check').pluck().all(), ['ok']);
  database.close();
  t.is(
    collection(t, { path })
      .store.games()
      .flatMap(({ moves }) => moves).length,
    5,
  );
});

test('a kill while pages are being written loses no move that has a code', (t) => {
  const { path, play, store } = collection(t);
  play('a1', instruct('build a blue tower'));
  play('b1', build());
  const [before, bytes] = [store.games(), readFileSync(path)];
  store.close();
  // With so small a cache, SQLite overwrites the file's pages before the transaction ends, as a commit does.
  const spill = 'PRAGMA cache_size = 1; BEGIN; UPDATE moves SET text = hex(zeroblob(100000)); DELETE FROM roles';
  t.is(interrupt(path, spill, 'SIGKILL'), 'SIGKILL');
  t.true(existsSync(`${path}-journal`) && !readFileSync(path).equals(bytes));
  t.deepEqual(collection(t, { path }).store.games(), before);
});

test('Ctrl-C while an export reads does not lock the running collection out', (t) => {
  const { path, play } = collection(t);
  play('a1', instruct('build a blue tower'));
  t.is(interrupt(path, 'BEGIN DEFERRED; SELECT count(*) FROM moves', 'SIGINT'), 'SIGINT');
  t.regex(play('b1', build()), /^[0-9A-F]{12}$/);
});

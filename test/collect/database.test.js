import { mkdirSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'ava';
import sqlite from 'node-sqlite3-wasm';
import { openDatabase } from '#src/collect/database.js';
import { scratchFolder } from '../web/scratch.js';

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
  change(new sqlite.Database(foreign), 'CREATE TABLE books (title)');
  refuses(foreign, /another program's database/);
  change(openDatabase(newer), 'PRAGMA user_version = 2');
  refuses(newer, /written by a newer askmason/);
  refuses(scratchFolder(t), /^Cannot open .*name another file with --db$/);
});

test('the lock of a killed process does not shut the collection', (t) => {
  const path = newPath(t);
  openDatabase(path).close();
  mkdirSync(`${path}.lock`);
  utimesSync(`${path}.lock`, 0, 0);
  t.notThrows(() => openDatabase(path).close());
});

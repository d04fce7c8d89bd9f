import { mkdirSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import Sqlite from 'libsql';
import { InputError, messageOf } from '../../agent/input/errors.js';

export type Database = Sqlite.Database;

const VERSION = 1;
/** "Masn", which tells our files from other programs' databases. */
const APPLICATION_ID = 0x4d61736e;
const BUSY_MS = 3000;

const SCHEMA = `
  CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    mode TEXT NOT NULL,
    structure TEXT NOT NULL,
    start TEXT NOT NULL,         -- blocks, as JSON
    target TEXT,                 -- blocks, as JSON; multi-turn only
    waits_for TEXT,              -- a role; NULL when the game is over
    waits_since INTEGER NOT NULL,
    holder TEXT COLLATE NOCASE,  -- the worker who was last given the turn
    ticket TEXT UNIQUE,
    held_until INTEGER NOT NULL DEFAULT 0
  );
  CREATE INDEX waiting_games ON games (mode, waits_since) WHERE waits_for IS NOT NULL;
  CREATE TABLE moves (
    id INTEGER PRIMARY KEY,
    game INTEGER NOT NULL REFERENCES games,
    role TEXT NOT NULL,
    worker TEXT COLLATE NOCASE,  -- NULL for Mason
    kind TEXT NOT NULL,
    text TEXT,
    view TEXT,                   -- an architect's own; for a builder, the one that they were told
    actions TEXT NOT NULL,       -- as JSON, in the order in which they were made
    ticket TEXT UNIQUE,
    code TEXT UNIQUE,
    made_at TEXT NOT NULL
  );
  CREATE INDEX moves_of_game ON moves (game);
  CREATE INDEX moves_of_worker ON moves (worker);
  -- Written when a turn is handed out, since an architect who walks away has still seen the target.
  CREATE TABLE roles (
    worker TEXT NOT NULL COLLATE NOCASE,
    game INTEGER NOT NULL REFERENCES games,
    role TEXT NOT NULL,
    PRIMARY KEY (worker, game)
  );
  PRAGMA application_id = ${APPLICATION_ID};
  PRAGMA user_version = ${VERSION};`;

function prepare(database: Database, path: string): void {
  const number = (query: string) => database.prepare(query).pluck().all()[0] as number;
  if (number('SELECT count(*) FROM sqlite_schema') === 0) database.exec(`BEGIN; ${SCHEMA} COMMIT`);
  if (number('PRAGMA application_id') !== APPLICATION_ID)
    throw new InputError(`${path} is another program's database; name another file with --db`);
  if (number('PRAGMA user_version') > VERSION)
    throw new InputError(`${path} was written by a newer askmason; upgrade, or name another file with --db`);
}

/** Opens a collection's database, and makes it if it is new. SQLite rolls back a commit that was cut off. */
export function openDatabase(path: string): Database {
  let database: Database | undefined;
  try {
    mkdirSync(dirname(path), { recursive: true });
    // libsql would take some relative names, such as "https:…" and ":memory:", for something other than a file.
    database = new Sqlite(resolve(path), { timeout: BUSY_MS });
    prepare(database, path);
    return database;
  } catch (error) {
    database?.close();
    if (error instanceof InputError) throw error;
    const fix = /locked/.test(messageOf(error)) ? 'try again in a moment' : 'name another file with --db';
    throw new InputError(`Cannot open ${path} (${messageOf(error)}); ${fix}`, { cause: error });
  }
}

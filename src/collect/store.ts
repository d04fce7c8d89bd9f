import type { Block } from '../../agent/world/grid.js';
import { type ColorAction, fromVersion1, toVersion1 } from '../../agent/world/version-1.js';
import { type Database, openDatabase } from './database.js';
import type { Game, Mode, Move, Role, StoredMove } from './game.js';

/** A game's next turn, and who has it. */
export interface OpenTurn {
  game: number;
  role: Role;
  holder: string | null;
  ticket: string | null;
  heldUntil: number;
}

export interface Signature {
  role: Role;
  /** All three are absent for Mason. */
  worker?: string;
  ticket?: string;
  code?: string;
}

type Values = Record<string, string | number | null | undefined>;

const OPEN_TURNS = `SELECT id AS game, waits_for AS role, holder, ticket, held_until AS heldUntil
  FROM games WHERE waits_for IS NOT NULL`;

/** Every query of a collection. */
export class Store {
  readonly #database: Database;

  constructor(path: string) {
    this.#database = openDatabase(path);
  }

  close(): void {
    if (this.#database.isOpen) this.#database.close();
  }

  /** All of `work` is stored, or none of it. */
  transaction<Result>(work: () => Result): Result {
    this.#database.exec('BEGIN IMMEDIATE');
    try {
      const result = work();
      this.#database.exec('COMMIT');
      return result;
    } finally {
      if (this.#database.inTransaction) this.#database.exec('ROLLBACK');
    }
  }

  game(id: number): Game {
    const { mode, structure, start, target } = this.#all<{
      mode: Mode;
      structure: string;
      start: string;
      target?: string;
    }>('SELECT * FROM games WHERE id = :id', { id })[0]!;
    const moves = this.#all<Omit<StoredMove, 'actions'> & { actions: string }>(
      'SELECT id, role, worker, kind, text, view, actions, code, made_at AS madeAt FROM moves WHERE game = :id ORDER BY id',
      { id },
    ).map((row): StoredMove => {
      const present = Object.entries(row).filter(([, value]) => value !== null);
      return {
        ...(Object.fromEntries(present) as typeof row),
        actions: fromVersion1<ColorAction[]>(JSON.parse(row.actions)),
      };
    });
    return { id, mode, structure, start: JSON.parse(start), target: target ? JSON.parse(target) : undefined, moves };
  }

  games(): Game[] {
    return this.#all<{ id: number }>('SELECT id FROM games ORDER BY id').map(({ id }) => this.game(id));
  }

  /** For each structure, how many games it has had and how many of them go on. */
  usage(mode: Mode): Map<string, { games: number; open: number }> {
    const rows = this.#all<{ structure: string; games: number; open: number }>(
      'SELECT structure, count(*) AS games, count(waits_for) AS open FROM games WHERE mode = :mode GROUP BY structure',
      { mode },
    );
    return new Map(rows.map((row) => [row.structure, row]));
  }

  /** The longest waiting first. */
  openTurns(mode: Mode): OpenTurn[] {
    return this.#all(`${OPEN_TURNS} AND mode = :mode ORDER BY waits_since, id`, { mode });
  }

  turnWith(ticket: string): OpenTurn | undefined {
    return this.#all<OpenTurn>(`${OPEN_TURNS} AND ticket = :ticket`, { ticket })[0];
  }

  /** The role that binds a worker in a game: theirs in that game, or in any multi-turn game with the same target. */
  roleIn(game: number, worker: string): Role | undefined {
    return this.#all<{ role: Role }>(
      `SELECT role FROM roles JOIN games AS past ON past.id = roles.game JOIN games AS asked ON asked.id = :game
       WHERE worker = :worker
         AND (past.id = asked.id OR (past.mode = 'multi' AND asked.mode = 'multi' AND past.structure = asked.structure))`,
      { game, worker },
    )[0]?.role;
  }

  targetsBuiltBy(worker: string): string[] {
    return this.#all<{ structure: string }>(
      `SELECT structure FROM roles JOIN games ON games.id = roles.game
       WHERE worker = :worker AND role = 'builder' AND mode = 'multi'`,
      { worker },
    ).map(({ structure }) => structure);
  }

  instructionsBy(worker: string): string[] {
    const query = "SELECT text FROM moves WHERE worker = :worker AND kind = 'instruct'";
    return this.#all<{ text: string }>(query, { worker }).map(({ text }) => text);
  }

  codeFor(ticket: string): string | undefined {
    return this.#all<{ code: string }>('SELECT code FROM moves WHERE ticket = :ticket', { ticket })[0]?.code;
  }

  addGame(mode: Mode, structure: string, start: Block[], target: Block[] | undefined, now: number): number {
    return this.#all<{ id: number }>(
      `INSERT INTO games (mode, structure, start, target, waits_for, waits_since)
       VALUES (:mode, :structure, :start, :target, 'architect', :now) RETURNING id`,
      { mode, structure, start: JSON.stringify(start), target: target && JSON.stringify(target), now },
    )[0]!.id;
  }

  hold({ game, role, holder, ticket, heldUntil }: OpenTurn): void {
    const update = 'UPDATE games SET holder = :holder, ticket = :ticket, held_until = :heldUntil WHERE id = :game';
    this.#all(update, { game, holder, ticket, heldUntil });
    this.#all('INSERT OR IGNORE INTO roles VALUES (:holder, :game, :role)', { holder, game, role });
  }

  /** Frees a turn, and sends it to the back of the queue. */
  release(game: number, waitsFor: Role | undefined, now: number): void {
    this.#all(
      `UPDATE games SET waits_for = :waitsFor, waits_since = :now, holder = NULL, ticket = NULL, held_until = 0
       WHERE id = :game`,
      { game, waitsFor, now },
    );
  }

  addMove(
    game: number,
    { kind, text, view, actions }: Move,
    { role, worker, ticket, code }: Signature,
    now: number,
  ): void {
    const madeAt = new Date(now).toISOString();
    this.#all(
      `INSERT INTO moves (game, role, worker, kind, text, view, actions, ticket, code, made_at)
       VALUES (:game, :role, :worker, :kind, :text, :view, :actions, :ticket, :code, :madeAt)`,
      { game, role, worker, kind, text, view, actions: JSON.stringify(toVersion1(actions)), ticket, code, madeAt },
    );
  }

  #all<Row>(query: string, values: Values = {}): Row[] {
    const bound = Object.fromEntries(Object.entries(values).map(([name, value]) => [`:${name}`, value ?? null]));
    return this.#database.all(query, bound) as Row[];
  }
}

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

const MOVES = 'SELECT id, game, role, worker, kind, text, view, actions, code, made_at AS madeAt FROM moves';

type GameRow = Pick<Game, 'id' | 'mode' | 'structure'> & {
  start: string;
  target: string | null;
  waits_for: Role | null;
};
type MoveRow = Omit<StoredMove, 'actions'> & { actions: string };

const gameOf = ({ id, mode, structure, start, target, waits_for }: GameRow): Game => ({
  id,
  mode,
  structure,
  start: JSON.parse(start),
  target: target ? JSON.parse(target) : undefined,
  isOver: waits_for === null,
  moves: [],
});

const moveOf = (row: MoveRow): StoredMove => ({
  ...(Object.fromEntries(Object.entries(row).filter(([, value]) => value !== null)) as MoveRow),
  actions: fromVersion1<ColorAction[]>(JSON.parse(row.actions)),
});

/** Every query of a collection. */
export class Store {
  readonly #database: Database;

  constructor(path: string) {
    this.#database = openDatabase(path);
  }

  close(): void {
    if (this.#database.open) this.#database.close();
  }

  /** All of `work` is stored, or none of it. Work that only reads can take a `DEFERRED` lock. */
  transaction<Result>(work: () => Result, lock: 'IMMEDIATE' | 'DEFERRED' = 'IMMEDIATE'): Result {
    this.#database.exec(`BEGIN ${lock}`);
    try {
      const result = work();
      this.#database.exec('COMMIT');
      return result;
    } finally {
      if (this.#database.inTransaction) this.#database.exec('ROLLBACK');
    }
  }

  game(id: number): Game {
    const [row] = this.#all<GameRow>('SELECT * FROM games WHERE id = :id', { id });
    return { ...gameOf(row!), moves: this.#all<MoveRow>(`${MOVES} WHERE game = :id ORDER BY id`, { id }).map(moveOf) };
  }

  /** As they were at one moment. The rows are parsed afterwards, so that a running collection waits only briefly. */
  games(): Game[] {
    const [rows, moves] = this.transaction(
      () =>
        [this.#all<GameRow>('SELECT * FROM games ORDER BY id'), this.#all<MoveRow>(`${MOVES} ORDER BY id`)] as const,
      'DEFERRED',
    );
    const games = new Map(rows.map((row) => [row.id, gameOf(row)]));
    for (const row of moves) games.get(row.game)!.moves.push(moveOf(row));
    return [...games.values()];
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

  moveWith(ticket: string): StoredMove | undefined {
    return this.#all<MoveRow>(`${MOVES} WHERE ticket = :ticket`, { ticket }).map(moveOf)[0];
  }

  lastMoveBy(worker: string, mode: Mode): StoredMove | undefined {
    const query = `${MOVES} WHERE worker = :worker AND (SELECT mode FROM games WHERE games.id = game) = :mode
      ORDER BY id DESC LIMIT 1`;
    return this.#all<MoveRow>(query, { worker, mode }).map(moveOf)[0];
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
    const bound = Object.fromEntries(Object.entries(values).map(([name, value]) => [name, value ?? null]));
    return this.#database.prepare(query).all(bound) as Row[];
  }
}

import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { InputError, messageOf } from '../../agent/input/errors.js';
import { toVersion1 } from '../../agent/world/version-1.js';
import { toCsv } from './csv.js';
import { igluFiles } from './export-iglu.js';
import { exportedTurns } from './export-turns.js';
import { type Game, gameName, isCompleted, turnAfter } from './game.js';

export interface ExportSummary {
  games: number;
  turns: number;
  igluRows: number;
  codes: number;
}

const MANIFEST = 'export.json';
const FORMAT = 'askmason-collect';
const IGLU_FOLDER = 'iglu/datasets/singleturn';

/** The layout is also that of the real corpus, which an export must never overwrite. */
function clearEarlierExport(folder: string): void {
  if (!existsSync(folder) || readdirSync(folder).length === 0) return;
  const manifest = join(folder, MANIFEST);
  if (!existsSync(manifest) || !readFileSync(manifest, 'utf8').includes(FORMAT))
    throw new InputError(`${folder} holds other files; name a new or empty folder`);
  rmSync(join(folder, IGLU_FOLDER), { recursive: true, force: true });
}

/** All that happened in a game, less the workers' ids and codes. */
const wholeGame = (game: Game) => ({
  game: gameName(game),
  mode: game.mode,
  over: game.isOver,
  completed: game.mode === 'multi' ? isCompleted(game) : undefined,
  start: game.start,
  target: game.target,
  blocks: turnAfter(game).blocks,
  moves: game.moves.map(({ role, worker, kind, text, view, actions, madeAt }) => ({
    role,
    by: worker ? 'person' : 'mason',
    kind,
    text,
    view,
    actions,
    time: madeAt,
  })),
});

/** Writes the games whole, in our turn format and in IGLU's, and the completion codes. */
export function exportGames(games: Game[], folder: string): ExportSummary {
  const turns = games.flatMap(exportedTurns);
  const iglu = igluFiles(games);
  const codes = games.flatMap((game) =>
    game.moves
      .filter(({ code }) => code)
      .map(({ worker, code, madeAt, role, kind, text }) => [worker, code, madeAt, gameName(game), role, kind, text]),
  );
  const played = games.filter(({ moves }) => moves.length > 0).map(wholeGame);
  const summary = {
    games: new Set(turns.map(({ game }) => game)).size,
    turns: turns.length,
    igluRows: iglu.rows,
    codes: codes.length,
  };
  const files = [
    [MANIFEST, `${JSON.stringify({ format: FORMAT, version: 1, ...summary })}\n`],
    ['turns.jsonl', turns.map((turn) => `${JSON.stringify(toVersion1(turn))}\n`).join('')],
    ['games.json', `${JSON.stringify({ version: 1, games: toVersion1(played) })}\n`],
    ['codes.csv', toCsv(['worker', 'code', 'time', 'game', 'role', 'move', 'text'], codes)],
    ...[...iglu.files].map(([path, text]) => [join(IGLU_FOLDER, path), text] as const),
  ] as const;

  try {
    clearEarlierExport(folder);
    for (const [path, text] of files) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), text);
    }
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`Cannot write to ${folder} (${messageOf(error)}); name another folder`, { cause: error });
  }
  return summary;
}

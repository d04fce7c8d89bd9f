import { createHash } from 'node:crypto';
import type { Cell } from '../../agent/world/cell.js';
import type { Color } from '../../agent/world/classic.js';
import { type Action, type Block, Grid } from '../../agent/world/grid.js';
import { toCsv } from './csv.js';
import { goldAt } from './export-turns.js';
import { type Game, turnAfter } from './game.js';
import { bucketOf, IGLU_GROUND, IGLU_IDS } from './iglu-format.js';

interface Row {
  /** The id of the architect's move. */
  number: number;
  blocks: Block[];
  instruction: string;
  question?: string;
  /** What was meant. */
  gold?: Action[];
  /** A second person's attempt. */
  attempt?: Action[];
}

const COLUMNS =
  'GameId,ClarifyingQuestion,InitializedWorldPath,InputInstruction,IsInstructionClear,Partition,qrel,qbank';
/** How many questions an unclear row offers for ranking, its own among them. */
const CANDIDATES = 150;
/** Readers split IGLU by a world's path, and skip the buckets from this one up. */
const FIRST_RESERVED_BUCKET = 90;

/** One row for each instruction that a person responded to. The format has no place for answers. */
function rowsOf(game: Game): Row[] {
  return game.moves.flatMap((move, index): Row[] => {
    const response = game.moves[index + 1];
    if (move.kind !== 'instruct' || game.moves[index - 1]?.kind === 'ask' || !response?.worker) return [];
    const { blocks } = turnAfter(game, index + 1);
    // IGLU has no column for the view; its own workers wrote it into the instruction.
    const { view = 'north', text = '' } = move;
    const stated = view === 'top' ? 'From the top' : `Facing ${view}`;
    const instruction = view === 'north' || /^(?:facing|from the top)\b/i.test(text) ? text : `${stated}, ${text}`;
    const built = response.kind === 'build' ? response.actions : undefined;
    const builds =
      game.mode === 'single'
        ? { gold: move.actions, attempt: built }
        : { gold: built ?? goldAt(game, index + 1)?.actions };
    return [{ number: move.id, blocks, instruction, question: response.text, ...builds }];
  });
}

function worldPath(blocks: Block[]): string {
  const name = createHash('sha256').update(JSON.stringify(blocks)).digest('hex').slice(0, 12);
  for (let step = 0; ; step++) {
    const path = `initial_world_states/builder-data/${name}/step-${step}`;
    if (bucketOf(path) < FIRST_RESERVED_BUCKET) return path;
  }
}

function worldFile(start: Block[], actions: Action[] = []): string {
  const place = ([x, y, z]: Cell | Block) => [x, y + IGLU_GROUND, z];
  const placing = (at: Cell | Block, color: Block[3]) =>
    `select_and_place_block ${IGLU_IDS[color as Color][0]} ${place(at).join(' ')}`;
  const tape = [
    'start_recover_world_state',
    ...start.map((block) => placing(block, block[3])),
    'finish_recover_world_state',
    ...actions.map(({ op, at, block: color }) =>
      op === 'place' ? placing(at, color) : `break ${place(at).join(' ')}`,
    ),
  ];
  const blocks = new Grid(start).after(actions).blocks();
  return JSON.stringify({
    worldEndingState: { blocks: blocks.map((block) => [...place(block), IGLU_IDS[block[3] as Color][0]]) },
    tape: tape.map((line, index) => `${index} action ${line}\n`).join(''),
  });
}

/** The files of IGLU's single-turn layout, by their paths in it. */
export function igluFiles(games: Game[]): { files: Map<string, string>; rows: number } {
  const rows = games.flatMap(rowsOf);
  const questions = [...new Set(rows.flatMap(({ question }) => question ?? []))];
  const files = new Map<string, string>();
  const table = rows.map(({ number, blocks, instruction, question, gold, attempt }) => {
    const builds = 'target_world_states/builder-data';
    const world = worldPath(blocks);
    files.set(world, worldFile(blocks));
    if (gold) files.set(`${builds}/actionHit/game-${number}/game-${number}-step-action`, worldFile(blocks, gold));
    if (attempt) files.set(`${builds}/cq-game-${number}/step-1`, worldFile(blocks, attempt));
    const cells = [`CQ-game-${number}`, question, world, instruction, question ? 'No' : 'Yes', 'train'];
    if (!question) return [...cells, '', ''];
    const own = questions.indexOf(question);
    const first = own - (own % CANDIDATES);
    const candidates = questions.slice(first, first + CANDIDATES).map((_, index) => `'q_${first + index}'`);
    return [...cells, `q_${own}`, candidates.join(', ')];
  });
  files.set('clarifying_questions_train.csv', toCsv(COLUMNS.split(','), table));
  const bank = questions.map((question, index) => [`q_${index}`, question]);
  files.set('question_bank.csv', toCsv(['qrel', 'ClarifyingQuestion'], bank));
  return { files, rows: rows.length };
}

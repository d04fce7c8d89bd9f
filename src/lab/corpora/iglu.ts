import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { readJson, readText } from '../../../agent/input/text-file.js';
import type { Cell } from '../../../agent/world/cell.js';
import { CLASSIC_ZONE, type Color } from '../../../agent/world/classic.js';
import { type Action, Grid } from '../../../agent/world/grid.js';
import { bucketOf, IGLU_GROUND, IGLU_IDS } from '../../collect/iglu-format.js';
import { orderedChange } from '../../replay/net-change.js';
import type { RecordedTurn, Split } from '../../replay/recording.js';
import { corpusPath } from './mdc.js';

const COLOR_OF_ID = new Map(Object.entries(IGLU_IDS).flatMap(([color, ids]) => ids.map((id) => [id, color as Color])));
const TAPE_LINE = /action (?:select_and_place_block \d+|(break)) (-?\d+) (\d+) (-?\d+)/g;

export interface IgluRow {
  /** Its gold is the architect's own build, or the question on an unclear row. */
  turn: RecordedTurn;
  split: Split;
  /** The starting world's path, by which rows are split. */
  world: string;
  clear: boolean;
  /** A second person made the same change from the words alone. */
  agreed: boolean;
  /** That second person's change, if they made any. */
  attempt?: Action[];
}

interface Row {
  GameId: string;
  ClarifyingQuestion: string;
  InitializedWorldPath: string;
  InputInstruction: string;
  IsInstructionClear: string;
}

function splitOf(world: string): Split | undefined {
  const bucket = bucketOf(world);
  return bucket < 72 ? 'train' : bucket < 80 ? 'val' : bucket < 90 ? 'test' : undefined;
}

function readWorld(path: string): { grid: Grid; tape: string } {
  const { worldEndingState, tape } = readJson(path) as {
    worldEndingState: { blocks: [number, number, number, number][] };
    tape?: unknown;
  };
  const grid = new Grid();
  for (const [x, y, z, id] of worldEndingState.blocks) {
    const cell: Cell = [x, y - IGLU_GROUND, z];
    if (CLASSIC_ZONE.contains(cell)) grid.set(cell, COLOR_OF_ID.get(id));
  }
  return { grid, tape: String(tape ?? '') };
}

function readBuild(folder: string, start: Grid): Action[] | undefined {
  const file = existsSync(folder) ? readdirSync(folder).sort()[0] : undefined;
  if (!file) return undefined;
  const { grid, tape } = readWorld(join(folder, file));
  const steps = [...tape.split('finish_recover_world_state').at(-1)!.matchAll(TAPE_LINE)].map(([, broke, x, y, z]) => ({
    op: broke ? ('remove' as const) : ('place' as const),
    at: [Number(x), Number(y) - IGLU_GROUND, Number(z)] as Cell,
  }));
  const actions = orderedChange(start, grid, steps);
  return actions.length ? actions : undefined;
}

/** IGLU's single-turn rows, of one split or of all three. */
export function readIglu(dataDir: string, only?: Split): IgluRow[] {
  const root = corpusPath(dataDir, 'iglu/datasets/singleturn');
  const csv = readText(join(root, 'clarifying_questions_train.csv'));
  const builds = join(root, 'target_world_states/builder-data');
  const seen = new Set<string>();
  const worlds = new Map<string, Grid>();
  return parse<Row>(csv, { columns: true, skip_empty_lines: true }).flatMap((row): IgluRow[] => {
    const world = row.InitializedWorldPath;
    const split = splitOf(world);
    const repeated = seen.has(row.GameId);
    seen.add(row.GameId);
    if (repeated || !split || (only && split !== only)) return [];
    if (!worlds.has(world)) worlds.set(world, readWorld(join(root, world)).grid);
    const start = worlds.get(world)!;
    const game = row.GameId.replace(/^CQ-/, '');
    const clear = row.IsInstructionClear.toLowerCase() === 'yes';
    const actions = readBuild(join(builds, 'actionHit', game), start);
    const attempt = readBuild(join(builds, `cq-${game}`), start);
    const agreed = clear && !!actions && !!attempt && start.after(actions).key() === start.after(attempt).key();
    const turn: RecordedTurn = {
      id: row.GameId,
      blocks: start.blocks(),
      facing: 'north',
      dialog: [{ role: 'architect', text: row.InputInstruction }],
      gold: clear ? { decision: 'build', actions } : { decision: 'ask', question: row.ClarifyingQuestion, actions },
    };
    return [{ turn, split, world, clear, agreed, attempt }];
  });
}

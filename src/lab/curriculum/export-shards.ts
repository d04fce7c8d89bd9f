import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { canvasOf, emptyDraft } from '../../../agent/ensemble/planner/draft.js';
import { type Input, inputOf } from '../../../agent/ensemble/planner/rows.js';
import { type View, viewOf } from '../../../agent/ensemble/planner/view.js';
import type { Reading } from '../../../agent/ensemble/reading.js';
import type { Lexicon } from '../../../agent/lexicon/lexicon.js';
import { turnCell } from '../../../agent/world/cell.js';
import { cellOf, Grid } from '../../../agent/world/grid.js';
import { Random } from '../../../agent/world/random.js';
import { turnActions } from '../../../agent/world/turning.js';
import { recordedGoals } from './carried-goal.js';
import { DialogMaker } from './classic/dialogs.js';
import type { Goal } from './goals.js';
import { type Choose, goldStrokes, programPath, strokePath } from './gold-path.js';
import { ProgramDialogs } from './programs/dialogs.js';
import { foldOf } from './programs/folds.js';
import { readPhrasebook } from './programs/phrasebook.js';
import type { RealLesson } from './real-lessons.js';
import { Shard, type Source } from './shard.js';
import { type Example, opened, varied } from './variation.js';

export type RealLessons = Record<'iglu' | 'mdc' | 'written', RealLesson[]>;

export interface ShardOptions {
  out: string;
  seed: number;
  shards: number;
  /** Examples in each shard. */
  size: number;
}

const SHARES: [number, Source][] = [
  [52, 'programs'],
  [22, 'classic'],
  [10, 'written'],
  [11, 'iglu'],
  [5, 'mdc'],
];
/** Of the clear classic dialogs and written lessons, the share that is shown in the open world where it can be. */
const OPENED = 0.3;
const MAX_STEPS = 40;

export const pendingWords = ({ utterances }: View): string[] =>
  utterances
    .filter(({ segment }) => segment === 'pending' || segment === 'latest')
    .flatMap(({ tokens }) => tokens.map(({ word }) => word));

class Examples {
  shard = new Shard();
  readonly #programs: ProgramDialogs;
  readonly #classic: DialogMaker;
  readonly #views = new Map<RealLesson, View>();
  readonly #choose: Choose = (items) => (this.random.chance(0.5) ? items[0]! : this.random.pick(items));

  constructor(
    readonly random: Random,
    readonly lexicon: Lexicon,
    readonly real: RealLessons,
  ) {
    const worlds = [...real.iglu, ...real.iglu, ...real.mdc]
      .map(({ turn }) => turn.blocks)
      .filter(({ length }) => length && length < 40);
    this.#programs = new ProgramDialogs(random, foldOf(readPhrasebook(), 'taught'), lexicon);
    this.#classic = new DialogMaker(random, () => {
      const turns = random.int(0, 3);
      return worlds.length
        ? new Grid(random.pick(worlds).map((block) => [...turnCell(cellOf(block), turns), block[3]]))
        : undefined;
    });
  }

  /** Adds an example, unless the draw gives none. */
  add(source: Source): void {
    if (source === 'programs') {
      const { input, steps, readings } = this.#programs.next();
      const path = steps && programPath(input, steps);
      if ((path?.length ?? 0) <= MAX_STEPS) this.shard.add(source, input, path ?? this.#noPlan(input), readings);
    } else if (source === 'classic') this.#addClassic();
    else if (source !== 'commands' && this.real[source].length)
      this.#addRecorded(source, this.random.pick(this.real[source]));
  }

  #noPlan(input: Input) {
    return [{ draft: emptyDraft(input), accepted: [] }];
  }

  #addStrokes(source: Source, input: Input, goals: readonly Goal[] | undefined, readings: readonly Reading[]): void {
    const path = goals ? strokePath(input, goals, MAX_STEPS, this.#choose) : [];
    this.shard.add(source, input, path.length ? path : this.#noPlan(input), readings);
  }

  #addOpened(source: Source, example: Example, readings: readonly Reading[]): boolean {
    const own = readings.join() === 'clear' && this.random.chance(OPENED) && opened(this.random, this.lexicon, example);
    const input = own ? inputOf(own.view, this.lexicon) : undefined;
    if (!own || !input?.isFine) return false;
    this.#addStrokes(source, input, recordedGoals(canvasOf(input), pendingWords(own.view), own.actions), readings);
    return true;
  }

  #addClassic(): void {
    const { turn, goals, readings } = this.#classic.next();
    const view = viewOf(turn, this.lexicon);
    // A wording that happens to name another view, such as "turn west", does not mean its goals.
    if (view.turns || view.utterances.at(-1)?.segment !== 'latest') return;
    const last = (view.builds[0]?.actions ?? [])
      .filter(({ op, at }) => op === 'place' && view.grid.get(at))
      .map(({ at }) => at);
    const example = {
      view,
      get actions() {
        return view.grid.changeTo(
          [...goldStrokes({ grid: view.grid, original: view.grid, last }, goals)].at(-1)?.after ?? view.grid,
        );
      },
    };
    if (!this.#addOpened('classic', example, readings))
      this.#addStrokes('classic', inputOf(view, this.lexicon), goals, readings);
  }

  #addRecorded(source: Source, lesson: RealLesson): void {
    if (!this.#views.has(lesson)) this.#views.set(lesson, viewOf(lesson.turn, this.lexicon));
    const view = this.#views.get(lesson)!;
    const example = varied(this.random, { view, actions: turnActions(lesson.actions ?? [], view.turns) });
    if (source === 'written' && this.#addOpened(source, example, lesson.readings)) return;
    const input = inputOf(example.view, this.lexicon);
    this.#addStrokes(
      source,
      input,
      lesson.actions && recordedGoals(canvasOf(input), pendingWords(example.view), example.actions),
      lesson.readings,
    );
  }
}

/** Writes freshly generated and varied examples, and yields each file's path. */
export function* exportShards(
  real: RealLessons,
  lexicon: Lexicon,
  { out, seed, shards, size }: ShardOptions,
): Generator<string> {
  mkdirSync(out, { recursive: true });
  const examples = new Examples(new Random(seed), lexicon, real);
  for (let number = 0; number < shards; number++) {
    examples.shard = new Shard();
    while (examples.shard.count < size) examples.add(examples.random.weighted(SHARES));
    const path = join(out, `${seed}-${String(number).padStart(3, '0')}.shard`);
    examples.shard.write(path);
    yield path;
  }
}

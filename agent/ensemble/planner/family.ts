import type { Turn } from '../../dialog/turn.js';
import { Vocabulary } from '../../dialog/words.js';
import { Lexicon } from '../../lexicon/lexicon.js';
import type { Account } from '../../program/account.js';
import { movedThing } from '../../program/carry-steps.js';
import { isMention, SIZE_KEYS, type Term, termsOf } from '../../program/language.js';
import { catalogue } from '../../things/catalogue.js';
import { turnCell } from '../../world/cell.js';
import type { Action } from '../../world/grid.js';
import { turnActions } from '../../world/turning.js';
import { type Batch, Batcher } from '../batch.js';
import { averaged } from '../beam.js';
import type { Decoder, EncodeOptions, Family, Guide, Sight, Tags } from '../family.js';
import type { ModelFolder } from '../model-folder.js';
import { READINGS, type Reading } from '../reading.js';
import { openGraphs, type Provider } from '../runtime.js';
import {
  closed,
  type Draft,
  emptyDraft,
  extended,
  FIRST_CELL,
  FIRST_LINE,
  materialOfTerm,
  STOP,
  termOfToken,
} from './draft.js';
import { guided } from './guided.js';
import { lineInWords } from './lines.js';
import { type Input, inputOf } from './rows.js';
import { stepRow, touchedLines } from './step-rows.js';
import { viewOf } from './view.js';

export interface PlannerState {
  draft: Draft;
  parent?: PlannerState;
}

/** A step is carried out only when the members give its end at least this chance. */
const WORTH_RUNNING = 0.002;
const FAINT = 1e-4;

/** The tokens of a distribution that are no cells. */
function namedTokens(count: number): number[] {
  const tokens: number[] = [];
  for (let token = 0; token < count; token = token + 1 === FIRST_CELL ? FIRST_LINE : token + 1) tokens.push(token);
  return tokens;
}

/** Terms with one meaning, such as two mentions of "red", are one choice. Undefined for a term that has no like. */
export function meaningOf(input: Input, { slot }: Draft, term: Term): string | undefined {
  if (slot === 'op' || slot === 'material') return materialOfTerm(input, term);
  const token = isMention(term) ? input.tokens[term.mention] : undefined;
  const meaning = token && [token.number, token.material, token.family, token.thing, token.feature, token.style];
  return meaning?.some((part) => part !== undefined) ? meaning.join() : undefined;
}

export class PlannerDecoder implements Decoder<PlannerState> {
  readonly start: PlannerState;
  readonly stop = STOP;
  readonly maxTokens = 64;
  readonly words: string;
  readonly sight: Sight;
  readonly #places = new Map<PlannerState, number>();
  #readings = READINGS.map(() => 0);

  constructor(
    readonly input: Input,
    private readonly batch: Batch,
    private readonly turn: number,
    private readonly members?: readonly number[],
    private readonly guide?: Guide,
  ) {
    const { view, scene, lines, tokens, segments, sceneLines } = input;
    this.start = { draft: emptyDraft(input) };
    this.words = view.utterances
      .map((line) => `<${line.segment}> ${line.tokens.map(({ word, material }) => material ?? word).join(' ')}`)
      .join(' ');
    const pending = tokens.filter(({ typed }, index) => typed && /^(?:pending|latest)$/.test(segments[index]!));
    this.sight = { scene, lines, tokens, pending, turns: view.turns, text: () => sceneLines.map(lineInWords) };
  }

  async next(states: PlannerState[]): Promise<Float32Array[][]> {
    for (const [index, state] of states.entries()) this.#places.set(state, this.batch.length + index);
    const steps = states.map(({ draft, parent }) => {
      const ancestors: number[] = [];
      for (let ancestor = parent; ancestor; ancestor = ancestor.parent) ancestors.push(this.#places.get(ancestor)!);
      return { row: stepRow(this.input, draft), touched: touchedLines(this.input, draft), ancestors };
    });
    const { tokens, readings } = await this.batch.step(this.turn, steps);
    const picked = (all: Float32Array[]): Float32Array[] => this.members?.map((member) => all[member]!) ?? all;
    if (states[0] === this.start) this.#readings = [...averaged(picked(readings[0]!))];
    return tokens.map((all, index) => {
      const { draft } = states[index]!;
      return this.#folded(draft, this.guide ? guided(this.guide, draft, picked(all)) : picked(all));
    });
  }

  /** Gives the likeliest of each set of like terms the chance of them all, so that the beam holds it once. */
  #folded(draft: Draft, members: Float32Array[]): Float32Array[] {
    const meanOf = (token: number): number => members.reduce((sum, own) => sum + own[token]!, 0) / members.length;
    const likely = namedTokens(members[0]!.length).filter((token) => meanOf(token) > FAINT);
    const leaders = new Map<string, number>();
    for (const token of likely.sort((a, b) => meanOf(b) - meanOf(a))) {
      const term = termOfToken(token);
      const meaning = term && meaningOf(this.input, draft, term);
      if (!meaning) continue;
      if (!leaders.has(meaning)) leaders.set(meaning, token);
      else
        for (const member of members) {
          member[leaders.get(meaning)!]! += member[token]!;
          member[token] = 0;
        }
    }
    return members;
  }

  release(): void {
    this.batch.release(this.turn);
  }

  advance(parent: PlannerState, token: number): PlannerState | undefined {
    const term = termOfToken(token);
    const draft = term && extended(this.input, parent.draft, term);
    return draft ? { draft, parent } : undefined;
  }

  finish(state: PlannerState, chance: number): PlannerState | undefined {
    const draft =
      state.draft.slot === 'program' && chance < WORTH_RUNNING ? undefined : closed(this.input, state.draft);
    return draft && { ...state, draft };
  }

  outcome({ draft }: PlannerState): string | undefined {
    return draft.slot === 'op' ? (draft.progress.problem ?? draft.progress.grid.key()) : undefined;
  }

  actions({ draft }: PlannerState): Action[] {
    const { scene, view } = this.input;
    const actions = turnActions(scene.grid.changeTo(draft.progress.grid), -view.turns);
    // Turning there and back can spell out a state that the turn left to its default.
    return view.turns && view.isOpen
      ? actions.map((action) => (action.op === 'remove' ? { ...action, block: view.worldBlockAt(action.at) } : action))
      : actions;
  }

  account({ draft }: PlannerState): Account | undefined {
    if (draft.stroke.verb || !draft.count) return undefined;
    const { grid, made, emptied, steps, things, moved, ...account } = draft.progress;
    const turns = -this.input.view.turns;
    return {
      ...account,
      symbols: steps.flatMap(termsOf).filter((term) => typeof term === 'string'),
      moved: moved && turnCell(moved, turns),
      things: things.map((thing) => movedThing(thing, { turns, offset: [0, 0, 0] })),
    };
  }

  tags({ draft }: PlannerState, token: number): Tags {
    const key = draft.step.at(-1)?.key ?? '';
    const term = termOfToken(token);
    const takesMaterial = draft.slot === 'op' || draft.slot === 'material' || key === 'of';
    return {
      color: takesMaterial && !!term && !!materialOfTerm(this.input, term),
      end:
        draft.slot === 'end' ||
        (draft.slot === 'op' && draft.count > 0) ||
        (draft.slot === 'program' &&
          (token === STOP || (SIZE_KEYS.includes(key) && !draft.step.at(-1)!.values.length))),
      first: draft.count === 0,
    };
  }

  colors(distribution: Float32Array): number[] {
    const shares = new Map<string, number>();
    for (const token of namedTokens(distribution.length)) {
      const share = distribution[token]!;
      const term = share > FAINT && termOfToken(token);
      const material = term && materialOfTerm(this.input, term);
      if (material) shares.set(material, (shares.get(material) ?? 0) + share);
    }
    const total = [...shares.values()].reduce((sum, share) => sum + share, 0);
    return [...shares.values()].map((share) => share / total);
  }

  readings(): Record<Reading, number> {
    return Object.fromEntries(READINGS.map((reading, index) => [reading, this.#readings[index]!])) as Record<
      Reading,
      number
    >;
  }
}

export interface PlannerFamily extends Family<PlannerState> {
  kind: 'planner';
  lexicon: Lexicon;
  encode(turn: Turn, members?: readonly number[], options?: EncodeOptions): Promise<PlannerDecoder>;
}

export async function openPlannerFamily(folder: ModelFolder, provider: Provider): Promise<PlannerFamily> {
  const words = folder.readJson('words.json') as string[];
  const lexicon = new Lexicon(words, catalogue);
  const graphs = await openGraphs(folder.read('encoder.onnx'), folder.read('decoder.onnx'), provider);
  const batcher = new Batcher(graphs);
  return {
    kind: 'planner',
    members: folder.manifest.members,
    worlds: ['classic', 'open'],
    provider,
    lexicon,
    vocabulary: new Vocabulary(words),
    async encode(turn, members, { saved, material, guide } = {}) {
      const view = viewOf(turn, lexicon, Object.keys(saved ?? {}), true);
      const input = { ...inputOf(view, lexicon), saved, colorsAre: material };
      const { batch, turn: place } = await batcher.join(input);
      return new PlannerDecoder(input, batch, place, members, guide);
    },
    async close() {
      await graphs.encoder.release();
      await graphs.decoder.release();
    },
  };
}

import type { Account } from '../program/account.js';
import type { Action } from '../world/grid.js';
import type { Decoder, Tags } from './family.js';

export const BEAM_WIDTH = 5;
/** A prefix this much less likely than the best is dropped. */
const NEGLIGIBLE = 0.002;
const MAX_TRIES = 60;

/** What was known at one token of a hypothesis. */
export interface Position {
  logProbability: number;
  entropy: number;
  /** The mean over members of KL(member ‖ ensemble). */
  kl: number;
  /** Over the six colours alone; 0 unless it is a colour position. */
  colorEntropy: number;
  tags: Tags;
}

export interface Hypothesis {
  actions: Action[];
  /** Summed over the prefixes that were merged into it. */
  probability: number;
  /** Along the likeliest of those. */
  positions: Position[];
  /** What its program comes to, where it is one. */
  account?: Account;
}

interface Prefix<State> {
  state: State;
  probability: number;
  /** Most prefixes are dropped, so these are worked out only for those that last. */
  positions: (() => Position)[];
}

export function entropyOf(distribution: ArrayLike<number>): number {
  let entropy = 0;
  for (let token = 0; token < distribution.length; token++) {
    const share = distribution[token]!;
    if (share > 1e-7) entropy -= share * Math.log(share);
  }
  return entropy;
}

export function averaged(members: readonly Float32Array[]): Float32Array {
  const mean = new Float32Array(members[0]!.length);
  for (const member of members)
    for (let token = 0; token < mean.length; token++) mean[token]! += member[token]! / members.length;
  return mean;
}

type Doubt = Pick<Position, 'entropy' | 'kl'>;

function doubtOf(members: readonly Float32Array[], mean: Float32Array): Doubt {
  const entropy = entropyOf(mean);
  const own = members.reduce((sum, member) => sum + entropyOf(member), 0) / members.length;
  return { entropy, kl: Math.max(0, entropy - own) };
}

/** The likeliest tokens, likeliest first. */
function leading(distribution: Float32Array): number[] {
  const tokens: number[] = [];
  for (let token = 0; token < distribution.length; token++) if (distribution[token]! > 1e-6) tokens.push(token);
  return tokens.sort((a, b) => distribution[b]! - distribution[a]!).slice(0, MAX_TRIES);
}

/** Adds a prefix to those with its key, keeping the likelier one's path. */
function merge<State>(prefixes: Map<unknown, Prefix<State>>, key: unknown, prefix: Prefix<State>): void {
  const other = prefixes.get(key);
  const kept = other && other.probability >= prefix.probability ? other : prefix;
  prefixes.set(key, { ...kept, probability: prefix.probability + (other?.probability ?? 0) });
}

const ranked = <State>(prefixes: Map<unknown, Prefix<State>>): Prefix<State>[] =>
  [...prefixes.values()].sort((a, b) => b.probability - a.probability);

/**
 * Beam search on the members' mean distribution. Prefixes that leave the same grid are merged at every step, as the
 * beam would otherwise fill with orderings of one plan.
 */
export async function beamSearch<State>(decoder: Decoder<State>, width = BEAM_WIDTH): Promise<Hypothesis[]> {
  const untouched = decoder.outcome(decoder.start);
  const finished = new Map<unknown, Prefix<State>>();
  let beam: Prefix<State>[] = [{ state: decoder.start, probability: 1, positions: [] }];
  // Doing nothing never prunes the rest: there should be a plan to ask about.
  let best = 0;

  for (let length = 1; beam.length; length++) {
    const distributions = await decoder.next(beam.map(({ state }) => state));
    const grown = new Map<unknown, Prefix<State>>();
    for (const [index, { state, probability, positions }] of beam.entries()) {
      const own = distributions[index]!;
      const mean = averaged(own);
      let doubt: Doubt | undefined;
      const step = (token: number, next: State): Prefix<State> => {
        const share = Math.max(mean[token]!, 1e-12);
        const position = (): Position => {
          doubt ??= doubtOf(own, mean);
          const tags = decoder.tags(state, token);
          const colorEntropy = tags.color ? entropyOf(decoder.colors(mean, state)) : 0;
          return { logProbability: Math.log(share), ...doubt, colorEntropy, tags };
        };
        return { state: next, probability: probability * share, positions: [...positions, position] };
      };
      const ended = decoder.finish ? decoder.finish(state, mean[decoder.stop]!) : state;
      const outcome = ended && decoder.outcome(ended);
      if (ended && outcome !== undefined) {
        merge(finished, outcome, step(decoder.stop, ended));
        if (outcome !== untouched) best = Math.max(best, finished.get(outcome)!.probability);
      }
      let taken = 0;
      let first = 0;
      for (const token of length < decoder.maxTokens ? leading(mean) : []) {
        if (taken >= 2 * width || mean[token]! < first * NEGLIGIBLE) break;
        const next = token === decoder.stop ? undefined : decoder.advance(state, token);
        if (!next) continue;
        first ||= mean[token]!;
        taken++;
        merge(grown, decoder.outcome(next) ?? next, step(token, next));
      }
    }
    const leaders = ranked(grown).slice(0, width);
    const fifth = ranked(finished)[width - 1]?.probability ?? 0;
    const floor = Math.max(fifth / 2, Math.max(best, leaders[0]?.probability ?? 0) * NEGLIGIBLE);
    beam = leaders.filter(({ probability }) => probability > floor);
  }

  return ranked(finished)
    .slice(0, width)
    .map(({ state, probability, positions }) => ({
      actions: decoder.actions(state),
      probability: Math.min(1, probability),
      positions: positions.map((position) => position()),
      ...(decoder.account && { account: decoder.account(state) }),
    }));
}

// The sentences in which Mason tells what went wrong, and why it decided as it did.
import type { Decision } from '../../agent/dialog/decision.js';
import { type Cell, shift } from '../../agent/world/cell.js';
import { capitalised, describePlan, listed } from '../../agent/world/describe.js';
import type { Failure } from '../minecraft/building/builder.js';

const MOST_NAMED = 3;

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;
const percent = (share: number) => `${Math.round(share * 100)}%`;

/** In world coordinates, which a player can see on the debug screen. */
export const positionText = (origin: Cell, cell: Cell = [0, 0, 0]): string => `(${shift(origin, cell).join(', ')})`;

function causeText({ cause, name = '' }: Failure): string {
  const block = name.replaceAll('_', ' ');
  return {
    refused: 'the server refused; is the area protected?',
    untried: 'I gave up after those refusals.',
    unreachable: 'I found no way to reach it.',
    player: `${name} is in the way.`,
    foreign: `I leave the ${block} there alone.`,
    dependent: `that would disturb the ${block} beside it.`,
    changed: 'someone has changed it since.',
    protected: `I leave the ${block} there alone.`,
    forbidden: `I never place ${block}.`,
    leaks: 'the water would flow out.',
    falls: `the ${block} would fall.`,
    'by-hand': `I cannot set that ${block} by hand.`,
    state: `I could not get that ${block} quite as planned.`,
    denied: `the server will not give me ${block}.`,
    unknown: `this server has no ${block}.`,
  }[cause];
}

/** One sentence for each cause. */
export function describeFailures(failures: readonly Failure[], origin: Cell): string[] {
  return [...new Set(failures.map(causeText))].map((cause) => {
    const places = failures.filter((failure) => causeText(failure) === cause).map(({ at }) => positionText(origin, at));
    const more = places.length > MOST_NAMED ? [`${places.length - MOST_NAMED} more`] : [];
    return `Could not change ${listed([...places.slice(0, MOST_NAMED), ...more])}: ${cause}`;
  });
}

export function explainDecision({
  decision,
  actions,
  aspect,
  confidence,
  unclear,
  plans = [],
  doubt = {},
}: Decision): string {
  const best = `my best reading was to ${describePlan(actions)} (${percent(confidence)} sure)`;
  const topic = {
    color: 'the colour',
    count: 'how many',
    direction: 'the direction',
    location: 'the place',
    referent: 'which blocks',
  };
  const doubted = aspect && aspect in topic ? ` about ${topic[aspect as keyof typeof topic]}` : '';
  const key = JSON.stringify(actions);
  const other = plans.find((plan) => JSON.stringify(plan.actions) !== key && plan.probability >= 0.01);
  const [worst] = Object.entries(doubt).sort(([, a], [, b]) => b - a);
  return [
    decision === 'ask' &&
      `I asked${doubted} because ${unclear >= 0.5 ? 'the words left it open' : 'I was unsure'}; ${best}.`,
    decision === 'build' && `${capitalised(best)}.`,
    decision === 'reply' && 'I took that as asking for no change.',
    other &&
      `The next best was to ${describePlan(other.actions)}${describePlan(other.actions) === describePlan(actions) ? ' elsewhere' : ''} (${percent(other.probability)}).`,
    decision === 'build' &&
      worst &&
      worst[0] in topic &&
      worst[1] >= 0.1 &&
      `I was least sure of ${topic[worst[0] as keyof typeof topic]}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

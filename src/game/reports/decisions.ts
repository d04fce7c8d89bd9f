// The answer to `why`.
import { type Aspect, type Decision, type Plan, REASONS } from '../../../agent/dialog/decision.js';
import { capitalised, describePlan } from '../../../agent/world/describe.js';
import { fingerprintOf } from '../../../agent/world/packing.js';

const TOPICS: Partial<Record<Aspect, string>> = {
  color: 'the colour or material',
  count: 'how many',
  direction: 'the direction',
  location: 'the place',
  referent: 'which blocks',
};

const percent = (share: number) => `${Math.round(share * 100)}%`;
const inWords = ({ words, actions }: Pick<Plan, 'words' | 'actions'>) => words ?? describePlan(actions);

export function explainDecision(decided: Decision): string {
  const { decision, actions, aspect, confidence, unclear, reason, plans = [], doubt = {} } = decided;
  if (decision === 'reply') return 'I took that as asking for no change.';
  const key = fingerprintOf(actions);
  const words = inWords(plans.find((plan) => fingerprintOf(plan.actions) === key) ?? { actions });
  const best = `my best reading was to ${words} (${percent(confidence)} sure)`;
  const other = plans.find((plan) => fingerprintOf(plan.actions) !== key && plan.probability >= 0.01);
  const topic = aspect && TOPICS[aspect];
  const because = reason ? REASONS[reason] : unclear >= 0.5 ? 'the words left it open' : 'I was unsure';
  const [[weakest, share] = ['other', 0]] = Object.entries(doubt).sort(([, a], [, b]) => b - a);
  const doubted = decision === 'build' && share >= 0.1 && TOPICS[weakest as Aspect];
  return [
    decision === 'ask'
      ? `I asked${topic ? ` about ${topic}` : ''} because ${because}; ${best}.`
      : `${capitalised(best)}.`,
    other &&
      `The next best was to ${inWords(other)}${inWords(other) === words ? ' elsewhere' : ''} (${percent(other.probability)}).`,
    doubted && `I was least sure of ${doubted}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

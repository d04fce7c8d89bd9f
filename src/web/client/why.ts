import type { Aspect, Decision } from '../../../agent/dialog/decision.js';
import type { LiveState } from '../protocol.js';
import { byId, element, percent } from './dom.js';

export interface PlanHandlers {
  choose(plan: number): void;
  /** Shows one plan alone, or all of them again. */
  preview(plan?: number): void;
}

const ASPECT_WORDS: Record<Aspect, string> = {
  color: 'Colour',
  count: 'How many',
  direction: 'Which way',
  location: 'Where',
  referent: 'Which blocks',
  confirm: 'Whole plan',
  other: 'Other',
};
const HEADINGS = { ask: 'Why Mason asked', build: 'Why Mason built', reply: 'Why Mason built nothing' };
const MAX_PLANS = 4;
/** Anything less would read as 0%. */
const LEAST_SHOWN = 0.005;
/** Below this share of the best plan's probability, a plan is no rival and would only clutter the picture. */
const RIVAL_SHARE = 0.15;

/** The indices of the plans that are drawn as ghosts. */
export function rivalPlans({ plans = [] }: Decision): number[] {
  const floor = Math.max(LEAST_SHOWN, (plans[0]?.probability ?? 0) * RIVAL_SHARE);
  return plans.slice(0, MAX_PLANS).flatMap(({ probability }, index) => (probability >= floor ? [index] : []));
}

function bar(share: number, mark?: number): HTMLElement {
  const made = element('span', { className: mark === undefined ? 'bar' : 'bar marked', ariaHidden: 'true' });
  made.style.setProperty('--share', percent(share));
  if (mark !== undefined) made.style.setProperty('--mark', percent(mark));
  return made;
}

function gauge(name: string, share: number, limit: number | undefined, rule: string, crossed: boolean): HTMLElement {
  const figures = element('p', {}, element('span', {}, name), element('strong', {}, percent(share)));
  return element(
    'div',
    { className: crossed ? 'gauge crossed' : 'gauge' },
    figures,
    bar(share, limit),
    element('small', {}, rule),
  );
}

function doubtRows({ doubt = {}, aspect: asked }: Decision): HTMLElement[] {
  const rows = (Object.entries(doubt) as [Aspect, number][])
    .filter(([aspect, share]) => share >= LEAST_SHOWN || aspect === asked)
    .sort((a, b) => Number(b[0] === asked) - Number(a[0] === asked) || b[1] - a[1])
    .slice(0, MAX_PLANS)
    .map(([aspect, share]) =>
      element(
        'li',
        { className: aspect === asked ? 'asked' : '' },
        element('span', {}, ASPECT_WORDS[aspect]),
        bar(share),
        element('span', { className: 'figure' }, percent(share)),
      ),
    );
  return rows.length > 0 ? rows : [element('li', { className: 'muted' }, 'None')];
}

function planRows({ decision, planWords, asking }: LiveState, { choose, preview }: PlanHandlers): HTMLElement[] {
  // They come likeliest first, so dropping the tail keeps each plan's index.
  const plans = (decision?.plans ?? []).filter(({ probability }, index) => index === 0 || probability >= LEAST_SHOWN);
  return plans.slice(0, MAX_PLANS).map(({ probability }, index) => {
    const words = planWords[index]!;
    const row = element(
      'button',
      { type: 'button', className: 'plan', disabled: !asking, title: words, onclick: () => choose(index) },
      element('span', { className: 'number' }, String(index + 1)),
      element('span', { className: 'words' }, words),
      bar(probability),
      element('span', { className: 'figure' }, percent(probability)),
    );
    row.onpointerenter = row.onfocus = () => preview(index);
    row.onpointerleave = row.onblur = () => preview();
    return element('li', {}, row);
  });
}

/** The grounds of the latest decision. */
export function showWhy(state: LiveState, handlers: PlanHandlers): void {
  const { decision } = state;
  byId('why').className = `card ${decision?.decision ?? 'waiting'}`;
  byId('why-heading').textContent = decision ? HEADINGS[decision.decision] : 'Why Mason builds or asks';
  if (!decision) return;
  const { confidence, threshold, unclear, input, ms } = decision;
  // Another program behind `--agent` explains nothing.
  const rule = threshold === undefined ? 'this agent gives no threshold' : `asks below ${percent(threshold)}`;
  byId('read-open').hidden = !input;
  byId('why-time').textContent = `decided in ${Math.round(ms)} ms`;
  byId('gauges').replaceChildren(
    gauge('Confidence in its best plan', confidence, threshold, rule, confidence < (threshold ?? 0)),
    gauge('Doubt about the words', unclear, 0.5, 'unclear above 50%', unclear > 0.5),
  );
  byId('doubts').replaceChildren(...doubtRows(decision));
  byId('plans').replaceChildren(...planRows(state, handlers));
  byId('plans-heading').textContent = state.asking ? 'Leading plans: click one to answer' : 'Leading plans';
  for (const part of ['words', 'listing', 'summary'] as const)
    byId(`read-${part}`).textContent = input?.[part] || '(nothing)';
}

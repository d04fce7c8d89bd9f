import { type Aspect, type Decision, letterOf, REASONS, type Reason } from '../../../agent/dialog/decision.js';
import { tally } from '../../../agent/world/describe.js';
import type { Action } from '../../../agent/world/grid.js';
import { materialInWords } from '../../../agent/world/material.js';
import { button, element, percent } from './dom.js';
import { colorOf, loadModels } from './zone/models.js';

export interface Grounds {
  decision?: Decision;
  /** Each of `decision.plans`, in words. */
  planWords: string[];
  /** Whether a click on a plan would answer. */
  asking: boolean;
}

export interface PlanHandlers {
  choose(plan: number): void;
  /** Shows one plan alone, or all of them again. */
  preview(plan?: number): void;
}

const ASPECT_WORDS: Record<Aspect, string> = {
  color: 'Material',
  count: 'How many',
  direction: 'Which way',
  location: 'Where',
  referent: 'Which blocks',
  confirm: 'Whole plan',
  other: 'Other',
};
const HEADINGS = { ask: 'Why Mason asked', build: 'Why Mason built', reply: 'Why Mason built nothing' };
const WAITING =
  'Several small models, the members, each weigh what you could mean. After each line, this panel shows how sure ' +
  'they are, what they doubt, and which plans compete.';
const MAX_PLANS = 4;
const MAX_SWATCHES = 3;
/** Anything less would read as 0%. */
const LEAST_SHOWN = 0.005;
/** Below this share of the best plan's probability, a plan is no rival and would only clutter the picture. */
const RIVAL_SHARE = 0.15;

/** The indices of the plans that are drawn as ghosts. */
export function rivalPlans({ plans = [], aspect }: Decision): number[] {
  const floor = Math.max(LEAST_SHOWN, (plans[0]?.probability ?? 0) * RIVAL_SHARE);
  // An offer is about the best plan, and the picture should show what a yes will do.
  const shown = plans.slice(0, aspect === 'confirm' ? 1 : MAX_PLANS);
  return shown.flatMap(({ probability }, index) => (index === 0 || probability >= floor ? [index] : []));
}

function bar(share: number, mark?: number): HTMLElement {
  const made = element('span', { className: mark === undefined ? 'bar' : 'bar marked', ariaHidden: 'true' });
  made.style.setProperty('--share', percent(share));
  if (mark !== undefined) made.style.setProperty('--mark', percent(mark));
  return made;
}

/** An agent behind `--agent` gives no limits, and no gap. */
function gauges({ confidence, threshold, unclear, gap, cuts, reason }: Decision): HTMLElement[] {
  const signals: [Reason, string, number | undefined, 'below' | 'above', number | undefined][] = [
    ['confidence', 'Best plan is right', confidence, 'below', threshold],
    ['unclear', 'A person would ask', unclear, 'above', cuts?.unclear],
    ['gap', 'Something is left out', gap, 'above', cuts?.gap],
  ];
  return signals.flatMap(([signal, name, share, side, limit]) => {
    if (share === undefined) return [];
    const isCrossed = limit !== undefined && (side === 'below' ? share < limit : share > limit);
    const className = ['gauge', isCrossed ? 'crossed' : '', signal === reason ? 'decided' : ''].join(' ').trim();
    const rule = limit === undefined ? '' : `asks ${side} ${percent(limit)}`;
    const figures = element(
      'p',
      {},
      element('span', {}, name),
      element('small', {}, rule),
      element('strong', {}, percent(share)),
    );
    return element('div', { className }, figures, bar(share, limit));
  });
}

function reasonInWords({ reason }: Decision): string {
  if (!reason) return '';
  const hasGauge = ['confidence', 'unclear', 'gap'].includes(reason);
  return `“I asked because ${REASONS[reason]}.”${hasGauge ? '' : ' That is a rule, so no gauge shows it.'}`;
}

function doubtRows({ doubt = {}, aspect: asked }: Decision): HTMLElement[] {
  return (Object.entries(doubt) as [Aspect, number][])
    .filter(([aspect, share]) => share >= LEAST_SHOWN || aspect === asked)
    .sort((a, b) => Number(b[0] === asked) - Number(a[0] === asked) || b[1] - a[1])
    .slice(0, MAX_PLANS)
    .map(([aspect, share]) =>
      element(
        'li',
        { className: aspect === asked ? 'asked' : '' },
        element('span', {}, ASPECT_WORDS[aspect]),
        element('strong', {}, percent(share)),
      ),
    );
}

/** The colours of the materials that a plan places most. */
function swatches(actions: readonly Action[]): HTMLElement {
  const placed = tally(actions.filter(({ op }) => op === 'place').map(({ block }) => block));
  const squares = placed.slice(0, MAX_SWATCHES).map(([name]) => {
    const square = element('span', { title: materialInWords(name) });
    void loadModels([name]).then(() => square.style.setProperty('background', colorOf(name)));
    return square;
  });
  return element('span', { className: 'swatches', ariaHidden: 'true' }, ...squares);
}

function planRows({ decision, planWords, asking }: Grounds, handlers?: PlanHandlers): HTMLElement[] {
  // They come likeliest first, so dropping the tail keeps each plan's index.
  const plans = (decision?.plans ?? []).filter(({ probability }, index) => index === 0 || probability >= LEAST_SHOWN);
  return plans.slice(0, MAX_PLANS).map(({ probability, actions }, index) => {
    const row = button('', () => handlers?.choose(index), 'plan', { isOnce: true });
    row.disabled = !asking;
    row.append(
      element('span', { className: 'letter' }, letterOf(index)),
      element('span', { className: 'words' }, planWords[index]),
      swatches(actions),
      bar(probability),
    );
    row.onpointerenter = row.onfocus = () => handlers?.preview(index);
    row.onpointerleave = row.onblur = () => handlers?.preview();
    return element('li', {}, row);
  });
}

/** What a line is about comes before its first ": ", and its features after. */
function sceneLine(line: string): HTMLElement {
  const [, subject, features] = /^(.*?(?:: |$))(.*)$/s.exec(line)!;
  return element('li', {}, subject, element('span', { className: 'muted' }, features));
}

function inputSections({ words, scene, listing, summary }: NonNullable<Decision['input']>): HTMLElement[] {
  const section = (heading: string, text: string) => [
    element('h3', {}, heading),
    element('pre', {}, text || '(nothing)'),
  ];
  if (scene)
    return [
      ...section('The words', words),
      element('h3', {}, 'The zone, with one line for each structure, part or block'),
      element('ul', { className: 'scene' }, ...scene.map(sceneLine)),
    ];
  return [
    ...section('The words', words),
    element(
      'p',
      { className: 'muted' },
      'These members read the zone as numbers. The two texts below show the same blocks.',
    ),
    ...section('The zone, as the actions that would build it', listing),
    ...section('The zone, level by level', summary),
  ];
}

/** Shows the grounds of a decision. */
export class WhyPanel {
  readonly #host: HTMLElement;
  readonly #heading = element('h2');
  readonly #time = element('small');
  readonly #body = element('div');
  readonly #input = element('div');
  readonly #dialog = element('dialog', { className: 'card read', ariaLabel: 'What the model read' });
  readonly #opener = button('What the model read', () => this.#dialog.showModal(), 'small');

  constructor(host: HTMLElement) {
    this.#host = host;
    const title = element('h2', {}, 'What the model read');
    this.#dialog.append(
      element(
        'div',
        { className: 'row' },
        title,
        button('Close', () => this.#dialog.close()),
      ),
      this.#input,
    );
    host.classList.add('why-panel');
    host.append(
      element('div', { className: 'row' }, this.#heading, this.#time, this.#opener),
      this.#body,
      this.#dialog,
    );
    this.show({ planWords: [], asking: false });
  }

  show(grounds: Grounds, handlers?: PlanHandlers): void {
    const { decision, asking } = grounds;
    this.#host.dataset.decision = decision?.decision ?? 'none';
    this.#heading.textContent = decision ? HEADINGS[decision.decision] : 'Why Mason builds or asks';
    this.#time.textContent = decision ? `decided in ${Math.round(decision.ms)} ms` : '';
    this.#opener.hidden = !decision?.input;
    if (decision?.input) this.#input.replaceChildren(...inputSections(decision.input));
    if (!decision) {
      this.#body.replaceChildren(element('p', { className: 'muted waiting' }, WAITING));
      return;
    }
    const column = (heading: string, ...parts: (HTMLElement | false)[]) =>
      element('div', {}, element('h3', {}, heading), ...parts);
    const [plans, doubts] = [planRows(grounds, handlers), doubtRows(decision)];
    const columns = [
      column('Signals', ...gauges(decision)),
      column(
        asking ? 'Leading plans: click one to answer' : 'Leading plans',
        element('ol', { className: 'plans' }, ...plans),
        plans.length > 1 && element('small', {}, 'The bars are the members’ vote, and no chance of being right.'),
        doubts.length > 0 &&
          element('div', { className: 'doubts' }, element('h3', {}, 'In doubt'), element('ul', {}, ...doubts)),
      ),
    ];
    const reason = reasonInWords(decision);
    this.#body.replaceChildren(
      element('p', { className: 'reason', hidden: !reason }, reason),
      element('div', { className: 'grounds' }, ...columns),
    );
  }
}

import { COLORS } from '../world/classic.js';
import type { Action } from '../world/grid.js';
import type { DialogLine } from './turn.js';

export type TextLine = DialogLine & { text: string };

/** A turn that was carried out and not taken back. */
export interface Build {
  actions: Action[];
  /** The architect's lines that led to it. */
  said: string[];
}

/** What a dialog has come to. */
export interface Situation {
  /** Oldest first. */
  builds: Build[];
  /** The lines of both speakers since the last build, or since the architect dropped an instruction. */
  pending: TextLine[];
  /** An earlier line such as "all red from now on". */
  standingOrder?: string;
}

const SOFTENERS =
  '(?:(?:oh|ok|okay|no|nah|nope|hm+|uh+|um+|ah|oops|wait|actually|sorry|please|pls|just|mason|lol|then|thanks)\\W*)*';
const wholeLine = (phrases: string): RegExp => new RegExp(`^\\W*${SOFTENERS}(?:${phrases})\\W*${SOFTENERS}$`, 'i');
/** Dialog acts are short, and the bound keeps the patterns cheap. */
const says = (pattern: RegExp) => (text: string) => text.length < 80 && pattern.test(text.replace(/['’]/g, ''));

const YES =
  'yes+|yeah?|yep|yup|ya|y|sure|ok|okay|k|correct|right|exactly|perfect|please|do it|do that|go ahead|go for it|sounds good|thats (?:it|right|correct|fine|good)|that works';
export const isYes = says(new RegExp(`^\\W*(?:(?:${YES}|thanks|thank you)\\b\\W*)+$`, 'i'));
export const isNo = says(/^\W*(?:(?:no+|nope|nah|n|wrong|not that|not quite|not really|sorry|thats wrong)\b\W*)+$/i);
export const isCancel = says(
  wholeLine(
    'never ?mind(?: that)?|nvm|forget (?:about )?(?:it|that)|cancel(?: it| that)?|skip (?:it|that)|leave it|stop|dont bother|nothing',
  ),
);
export const isUndo = says(
  wholeLine(
    '(?:can you |could you )?(?:(?:undo|revert|reverse)(?: it| that| this| what you (?:just )?did)?(?: (?:the |that |your )?last (?:one|step|move|thing|change|bit))?|take (?:it|that) back|go back(?: a step)?|(?:change|switch|turn|move) (?:it|them|that) back|put (?:it|them|that|those) back(?: (?:how|the way|where) (?:it was|they were))?)',
  ),
);

export const leavesChoice = (text: string): boolean =>
  /\b(?:(?:you|u) (?:can )?(?:choose|pick|decide)|up to (?:you|u)|your (?:choice|call|pick)|(?:don'?t|do not) (?:care|mind)|doesn'?t matter|surprise me|whatever|wherever|whichever|anywhere|any colou?r)\b|^\W*(?:any|either)(?: one)?(?: is fine)?\W*$/i.test(
    text.replace(/if you don'?t mind/i, ''),
  );

/** A reply that holds this gives up on the pending lines, and offers an example. */
export const FRESH_START = 'Try something like "';

const NAMES_COLOR = new RegExp(`\\b(?:${COLORS.join('|')})\\b`, 'i');
const STANDS =
  /from (?:now|here) on|going forward|until i (?:say|tell)|for (?:everything|the rest|now)|\b(?:always|only|just) (?:use|using)\b|stick (?:to|with)|(?:everything|blocks?|whole thing) (?:will|should|is going to|is gonna) (?:all )?be|will all be/i;

const OPENERS = '^\\W*(?:(?:ok|okay|no|now|actually|instead|just|please|pls|can you|could you)\\W+)*';
// "Make it red" and "put them on top" speak of what is pending.
const ADDS = '(?:put|place|build|make|add|stack)(?! (?:it|them|that|those)\\b)';
const EDITS = 'remove|delete|break|destroy|take|move|replace|swap|paint|copy|mirror|clear|fill|connect|extend|hollow';
const ORDER = new RegExp(`${OPENERS}(?:${ADDS}|${EDITS})\\b`, 'i');
const QUESTION = new RegExp(`${OPENERS}(?:how|what|why|who)\\b`, 'i');

export const startsOrder = (text: string): boolean => ORDER.test(text.slice(0, 80));

/** The dialog less the instruction that was asked about, if the line after the question may be no answer. */
export function withoutAsked(dialog: readonly DialogLine[]): DialogLine[] | undefined {
  const { pending } = situationOf(dialog);
  const [question, latest] = [pending.at(-2), pending.at(-1)];
  if (question?.role !== 'builder' || !question.text.includes('?') || latest?.role !== 'architect') return undefined;
  return startsOrder(latest.text) || QUESTION.test(latest.text.slice(0, 80))
    ? [...dialog.slice(0, dialog.lastIndexOf(pending[0]!)), latest]
    : undefined;
}

export function situationOf(dialog: readonly DialogLine[]): Situation {
  const builds: Build[] = [];
  let pending: TextLine[] = [];
  let standingOrder: string | undefined;
  const settle = (): string[] => {
    const said = pending.filter(({ role }) => role === 'architect').map(({ text }) => text);
    standingOrder = said.findLast((text) => NAMES_COLOR.test(text) && STANDS.test(text)) ?? standingOrder;
    pending = [];
    return said;
  };
  for (const line of dialog) {
    if (line.text?.trim()) {
      if (line.role === 'architect' && pending.some(({ role, text }) => role === 'architect' && isCancel(text)))
        settle();
      pending.push(line as TextLine);
      if (line.role === 'builder' && line.text.includes(FRESH_START)) settle();
      // Only the latest lines can be read, and the bound keeps a long dialog cheap.
      if (pending.length > 40) pending.shift();
    }
    if (!line.actions?.length) continue;
    const said = settle();
    if (line.undo || isUndo(said.at(-1) ?? '')) builds.pop();
    else builds.push({ actions: line.actions, said });
  }
  return { builds, pending, standingOrder };
}

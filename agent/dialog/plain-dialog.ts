// Version 1 has no `line`, so there a builder's line is text alone. Only this module works out what such text did.
import type { Act } from './acts/act-of.js';
import type { DialogLine, Effect } from './turn.js';
import { isPreview, standsAlone } from './wording.js';

/** A reply that holds this gives up on the pending lines, and offers an example. */
export const FRESH_START = 'Try something like "';

/** The replies to small talk. Stored dialogs hold these words, so they may gain company but must not change. */
export const SMALL_TALK = {
  greeting: 'Hello! What shall I build?',
  thanks: 'You are welcome.',
  bye: 'Bye!',
  praise: 'Glad you like it. What next?',
  wait: 'Take your time.',
  leave: 'OK, I will leave it as it is.',
  filler: 'OK. Tell me when there is something to build.',
  question: 'I only know about building. Tell me what to place or remove.',
  noAnswer: 'I have no answer to that. I can say what I built, and the size, material and place of what stands.',
  next: 'What next?',
  wrong: 'Tell me what to change, or say "undo" to take my last build back.',
  waiting: 'Tell me what to build.',
};
export const DROPPED = 'OK, I have dropped that.';
/** After an "undo" that found a question open, where there is also a build that it might have meant. */
export const ONLY_DROPPED = `${DROPPED} Say "undo" again to take back my last build.`;
export const ALREADY_SO = 'That is already so.';
/** A reply that starts so turns the request down. */
export const REFUSING = /^I (?:cannot|do not know|never|only read)\b/;

const SMALL_TALK_TEXTS = new Set(Object.values(SMALL_TALK));
/** The acts whose reply leaves everything as it was. */
const ASIDES = new Set<Act['kind'] | undefined>([
  ...(['talk', 'query', 'help', 'status', 'why', 'unable', 'save', 'load', 'trust', 'untrust'] as const),
  ...(['come', 'zone here', 'show zone', 'undo', 'redo', 'pick'] as const),
]);

const OFFER =
  /(?:^|[.!] )(?:shall i|should i|do you want me to|would you like me to|do you mean|so i|is this right|just to check)\b.*\b(?:put|remove|make|place|build|move|clear)\b/i;

export const isQuestion = ({ role, text = '', aspect, effect }: DialogLine): boolean =>
  role === 'builder' && (aspect !== undefined || (!effect && text.includes('?')));

export const isOffer = (line: DialogLine): boolean =>
  Boolean(line.offer ?? line.proposal) ||
  (line.aspect ? line.aspect === 'confirm' : OFFER.test(line.text?.slice(0, 400) ?? ''));

/** `said` is the architect's line that it answers. */
export function effectOfText(text: string, said: string, act: Act | undefined): Effect {
  if (text.startsWith(DROPPED) || text === ALREADY_SO) return 'drop';
  if (ASIDES.has(act?.kind)) return 'aside';
  if (SMALL_TALK_TEXTS.has(text)) return isPreview(said) ? 'keep' : 'aside';
  if (text.includes(FRESH_START) || (REFUSING.test(text) && !text.includes('?'))) return 'drop';
  return act?.kind === 'instead' && standsAlone(act.text) ? 'replace' : 'keep';
}

// Stopping, undoing, redoing and going on.
import { cellKey } from '../../world/cell.js';
import type { Action } from '../../world/grid.js';
import type { Act, ActState } from './act.js';
import { COUNT, countOf, REFUSAL, repeated, wholeLine } from './phrases.js';

const WAIT = 'wait(?: a (?:sec|second|moment|minute|bit))?|hold (?:on|up|it)|hang on|one (?:sec|second|moment)';
const BEFORE = `${REFUSAL}|${WAIT}|yes|i changed my mind|(?:that was a|my|i made a) mistake`;
const IT = '(?:it|that|this|them|those|these)';

export const CANCEL = `never mind(?: ${IT})?|(?:forget(?: about)?|scratch|scrap|drop|skip|ignore|disregard) (?:${IT}|what i said|the question)|(?:cancel|abort)(?: ${IT}| everything| (?:the|that|this|my)(?: last)? \\w+)?|(?:i )?changed my mind`;
const STOP = repeated(
  `${CANCEL}|(?:stop|halt|quit|pause|freeze)(?: ${IT}| there| right there| everything| (?!using|trusting|listening|obeying)\\w+ing(?: (?!and |then )\\w+){0,4}| (?:the|this|that) build| what (?:you are|youre) doing)?|skip|(?:that is )?enough|leave (?:it|them|that)(?: alone| be| as (?:it )?is)?|dont (?:bother|build (?:it|that|anything)|do anything)|(?:do )?nothing`,
  BEFORE,
);
const HALT = repeated(`${WAIT}|${REFUSAL}|whoa|woah|dont`);
/** While something is under way, what follows the word hardly matters. "Stop at five" is an amendment. */
const BREAK_OFF = wholeLine(
  '(?:stop|cancel|abort|halt)(?! (?:at|after|when|before|once|using)\\b)(?: (?!and |then |instead)\\w+){1,6}',
  BEFORE,
);
const WAITING = repeated(WAIT);

const UNIT = '(?:one|step|move|thing|change|bit|build|action|turn|edit|command)';
const WHAT = `(?: (?:${IT}|all (?:of )?that|what you (?:just )?(?:did|built|made|placed|undid)|(?:the |that |your |my )?(?:very )?(?:last|previous|latest)(?: ${UNIT}(?: you (?:did|built|made))?)?|(?:the|that) ${UNIT}))?`;
const AGAIN = '(?: (?:again|once more|once|one more(?: time)?|another(?: one)?|too|as well|more))?';
const SEVERAL = `(?: ${IT})? (?:(?:the |your |my )?last )?(?:x ?)?(?<count>${COUNT}|twice|both)(?: (?:more )?(?:times?|${UNIT}s?))?`;
const UNDO = wholeLine(
  `(?:undo|revert|unbuild|roll ?back)(?:${WHAT}${AGAIN}|${SEVERAL}| (?<all>everything|all|it all|all of it))|undo(?: undo)+|reverse (?:that|what you (?:just )?did|(?:the|your) last ${UNIT})|(?:take|roll) (?:it|that|this) back|(?:go|step) back(?: (?:a|one) step| to (?:before|(?:how|what|the way) it was(?: before)?))?|(?:one more|another) undo|ctrl z|(?:put|make|change|set) (?:${IT}|everything)(?: back)?(?: to)? (?:how|the way|as|like|where) (?:it was|they were)(?: before)?|i (?:liked|preferred) it (?:better )?before`,
  `${BEFORE}|stop`,
);
const REDO = wholeLine(
  `redo(?:${WHAT}${AGAIN}|${SEVERAL}| (?<all>everything|all|it all|all of it))|redo(?: redo)+|(?:undo|revert|cancel|reverse) (?:the|that|my|your)(?: last)? undo|unundo|(?:one more|another) redo|ctrl (?:y|shift z)`,
  BEFORE,
);
const BACK = wholeLine(
  `(?<verb>move|shift|put|bring|change|switch|turn|paint|swap) ${IT} back(?: again)?|(?<restore>restore) ${IT}`,
  BEFORE,
);
const CONTINUE = repeated(
  `(?:continue|resume|carry on|keep (?:going|on)|go on|proceed|finish)(?: (?:with )?(?:${IT}|building(?: \\w+){0,3}|(?:the|that) (?:build|job|rest))| up)?|keep building|(?:do|build) the rest|pick up where you left off|unpause`,
  'yes',
);

/** More steps than any history has. */
const ALL_STEPS = 5000;

function stepsOf(match: RegExpExecArray): number {
  const { count, all } = match.groups!;
  if (all) return ALL_STEPS;
  return count ? (/twice|both/.test(count) ? 2 : Math.max(1, countOf(count))) : 1;
}

/** Whether the build did what this verb would take back. */
function isTakenBackBy(verb: string, actions: readonly Action[]): boolean {
  const removed = actions.filter(({ op }) => op === 'remove');
  const emptied = new Set(removed.map(({ at }) => cellKey(at)));
  const elsewhere = actions.filter(({ op, at }) => op === 'place' && !emptied.has(cellKey(at)));
  if (/move|shift/.test(verb)) return elsewhere.length > 0 && removed.length * 2 === actions.length;
  return removed.length > 0;
}

export function historyActOf(words: string, { isBuilding, isStopped, last }: ActState): Act | undefined {
  const redo = REDO.exec(words);
  if (redo) return { kind: 'redo', steps: stepsOf(redo) };
  const undo = UNDO.exec(words);
  if (undo) return { kind: 'undo', steps: stepsOf(undo) };
  if (STOP.test(words) || (isBuilding && (HALT.test(words) || BREAK_OFF.test(words)))) return { kind: 'stop' };
  if ((isStopped || isBuilding) && CONTINUE.test(words)) return { kind: 'continue' };
  if (WAITING.test(words)) return { kind: 'talk', about: 'wait' };
  const { verb, restore } = BACK.exec(words)?.groups ?? {};
  const back = verb ?? restore;
  if (!back) return undefined;
  return last && isTakenBackBy(back, last.actions) ? { kind: 'undo', steps: 1 } : { kind: 'back', verb: back };
}

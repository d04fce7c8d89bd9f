// Stopping, undoing, redoing and going on.
import { cellKey } from '../../world/cell.js';
import type { Action } from '../../world/grid.js';
import type { Act, ActState } from './act.js';
import { COUNT, countOf, REFUSAL, repeated, wholeLine } from './phrases.js';

const MOMENT = '(?:for )?(?:a|one) (?:sec|second|moment|min|minute|bit)';
export const WAIT = `(?:wait|hold (?:on|up|it(?: right)? there|it)|hang on)(?: ${MOMENT})?|one (?:sec|second|moment)|(?:give me |gimme )?a (?:sec|second|moment|minute)`;
const BEFORE = `${REFUSAL}|${WAIT}|yes|never mind|i changed my mind|(?:that was a|my|i made a) mistake`;
const IT = '(?:it|that|this|them|those|these)';

export const CANCEL = `never mind(?: ${IT}| (?:about )?(?:the|that) \\w+)?|(?:forget(?: about)?|scratch|scrap|drop|skip|ignore|disregard) (?:${IT}|what i said|the question)|forget(?: about)? (?:the|that) \\w+|(?:cancel|abort)(?: ${IT}| everything| (?:the|that|this|my)(?: last)? \\w+)?|(?:i )?changed my mind`;
const STOP = repeated(
  `${CANCEL}|(?:cut|knock) it (?:out|off)|(?:stop|halt|quit|pause|freeze|cease)(?: ${IT}| ${MOMENT}| there| right there| everything| (?!using|trusting|listening|obeying)\\w+ing(?: (?!and |then )\\w+){0,4}| (?:(?:the|this|that|your) )?(?:build|task|job|work)| what (?:you are|youre) doing)?|skip|(?:that is )?enough|leave (?:it|them|that)(?: alone| be| as (?:it )?is| where (?:it is|they are))?|(?:dont|do not) (?:bother|continue|go on|finish(?: ${IT})?|build (?:it|that|anything|any ?more)|do anything)|(?:do )?nothing`,
  BEFORE,
);
const HALT = repeated(
  `${WAIT}|${REFUSAL}|not here|whoa|woah|oops|dont|no more|end|(?:${WAIT}) what(?: are you doing)?`,
);
/** While something is under way, what follows the word hardly matters. "Stop at five" is an amendment. */
const BREAK_OFF = wholeLine(
  '(?:stop|cancel|abort|halt)(?! (?:at|after|when|before|once|using)\\b)(?: (?!and |then |instead)\\w+){1,6}',
  BEFORE,
);
const WAITING = repeated(WAIT);

const UNIT = '(?:one|step|move|thing|change|bit|build|action|turn|edit|command)';
const WHAT = `(?: (?:${IT}|all (?:of )?that|what (?:you|i|we) (?:just )?(?:did|built|made|placed|undid)|what you just did to (?:the )?\\w+|(?:the|that) \\w+ change|(?:the |that |your |my )?(?:very )?(?:last|previous|latest)(?: ${UNIT}(?: you (?:did|built|made|undid))?)?|(?:the|that) ${UNIT}))?`;
const AGAIN = '(?: (?:again|once more|once|one more(?: time)?|another(?: one)?|too|as well|more))?';
const SEVERAL = `(?: ${IT})? (?:(?:the |your |my )?last )?(?:x ?)?(?<count>${COUNT}|twice|both|(?:a )?couple(?: of)?)(?: of (?:those|them))?(?: (?:more )?(?:times?|${UNIT}s?))?`;
const LAST_CHANGE = '(?:(?:the|that|your|my) )?(?:last|previous) (?:step|move|change|bit|action|turn|edit)';
const EARLIER_STATE =
  '(?:before|(?:how|what|the way) (?:it|things) (?:was|were)(?: before)?|(?:the )?(?:previous|last|earlier) (?:version|state))';
const UNDO = wholeLine(
  `(?:again )?(?:undo|revert|rewind|unbuild|roll ?back)(?:${WHAT}${AGAIN}|${SEVERAL}| (?<all>everything|all|it all|all of it))|undo(?: undo)+|reverse (?:that|what you (?:just )?did|(?:the|your) last ${UNIT})|(?:take|roll) (?:it|that|this|${LAST_CHANGE}) back|take back${WHAT}|(?:cancel|scrap|scratch|get rid of|remove) ${LAST_CHANGE}|(?:go|step) back(?: a step| (?<steps>${COUNT})(?: more)? steps?| another step)?|(?:(?:go|step|revert|roll) back to|revert to|back to|restore) ${EARLIER_STATE}|(?:one more|another) undo|ctrl z|(?:put|make|change|set) (?:${IT}|everything)(?: back)?(?: to)? (?:how|the way|as|like|where) (?:it was|they were)(?: before)?|(?:i (?:liked|preferred) it (?:better )?|it (?:was|looked) better )before`,
  `${BEFORE}|stop`,
);
const REDO = wholeLine(
  `redo(?:${WHAT}${AGAIN}|${SEVERAL}| (?<all>everything|all|it all|all of it))|redo (?:the|that|my)(?: \\w+){1,2}|redo(?: redo)+|re ?apply(?: ${IT})?|(?:undo|revert|cancel|reverse) (?:the|that|my|your)(?: last)? undo|unundo|(?:one more|another) redo|ctrl (?:y|shift z)`,
  BEFORE,
);
const BACK = wholeLine(
  `(?<verb>move|shift|put|bring|change|switch|turn|paint|swap) ${IT} back(?: again)?|(?<restore>restore) ${IT}`,
  BEFORE,
);
const NAMED = '(?:the|that|my)(?: \\w+){1,2}';
const CONTINUE = repeated(
  `(?:continue|resume|carry on|keep (?:going|on)|go on|proceed|finish)(?: (?:with )?(?:${IT}|building(?: \\w+){0,3}|${NAMED}|what you (?:started|were (?:doing|building)))| up| off)?|keep building(?: ${IT}| ${NAMED})?|(?:do|build) the rest|pick up where you left off|unpause`,
  'yes',
);

/** More steps than any history has. */
const ALL_STEPS = 5000;

function stepsOf(match: RegExpExecArray): number {
  const { steps, all, count = steps } = match.groups!;
  if (all) return ALL_STEPS;
  return count ? (/twice|both|couple/.test(count) ? 2 : Math.max(1, countOf(count))) : 1;
}

/** Whether the build did what this verb would take back. */
function isTakenBackBy(verb: string, actions: readonly Action[]): boolean {
  const removed = actions.filter(({ op }) => op === 'remove');
  const emptied = new Set(removed.map(({ at }) => cellKey(at)));
  const elsewhere = actions.filter(({ op, at }) => op === 'place' && !emptied.has(cellKey(at)));
  if (/move|shift/.test(verb)) return elsewhere.length > 0 && removed.length * 2 === actions.length;
  return removed.length > 0;
}

export function historyActOf(words: string, { isBuilding, isStopped, last, hasUndone }: ActState): Act | undefined {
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
  if (hasUndone) return { kind: 'redo', steps: 1 };
  return last && isTakenBackBy(back, last.actions) ? { kind: 'undo', steps: 1 } : { kind: 'back', verb: back };
}

// The one reader of dialog acts, for chat, the page and `decide`.
import { isRequest } from '../requests.js';
import type { Act, ActState } from './act.js';
import { answerOf, hasFreeChoice } from './answers.js';
import { commandOf, talkOf } from './commands.js';
import { CANCEL, historyActOf, WAIT } from './history.js';
import { nameAnswerOf, namedActOf } from './named.js';
import { clausesOf, MAX_ACT_LENGTH, plainWords, REFUSAL, repeated } from './phrases.js';
import { isOtherQuery, queryOf } from './queries.js';

export type { Act, ActState, Query } from './act.js';

const REFUSES = repeated(REFUSAL, 'wait');
const CANCELS = repeated(CANCEL, `${REFUSAL}|wait`);
/** "No roof" and "no more than 3" refuse nothing, so without a stop the rest must begin as an instruction does. */
const INSTRUCTION =
  /^(?:and|just|only|an?|the|i|make|put|build|place|add|remove|move|use|do|it|on|in|at|to|instead|actually|\d\w*)\b/i;

/** Where a line's opening words may end, latest first. */
const gapsIn = (text: string): RegExpExecArray[] => [...text.slice(0, 60).matchAll(/[\s,.;:!–—-]+/g)].reverse();

/** The command or query that the last part of a line is. */
function commandIn(part: string, state: ActState): Act | undefined {
  const words = plainWords(part);
  return historyActOf(words, state) ?? commandOf(words, state) ?? queryOf(words) ?? namedActOf(part, state);
}

const OBJECTS = repeated(`${REFUSAL}|${CANCEL}|${WAIT}|dont`);
const COMMAND = /^(?:undo|redo|save|load|clear|come|help|query)$/;

/** "Hang on, save it first", "no, come here". */
function commandAfterObjection(text: string, state: ActState): Act | undefined {
  for (const { index, 0: gap } of gapsIn(text)) {
    // Without a stop, "don't save it" would be a save.
    if (!gap.trim() || !OBJECTS.test(plainWords(text.slice(0, index)))) continue;
    const act = commandIn(text.slice(index + gap.length), state);
    if (act && COMMAND.test(act.kind)) return act;
  }
  return undefined;
}

/** "No, just one row", "forget it and build a wall". */
function insteadOf(text: string): Act | undefined {
  for (const { index, 0: gap } of gapsIn(text)) {
    const [head, rest] = [plainWords(text.slice(0, index)), text.slice(index + gap.length).trim()];
    const isFresh = CANCELS.test(head);
    if (!rest || !(isFresh || REFUSES.test(head)) || !(gap.trim() || INSTRUCTION.test(rest))) continue;
    if (isFresh && /^(?:leave|keep) (?:it|the \w+)\W*$/i.test(rest)) return { kind: 'stop' };
    // "Drop it to the ground" and "skip that one" are instructions.
    if (isFresh && !gap.trim() && !/^(?:and|just|build|make|put|place|add)\b/i.test(rest)) continue;
    return {
      kind: 'instead',
      text: rest.replace(/^(?:(?:and|instead|actually|i meant?|i said)\b[\s,]*)+(?=\w)/i, ''),
      isFresh,
    };
  }
  return undefined;
}

/** A clause that only judges what is there. One that says how it should be is an instruction. */
const REMARK =
  /^(?:(?:oh|ok|no|sorry|oops|wait|but) )*(?:(?:that|this|it|they) (?:is|was|are|were|looks?)|its|theyre|i (?:dont |do not )?(?:like|hate|love|prefer)\w*|looks|wrong|(?:way |far |much )?too|not|my (?:bad|mistake)|sorry|oops|ugh|please|thanks)\b/;
const DIRECTS = /\b(?:should|supposed|needs?|meant|want|instead|make|put|build|move|add|use|\d+)\b/;

/** "No, that's huge" says what is wrong, and not yet what would be right. */
function refusesWithRemark(text: string): boolean {
  const [, rest = ''] = /^(?:(?:oh|hm+|ugh) )?(?:no|nope|nah) (.+)/.exec(plainWords(text)) ?? [];
  return (
    /^(?:(?:that|this|it) (?:is|looks|would be)|its|(?:way |far |much )?too) (?:\w+ ){0,2}(?:huge|big|large|tall|high|small|tiny|short|long|wide|ugly|much|many|far|close|weird|bad)$/.test(
      rest,
    ) && !DIRECTS.test(rest)
  );
}

/** After a yes, a clause that only says why. */
const ASSENTS =
  /^(?!.*\b(?:but|not|too|though)\b)(?:(?:its|it is|that is|theyre|they are) (?:just|only) (?:grass|dirt|ground|a few blocks)|i (?:dont|do not) (?:mind|care)|nobody (?:will )?(?:mind|care)|no (?:problem|worries)|(?:that|it) (?:should|will|would) look)/;

/** "Yeah that's fine it's just dirt" has no stop before its reason. */
function yesWithReason(words: string, state: ActState): Act | undefined {
  const { index = 0 } = / (?=(?:its|it is|that is|theyre|they are) (?:just|only) )/.exec(words) ?? {};
  const act =
    state.question === 'yes-no' && ASSENTS.test(words.slice(index + 1))
      ? answerOf(words.slice(0, index), state)
      : undefined;
  return act?.kind === 'yes' ? act : undefined;
}

/** "Where did you put it? I can't see it." */
function queryBeforeRemark(text: string): Act | undefined {
  const [, asked, rest] = /^([^?]+)\?+\s+(.*\w.*)$/.exec(text) ?? [];
  return asked && /^i (?:cant|dont|cannot) (?:see|find)\b/.test(plainWords(rest!))
    ? queryOf(plainWords(asked))
    : undefined;
}

/** "That's ugly, undo", "wrong place, stop". During a build, "stop" counts whatever comes with it. */
function actAmongRemarks(text: string, state: ActState): Act | undefined {
  const clauses = clausesOf(text).map(plainWords);
  const acts = clauses.map((clause) => historyActOf(clause, state) ?? answerOf(clause, state));
  const act =
    acts.findLast((own) => /^(?:undo|redo|pick|both|neither)$/.test(own?.kind ?? '')) ??
    acts.find((own) => own?.kind === 'stop');
  const isRemark = (clause: string): boolean =>
    (REMARK.test(clause) && !DIRECTS.test(clause)) || OBJECTS.test(clause) || talkOf(clause) !== undefined;
  if (act && clauses.every((clause, index) => acts[index]?.kind === act.kind || isRemark(clause))) return act;
  const isWelcomed = clauses.slice(1).every((clause) => ASSENTS.test(clause) && !DIRECTS.test(clause));
  if (state.question === 'yes-no' && acts[0]?.kind === 'yes' && !acts[0].isWeak && isWelcomed) return acts[0];
  return state.isBuilding &&
    /(?<!\b(?:dont|not|never|then|and|bus)) stop(?: it| please| now)*$/.test(` ${plainWords(text)}`)
    ? { kind: 'stop' }
    : undefined;
}

const SAFE_AFTER_TALK = /^(?:undo|redo|save|load|clear|help|query)$/;
const CONDITION = /\b(?:if|when|unless|once|before|after|then|dont|never)\b/;

/** "Phew. Save this as home", "you deleted it! Bring it back": a command after words that ask for nothing. */
function commandAfterTalk(text: string, state: ActState): Act | undefined {
  const clauses = clausesOf(text);
  const [head, last] = [clauses.slice(0, -1).join('. '), clauses.at(-1) ?? ''];
  if (!head || isRequest(head) || CONDITION.test(plainWords(clauses.at(-2)!))) return undefined;
  if (DIRECTS.test(plainWords(head)) || clauses.slice(0, -1).some((own) => namedActOf(own, state))) return undefined;
  const act = commandIn(last.trim(), state);
  return act && SAFE_AFTER_TALK.test(act.kind) ? act : undefined;
}

/** "Wipe everything, I want to try some shapes" */
function clearWithReason(text: string, state: ActState): Act | undefined {
  const [first = '', reason = '', ...more] = clausesOf(text)
    .map(plainWords)
    .filter((clause) => !talkOf(clause));
  const isReason = !more.length && /^(?:i|im|its|we|lets start)\b(?!.*\b(?:but|except|keep|only)\b)/.test(reason);
  return isReason && !/ it$/.test(first) && commandOf(first, state)?.kind === 'clear' ? { kind: 'clear' } : undefined;
}

/** An act is a whole line, so "clear the top row" and "yes, but in red" have none, and are left to the members. */
export function actOf(text: string, state: ActState = {}): Act | undefined {
  if (text.length > MAX_ACT_LENGTH) return insteadOf(text);
  const words = plainWords(text);
  if (!words) return text.trim() === '?' ? { kind: 'help' } : undefined;
  // It may be what some lettering should say.
  const isQuoted = /^\s*["“][^"“”]+["”]\s*$/.test(text);
  if (isQuoted && state.question === 'open') return undefined;
  const talk = isQuoted ? undefined : talkOf(words);
  return (
    historyActOf(words, state) ??
    // "Perfect" accepts an offer, and is praise anywhere else.
    (state.question === 'yes-no' ? undefined : talk) ??
    answerOf(words, state) ??
    commandOf(words, state) ??
    queryBeforeRemark(text) ??
    queryOf(words) ??
    namedActOf(text, state) ??
    talk ??
    yesWithReason(words, state) ??
    (state.question === 'name' ? nameAnswerOf(text, state) : undefined) ??
    actAmongRemarks(text, state) ??
    commandAfterObjection(text, state) ??
    commandAfterTalk(text, state) ??
    clearWithReason(text, state) ??
    (state.question && refusesWithRemark(text) ? { kind: 'no' } : insteadOf(text)) ??
    (isOtherQuery(text, words) ? { kind: 'query', about: 'other' } : undefined)
  );
}

/** Whether a line leaves a choice to Mason, alone or as part of an instruction. */
export const leavesChoice = (text: string): boolean => hasFreeChoice(plainWords(text));

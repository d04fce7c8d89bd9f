// When the members cannot follow a whole order, they read its main clause alone, and that plan is offered.
import type { Token } from '../lexicon/lexicon.js';
import { fingerprintOf } from '../world/packing.js';
import type { Judging } from './judge.js';
import { chooseQuestion } from './questions/choose.js';
import { groundingOf } from './questions/grounding.js';
import { isNoun } from './questions/rivals.js';
import { asking, outcomeOf, type Verdict } from './verdict.js';

const MAKES = /^(?:build|make|create|construct|erect|dig|put|place|add)$/;
const DIGGINGS = /^(?:hole|pit|trench|basement|cellar|square)s?$/;
/** Before the verb, these make the line something other than an order. */
const UNORDERS = /^(?:not?|dont|never|cant|didnt|how|why|when|if)$/;
/** Before the noun, these make it something that stands. */
const STANDS = /^(?:the|this|that|these|those|my|your|our|it|them|sure)$/;
const STARTS_CLAUSE =
  /^(?:to|for|so|that|which|where|while|until|because|and|then|but|with|using|as|like|next|near|beside|behind|by|in|inside|on|at|over|across|under|from|[,.;])$/;
/** Without what follows these, the plan would be another thing. */
const DEFINES = /^(?:around|round|between|into)$/;

/** The order for something new, cut short after its noun: with the most that is left of it, and with the least. */
export function gistsOf(tokens: readonly Token[]): string[] {
  const words = tokens.map(({ word }) => word);
  const verb = words.findIndex((word) => MAKES.test(word));
  const noun = tokens.findIndex((token, index) => index > verb && (isNoun(token) || DIGGINGS.test(token.word)));
  if (verb < 0 || noun < 0 || words.slice(0, verb).some((word) => UNORDERS.test(word))) return [];
  if (words.slice(verb, noun).some((word) => STANDS.test(word) || STARTS_CLAUSE.test(word))) return [];
  if (words.slice(noun).some((word) => DEFINES.test(word))) return [];
  const last = words.findLastIndex((word) => /\w/.test(word));
  const ends = [...words.keys()].filter(
    (index) => index > noun && index < last && STARTS_CLAUSE.test(words[index]!) && /\w/.test(words[index - 1]!),
  );
  // A long way up to the verb may be what was hard.
  if (verb > 2) ends.push(last + 1);
  const textTo = (end: number): string =>
    tokens
      .slice(verb, end)
      .map(({ typed }) => typed)
      .join(' ');
  return ends.length ? [...new Set([ends.at(-1)!, ends[0]!])].map(textTo) : [];
}

/** An open question on a first line, or "which one?" where nothing stands, leaves the architect nowhere. */
function isDeadEnd({ aspect, reason, appraisal }: Verdict): boolean {
  if (!appraisal?.sight?.scene.isOpen || appraisal.situation.pending.length > 1 || reason === 'musing') return false;
  return aspect === 'other' || (aspect === 'referent' && !appraisal.sight.scene.groups.length);
}

/** `decide` gives the verdict on another wording of the line. */
export async function withGist(
  verdict: Verdict,
  { bank, model }: Judging,
  decide: (text: string) => Promise<Verdict>,
): Promise<Verdict> {
  if (!isDeadEnd(verdict)) return verdict;
  const whole = verdict.appraisal!;
  for (const text of gistsOf(whole.sight!.pending)) {
    const own = await decide(text);
    const { appraisal } = own;
    const isSure = own.decision === 'build' || (own.aspect === 'confirm' && own.reason === 'bare');
    const account = appraisal?.best?.account;
    if (!isSure || !account || !/^(?:build|dig|put) /.test(account.words)) continue;
    const { absent } = groundingOf('referent', whole).slots;
    const { slots, answers } = groundingOf('confirm', appraisal);
    const isMissing = verdict.aspect === 'referent' && absent !== undefined;
    const grounding = { case: isMissing ? 'instead' : 'partly', slots: { ...slots, absent }, answers };
    const question = chooseQuestion(bank, model.ranker, 'confirm', grounding, whole);
    if (!question) break;
    const offer = asking(question, own.actions, outcomeOf(appraisal.best!, whole.situation.things));
    const line = { ...offer.line, plans: appraisal.beam.map(({ actions }) => fingerprintOf(actions)) };
    const { confidence } = own;
    const reason = isMissing ? 'absent' : 'partly';
    return { ...offer, line, confidence, unclear: verdict.unclear, reason, appraisal };
  }
  return verdict;
}

// A line that builds on an open offer without saying yes to it: "add a moat", after the offer of a castle.
import { plainWords } from '../../dialog/acts/phrases.js';
import { offerIn } from '../../dialog/line.js';
import { nounPhrasesIn, objectOf, withInPlaceOf } from '../../dialog/noun-phrases.js';
import { SAVED } from '../../program/scene.js';
import { catalogue } from '../../things/catalogue.js';
import { settled, type Verdict } from '../verdict.js';
import { after, afterSteps, offerOf, type Rewording, startOf, withStep } from './steps.js';

const ADDS = /^(?:(?:yes|yeah|ok|sure|cool|nice|oh) )*(?:and|also|add|now|then|plus)\b/;
const TIES = /\b(?:(?:on|in|around|behind|beside|to|of|over|by|near|between|inside) (?:it|them|him|her|each)|on top)\b/;
const ALSO = /^(?:yes|yeah|yep|sure|ok) (?:and )?((?:the|my|that)(?: \w+){1,3}) (?:too|as well)$/;

/** The line that follows the offered plan, if the architect's is one. */
function nextStepOf({ situation: { pending } }: Rewording): string | undefined {
  const [order, { offer }, { text }] = [pending[0]!.text, pending.at(-2)!, pending.at(-1)!];
  const words = plainWords(text.slice(0, 200));
  const [also, object] = [ALSO.exec(words)?.[1], objectOf(order)];
  if (also && object) return withInPlaceOf(order, object, also);
  const offered = offer?.words ?? '';
  if (!/^(?:build|dig) /.test(offered) || /\b(?:no|not|but|instead)\b/.test(words)) return undefined;
  const [phrase] = nounPhrasesIn(words);
  const host = offer!.things?.at(-1);
  const feature = catalogue.featureWords.get(phrase?.noun ?? '');
  // What the offered thing can have of its own amends it.
  if (host && feature && host.kind !== SAVED && catalogue.about(host.word).features.includes(feature)) return undefined;
  const isNew = phrase
    ? !phrase.isDefinite && !offered.includes(phrase.noun)
    : /^(?:\w+ ){1,3}on top of/.test(words) && !/^(?:put|build|place|make|move) (?:it|them)/.test(words);
  const isTied =
    TIES.test(words) ||
    nounPhrasesIn(words).some(({ isDefinite, noun }) => isDefinite && `${order} ${offered}`.includes(noun));
  if (!isNew || !(isTied || ADDS.test(words))) return undefined;
  const rest = text.replace(/^\W*(?:(?:yes|yeah|ok|sure|and|also|then|plus)\W+)+/i, '');
  const isRing = /^(?:moat|fence|hedge)$/.test(phrase?.noun ?? '') && words.endsWith(phrase!.noun);
  return isRing ? `${rest.replace(/\W+$/, '')} around it` : rest;
}

/** An offer of both plans together. */
export async function withOfferTaken(rewording: Rewording): Promise<Verdict | undefined> {
  const { grid, situation } = rewording;
  const question = situation.pending.at(-2);
  const actions = question?.offer && offerIn(question);
  const text = actions && nextStepOf(rewording);
  if (!text) return undefined;
  const taken = after(startOf(rewording), [situation.pending[0]!], settled(grid, actions, question.offer));
  // Planned together, the first leaves room for the second.
  const together = `${situation.pending[0]!.text.replace(/\W+$/, '')} and ${text}`;
  const progress = (await withStep(rewording, taken, { text })) ?? (await afterSteps(rewording, [{ text: together }]));
  return progress && offerOf(rewording, progress, { reason: 'reworded' });
}

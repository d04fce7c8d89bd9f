// Whether a line asks Mason to do something. Such a line is never small talk, even if the members cannot follow it.
import { THING_WORDS } from '../things/words.js';
import { clausesOf, plainWords } from './acts/phrases.js';
import { loosePronounIn, nounPhrasesIn } from './noun-phrases.js';
import { materialsIn, startsOrder, wordsIn } from './wording.js';

const LEAD_IN = '^(?:(?:ok|now|hey|hi|hello|mason|and|but|also|then|so|next|maybe|just|go|thanks|nice|cool) )*';
const VERBS =
  'build|make|put|place|add|spawn|find|fetch|collect|gather|harvest|cook|craft|climb|walk|open|slay|tag|chop|light|rotate|raise|lower|decorate|change|flip|shrink|widen|cover|surround|lay|erect|install|(?:turn|give) (?:it|them|the|that|me)|(?:hang|stick|throw|set|drop|try|do) (?:an?|some|another)|get (?:me|rid|some)|gimme';
const POLITE =
  'please \\w+|help me|(?:can|could|would|will) you(?! (?:see|hear|believe)\\b)|(?:can|could|may) (?:i|we) (?:have|get)|(?:why (?:dont you|not)|you should|(?:would you )?mind|do you think you (?:can|could)|are you able to|is it possible to|lets) (?:build|mak|put|add|plac)\\w*';
const WISHES =
  '(?:i|we|it|they|that|this|the \\w+) (?:want|needs?|would (?:like|love)|could use)(?: you)? (?:an?|some|more|another|to (?:build|make|put|have))|id (?:like|love)|(?:how|what) about (?:an?|some)|any chance of|i wish (?:there|it|we)|there should be';
const REQUEST = new RegExp(`${LEAD_IN}(?:${VERBS}|${POLITE}|${WISHES})\\b`);
const IDIOM =
  /^(?:take (?:your time|care|a )|make sure|(?:gimme|give me) a (?:sec|second|moment|minute)|open to|change of)/;

/** "A bridge, please", "torch here", "now a roof". */
function namesWhatIsWanted(words: string): boolean {
  const [, article, name = '', end] =
    new RegExp(`${LEAD_IN}(?:(an?|some|another|\\d+) )?(\\w+(?: \\w+){0,2}?)(?: (here|there|please))*$`).exec(words) ??
    [];
  const isThing = THING_WORDS.has((article ?? end) ? name.split(' ').at(-1)! : name) && (name !== 'well' || !!article);
  return isThing || (Boolean(article ?? end) && materialsIn(wordsIn(name)).length > 0);
}

const plainClauses = (text: string): string[] => clausesOf(text.slice(0, 200)).map(plainWords);
const asksOutright = (clause: string): boolean => !IDIOM.test(clause) && (startsOrder(clause) || REQUEST.test(clause));

export const isRequest = (text: string): boolean =>
  plainClauses(text).some(asksOutright) || namesWhatIsWanted(plainClauses(text).join(' '));

export const isForSomethingNew = (text: string): boolean =>
  isRequest(text) &&
  !nounPhrasesIn(text)[0]?.isDefinite &&
  !loosePronounIn(text)?.isObject &&
  /\b(?:an?|some|\d+) /i.test(text);

const MUSING =
  /\b(?:(?:friend|brother|sister|mum|mom|dad|someone|somebody|he|she|they|people) (?:said|says?|told|tells?|thinks?|wants?|suggest\w+)|i (?:never|didnt|did not) (?:say|said|tell|told|ask|asked|want|wanted)|i (?:might|wonder|was (?:thinking|wondering))|i (?:dont like|do not like|hate) (?:the|that|those) \w+$|what if|should (?:i|we)|do you think (?!you )|(?:would|will) (?!you |like |love )(?:\w+ ){1,4}(?:look|be (?:better|nicer))|(?:one|some) day|tomorrow|next time|remind me)/;
const OBSERVES = /\b(?:looks?|looked|feels?|seems?|friends?|his|her|theres still)\b/;
const DIRECTS = /\b(?:should|needs?|want|meant?|instead|make|use|swap|replace|paint|remove|\d+)\b/;

/** Hearsay, a remark, a doubt or a thought for later: it names a change, and may not be an order for it. */
export function isMusing(text: string): boolean {
  const words = plainWords(text.slice(0, 400));
  return MUSING.test(words) || (OBSERVES.test(words) && !DIRECTS.test(words) && !isRequest(text));
}

/** "It's too close" and "that's not where I wanted it" say what is wrong, and not what would be right. */
export const complains = (text: string): boolean =>
  /\b(?:(?:is|are|its|theyre) (?:\w+ ){0,2}too \w+|not (?:where|what|how) i)\b/.test(plainWords(text.slice(0, 400))) &&
  !/\d|\bshould\b/.test(text) &&
  !isRequest(text);

/** "Don't touch the well" */
export const forbids = (text: string): boolean =>
  plainClauses(text).some((clause) =>
    /^(?:\w+ )?(?:dont|do not|never) (?!care|mind|know|like|love|want|need)\w+ (?:the|my|that)\b/.test(clause),
  );

/** A request that could stand by itself after a question. "Make it red" and "stone, please" are answers. */
export const isOwnRequest = (text: string): boolean =>
  plainClauses(text).some(
    (clause) =>
      asksOutright(clause) && !/\b(?:make|put|place|build|add|change|give) (?:it|them|that|those)\b/.test(clause),
  );

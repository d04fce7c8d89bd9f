// Lines that put one thing in the place of another: "swap the tree for a well", and "not the walls, the roof".
import { plainWords } from '../../dialog/acts/phrases.js';
import { nounPhrasesIn, objectOf, withInPlaceOf } from '../../dialog/noun-phrases.js';
import { catalogue } from '../../things/catalogue.js';
import { materialInWords } from '../../world/material.js';
import { likesOf, type Surroundings, subjectsOf } from '../subjects.js';
import { touches, withPicked } from './picking.js';
import { spelt } from './plainer.js';
import { type Said, spotOf } from './steps.js';

const LEAD = '(?:(?:ok|oh|no|nope|hm+|wait|sorry|oops|actually|now|please|can you|could you|lets|just) )*';
const OLD = '(?<old>it|that|(?:the|my|that)(?: \\w+){1,4}?)';
const NEW = '(?<fresh>an?(?: \\w+){1,5}?)';
const SWAPS = [
  `(?:remove|delete|get rid of|(?:chop|cut|knock|tear) down) ${OLD} (?:and|then) (?:put|build|make|plant) ${NEW} (?:there(?: instead)?|instead|in its place)`,
  `(?:swap|switch|replace|change|turn|convert|trade) ${OLD}(?: out)? (?:for|with|to|into) ${NEW}(?: instead)?`,
  `(?:make ${OLD}(?: into)?) ${NEW}(?: instead)?`,
  `(?:can|could) ${OLD} be ${NEW}(?: instead)?`,
  `(?:build |put |make |i want |id like |do )?${NEW} (?:instead of|in place of) ${OLD}`,
].map((pattern) => new RegExp(`^${LEAD}${pattern}(?: please)?$`));

/** A thing that stands goes, and a new one takes its place. */
function swapOf(words: string, around: Surroundings): Said[] | undefined {
  const { old, fresh } = SWAPS.map((pattern) => pattern.exec(words)).find(Boolean)?.groups ?? {};
  const [phrase] = nounPhrasesIn(fresh ?? '');
  const word = phrase?.text === fresh && catalogue.thingWords.get(phrase?.noun ?? '');
  if (!old || !word || catalogue.about(word).setting === 'fitting') return undefined;
  const { pending, builds } = around.situation;
  const isLast = /^(?:it|that)$/.test(old);
  if (isLast && pending.length > 1) return undefined;
  const [subject, ...more] = isLast
    ? likesOf('one', around).filter((whole) => touches(builds.at(-1)?.actions ?? [], whole))
    : likesOf(old, around);
  // "Turn the hut into a stone hut" is a change to it.
  if (!subject?.isThing || more.length) return undefined;
  const { kind } = catalogue.about(word);
  const isAlike =
    subject.noun === word ||
    (word === 'house' && around.situation.things.some((own) => own.word === subject.noun && own.kind === kind));
  if (isAlike && kind !== 'tree') return undefined;
  return [
    { text: `remove this ${subject.noun}`, at: subject.cells.at(-1) },
    { text: `build ${fresh} here`, at: spotOf(subject.cells) },
  ];
}

const RETITLES =
  /\b(?:change|make) (?:it|that|the (?:text|sign|letters|words?)) (?:to )?(?:say|read|spell) ["']?([\w ]{1,40}?)["']?(?: instead)?\W*$/i;

/** "Make it say WELCOME" */
function retitling(line: string, around: Surroundings): Said[] | undefined {
  const [, text] = RETITLES.exec(line) ?? [];
  const [old, ...more] = text ? likesOf('text', around) : [];
  if (!old || more.length) return undefined;
  const material = materialInWords(around.grid.get(old.cells[0]!)!);
  return [{ text: 'remove the text' }, { text: `write "${text}" in ${material} here`, at: spotOf(old.cells) }];
}

const NAMED = '(?:the|my|its)(?: (?!the |is |was |not |should )\\w+){1,4}';
const CORRECTIONS = [
  `not (?:that(?: one)?|${NAMED}) (?:but |i (?:meant?|said) )?(?<meant>${NAMED})`,
  `(?:wrong \\w+ )?i (?:meant?|said) (?<meant>${NAMED})(?: not (?:that(?: one)?|${NAMED}))?`,
  `(?:no|nope|wrong \\w+) (?<meant>${NAMED})(?: not (?:that(?: one)?|${NAMED}))?`,
].map((pattern) => new RegExp(`^${LEAD}${pattern}$`));

/** The order again about what was meant, in place of the offer or of the last build. */
function correctionOf(words: string, around: Surroundings): Said[] | undefined {
  const { pending, builds } = around.situation;
  const { meant } = CORRECTIONS.map((pattern) => pattern.exec(words)).find(Boolean)?.groups ?? {};
  const isOffered = Boolean(pending.at(-2)?.offer);
  const order = isOffered ? pending[0]!.text : pending.length === 1 ? builds.at(-1)?.said[0] : undefined;
  const object = order && objectOf(order);
  if (!meant || !object) return undefined;
  if (meant.startsWith('its ') && !isOffered) {
    const part = `the ${meant.slice('its '.length)} of ${order.slice(object.start, object.end)}`;
    return [{ text: 'undo' }, { text: withInPlaceOf(order, object, part) }];
  }
  if (nounPhrasesIn(meant)[0]?.text !== meant) return undefined;
  const picked = withPicked(meant, around);
  const noun = nounPhrasesIn(order.slice(object.start, object.end))[0]?.noun ?? 'one';
  const name = picked?.text ?? meant.replace(/ one$/, ` ${noun}`);
  // What narrowed the wrong one down goes with it.
  const [narrowing = ''] =
    /^ (?:nearest|closest|furthest|farthest|on the (?:left|right))\b.*/.exec(order.slice(object.end)) ?? [];
  const again = { ...picked, text: withInPlaceOf(order, { ...object, end: object.end + narrowing.length }, name) };
  return isOffered ? [again] : [{ text: 'undo' }, again];
}

const PUT_BACK = new RegExp(
  `^${LEAD}(?:put|change|turn|set|make|switch) (?<old>${NAMED}) back(?: (?:to )?(?:how|the way|as|like|what|where) (?:it was|they were)(?: before)?)?$`,
);

/** "Put the walls back how they were" is an undo, where the last build changed them. */
export function asksToUndo(around: Surroundings): boolean {
  const { pending, builds } = around.situation;
  const { old } = PUT_BACK.exec(plainWords(pending.at(-1)!.text.slice(0, 200)))?.groups ?? {};
  const actions = builds.at(-1)?.actions ?? [];
  if (!old || !actions.some(({ op, at }) => op === 'remove' && at[1] >= 0)) return false;
  const [name] = nounPhrasesIn(old);
  const placed = actions.filter(({ op }) => op === 'place');
  return placed.length
    ? subjectsOf(old, around).some((subject) => touches(placed, subject))
    : !!name && !!builds.at(-1)!.words?.includes(name.noun);
}

export function exchangeOf(around: Surroundings): Said[] | undefined {
  const line = around.situation.pending.at(-1)!.text.slice(0, 200);
  const words = plainWords(spelt(line));
  return swapOf(words, around) ?? retitling(line, around) ?? correctionOf(words, around);
}

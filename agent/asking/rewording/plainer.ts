// Plainer wordings of a line, with all that it orders and none of the rest.
import { ASKING, clausesOf, plainWords } from '../../dialog/acts/phrases.js';
import { loosePronounIn, nounPhrasesIn, withInPlaceOf } from '../../dialog/noun-phrases.js';
import { isRequest } from '../../dialog/requests.js';
import { THING_WORDS, withArticle } from '../../things/words.js';

const MOST_STEPS = 4;
const OPENING = new RegExp(
  `^(?:(?:ok|okay|oh|hm+|well|so|but|and|then|now|just|also|actually|maybe|please|hey|bot|robot|mason|lol|wo+a*h?|whoa|wow|yeah|no|i think|${ASKING})[ ,]+)+`,
  'i',
);
const VERBS = 'build|make|put|place|add|dig|remove|delete|move|paint|change|give|turn|copy|plant|knock|take|get rid';
const BEFORE_ORDER = new RegExp(`,? (?:and then|then|and|so) (?=(?:also |just |then )?(?:${VERBS})\\b)`, 'i');

const SMALLER: Record<string, string> = {
  big: 'smaller',
  large: 'smaller',
  huge: 'smaller',
  tall: 'shorter',
  high: 'shorter',
  long: 'shorter',
  wide: 'narrower',
  deep: 'shallower',
};
const LARGER: Record<string, string> = {
  small: 'bigger',
  tiny: 'bigger',
  short: 'taller',
  low: 'taller',
  narrow: 'wider',
  shallow: 'deeper',
};
const CURES = { ...SMALLER, ...LARGER };
const COMPLAINT = new RegExp(
  `^(?:(the(?: \\w+){1,3}?) (?:is|are|looks?)|it is|its|that is|it looks|(they) are|(theyre)) (?:(?:way |far |much |a bit |a little )?too|a bit|a little|kinda) (${Object.keys(CURES).join('|')})$`,
);

/** Wordings that the members follow less well, and their plain ones. */
const PLAINER: [RegExp, string][] = [
  [/^(?=(?:two|three|four|five|six|\d+) (?:\w+ ){0,2}(?:pillar|column|tower|tree|house|hut|wall|lamp)s\b)/i, 'build '],
  [/^swap (the \w+s) for /i, 'replace all $1 with '],
  [/^(?:connect|join|link) (.+) with (an? .+)$/i, 'build $2 between $1'],
  [/\bthe (?:tip|peak)\b(?! of)/i, 'the top of it'],
  [/ mossy$/i, ' mossy stone bricks'],
  [/^(?:make it )?(\w+(?: \w+)?) instead$/i, 'make it $1'],
  [/^(?:duplicate|clone) /i, 'copy '],
  [/^(the(?: \w+){1,3}) should be /i, 'make $1 '],
  [/^(?!it |that )(.+) would be (?:cool|nice|good|great|lovely)$/i, 'put $1'],
  [/^(?:scoot|shove|bump) /i, 'move '],
  [/^(\w+) to (?=\w+(?: \w+)?$)(?!the |me$)/i, 'change the $1 to '],
  [/^light (?:up )?(it|the \w+)(?: up)?(?: inside)?$/i, 'add lights to $1'],
  [/^(?:can|could) (it|the \w+) (?:be|have|get) ((?:\w+ )+(?:floors|stories|storeys|windows)|an? .+)$/i, 'give $1 $2'],
  [/^(?:can|could) (it|the \w+) be /i, 'make $1 '],
  [/\blamp(s?)\b(?! post)/i, 'lamp post$1'],
  [/\b(?:at|on|in) (?:the|each|its) corners?$/i, 'at each corner of it'],
  [
    /^(?:(?:knock|tear|chop|cut|take|pull) down|take away|bulldoze|flatten|wreck|ditch|scrap|lose|nuke|dig up) (?=the |that |my )/i,
    'remove ',
  ],
  [/^(?:knock|tear|chop|pull) (it|the(?: \w+){1,3}) down\b/i, 'remove $1'],
  [
    /^(?:set up|put up|throw up|whip up|do|have|get|gimme|give me|i (?:want|need)|i['’]?d (?:like|love)|how about) (?=an? |some |\d)/i,
    'build ',
  ],
  [/^(remove|delete|destroy|get rid of) the (?=\w+(?: \w+)?s$)/i, '$1 all the '],
  [/\b((?:at|in|along|towards?) the (?:far )?back)$/i, '$1 of the zone'],
  [/^((?:build|make|create) an? (?:[\w-]+ ){0,3})structure\b/i, '$1building'],
  [
    /^(?:build|make)(?: me| us)? (?:something|anything|whatever)(?: (?:cool|nice|else|pretty|fun|you (?:want|like)))?$/i,
    'build a small cottage',
  ],
  [/^((?:build|make|dig) an? (?:\w+ )?)(?:mine|cave)\b/i, '$1mineshaft'],
  [/^(dig (?:me )?an? (?:\w+ )?)(?:trap|grave|crater|hold|whole)\b/i, '$1hole'],
  [/^dig (?:down|up (?:some )?(?:dirt|grass|earth)|here)$/i, 'dig a hole'],
  [/,? (?:but|and) (?:keep|leave|spare|don['’]?t touch) the .*$/i, ''],
];

/** Words that the members take for something else: "a birch" is a tree, and a pond that is filled in is gone. */
export const spelt = (line: string): string =>
  line
    .replace(/(?<=\b(?:make|move|turn|put|paint|give|bring|remove|behind|beside|around|to|of) )him\b/i, 'it')
    .replace(
      /\b((?:an?|another|second) (?:oak|birch|spruce|acacia))(?= (?:on(?! top)|in|at|next|behind|beside|by|near|here)\b|[,.!]*$)/i,
      '$1 tree',
    )
    .replace(/\bfill in (the (?:pond|pool|moat|canal|river|lake|ditch|well))(?=\W*$)/i, 'remove $1');

function plainOrder(clause: string): string {
  const bare = clause
    .trim()
    .replace(OPENING, '')
    .replace(/\s+(?:please|pls|lol|tbh|for me|though|then)$/i, '');
  const [, named, they, theyre, fault] = COMPLAINT.exec(plainWords(bare)) ?? [];
  const subject = named ?? ((they ?? theyre) ? 'them' : 'it');
  return fault ? `make ${subject} ${CURES[fault]}` : PLAINER.reduce((text, [from, to]) => text.replace(from, to), bare);
}

const DESCRIBES =
  /^(?:(?:about|around|maybe|like|but) )?(?:\d|(?:with|made|out of|in|on|at|using|next|behind|near|facing|and|an?|some)\b)/i;

/** The orders of a line, in turn. A remark before one only tells what its "it" means. */
export function ordersIn(line: string): string[] {
  const name = plainWords(line).replace(/ please$/, '');
  if (THING_WORDS.has(name) && name !== 'well') return [`build ${withArticle(name)}`];
  const orders: string[] = [];
  let topic: string | undefined;
  const clauses = clausesOf(line.slice(0, 300)).flatMap((clause) => clause.split(BEFORE_ORDER));
  for (const [index, clause] of clauses.entries()) {
    const order = plainOrder(clause);
    const isComplaint = COMPLAINT.test(plainWords(clause.trim().replace(OPENING, '')));
    if (orders.length && DESCRIBES.test(clause.trim()) && !isRequest(order.replace(/^an? /, ''))) {
      orders.push(`${orders.pop()}, ${clause.trim()}`);
    } else if (!isRequest(order) || (isComplaint && index < clauses.length - 1)) {
      // Words after an order may limit it, and cannot be dropped.
      if (orders.length && !/^(?:please|thanks?|thank you|its|it is|i)\b/.test(plainWords(clause))) return [];
      topic = nounPhrasesIn(clause).find(({ isDefinite }) => isDefinite)?.text ?? topic;
    } else {
      const pronoun = topic && !orders.length ? loosePronounIn(order) : undefined;
      orders.push(pronoun ? withInPlaceOf(order, pronoun, topic!) : order);
    }
  }
  const isSame = orders.length === 1 && plainWords(orders[0]!) === plainWords(line);
  return isSame || orders.length > MOST_STEPS ? [] : orders;
}

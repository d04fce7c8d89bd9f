// Answers to a question: yes, no, a choice among plans, or leaving the choice to Mason.
import type { Act, ActState } from './act.js';
import { COUNT, countOf, REFUSAL, repeated, wholeLine } from './phrases.js';

const FIRM_YES =
  'yes+|yeah?|yep+|yup|ya|yah|y|aye|sure(?: thing)?|correct|exactly|absolutely|definitely|of course|certainly|indeed|affirmative|confirm(?:ed)?|do (?:it|that|so)|please do|go ahead|go for it|go on|go|proceed|(?:build|make) (?:it|that)|start(?: building)?|make it so|lets go|why not|that is (?:exactly )?(?:it|right|correct|the one|what i (?:want|wanted|meant))|i am sure|im sure';
const WEAK_YES =
  'ok(?: dokey)?|right|alright|all right|fine|good|great|perfect|cool|nice|please|(?:that |it )?(?:sounds|looks|seems) (?:good|great|fine|right|perfect)(?: to me)?|(?:that is|its|it is) (?:fine|good|great|perfect|ok)|(?:that|it) (?:works|will do|will work|would be (?:great|good|nice|fine|perfect|lovely))|thatll do|(?:close|good|fair) enough|works for me|fine by me|i guess(?: so)?|i think(?: so)?|mhm|uh huh|(?:you )?got it|i see';
const OVERWRITE = '(?:overwrite|replace|save over|write over)(?: it| that| the old one)?';

const YES = repeated(`${FIRM_YES}|${WEAK_YES}`);
const HAS_FIRM_YES = new RegExp(`\\b(?:${FIRM_YES})\\b`);
const YES_OVERWRITE = repeated(`${FIRM_YES}|${WEAK_YES}|${OVERWRITE}`);
const YES_THAT = repeated(
  `${FIRM_YES}|like that|that one|exactly that|i do|you (?:should|can|may)|build|(?:i |id )?(?:love|like) (?:it|that)|${WEAK_YES}`,
);
const ECHO_VERB =
  '(?:clear|wipe|load|save|overwrite|remove|get rid of|delete|erase|break|destroy|dig|move|change|replace|build|make|place|put|add|cut|fill|use)';
const ECHO = `${ECHO_VERB}(?: (?:it|that|them|those|these|the (?:zone|blocks|old one)))?(?: (?:all|anyway))?`;
/** "Yes, clear it": the question's own verb again, and nothing that would change the offer. */
const YES_ECHO = wholeLine(
  `(?:(?:${FIRM_YES}|${WEAK_YES}|you (?:can|may)|just|and) )+(?:${ECHO}|(?:clear|wipe) everything)|(?:(?:${FIRM_YES}|${WEAK_YES}|and) )+(?:dig|knock|take|tear|clear) (?:it|that|them|those) (?:up|down|out|away)|(?:(?:${FIRM_YES}|${WEAK_YES}) )*(?:go ahead|proceed|carry on) with (?:it|that|the \\w+)`,
);
const NO = repeated(
  `${REFUSAL}|n|oops|i didnt mean (?:that|it)|nuh uh|no way|i dont|(?:im|i am) (?:good|ok|fine)|dont(?: do (?:it|that))?|do not(?: do (?:it|that))?|(?:id )?rather not|better not|i dont think so|(?:definitely|absolutely|of course) not|something else|try again`,
);
const LATER = repeated('not (?:now|yet|right now|today)|later|(?:another|some other) time', REFUSAL);
const KEEP = repeated(`${REFUSAL}|keep (?:it|them|that|the old one)|(?:dont|do not) (?:${ECHO}|${ECHO_VERB} anything)`);

const NEITHER = wholeLine(
  '(?:neither|none)(?: one)?(?: of (?:them|(?:those|these|the)(?: two)?(?: \\w+)?)| \\w+)?|not (?:either|any)(?: one| of (?:them|those))?|not those',
  REFUSAL,
);
/** "No, keep them", after "Which one?". */
const SPARE = wholeLine(
  '(?:keep|leave) (?:it|them|both|them both|them all|(?:both|all) of them|everything)(?: (?:alone|be|standing|as (?:it is|is|they are)))?|(?:dont|do not) (?:touch|change|remove|delete) (?:it|them|either|any|anything)(?: one| of them)?|(?:they|both|it) (?:can )?stays?',
  `${REFUSAL}|neither(?: one)?|none|never mind`,
);
const FEW = '(?:one|two|three|four|five|[2-9])';
const BOTH = wholeLine(
  `(?:the )?(?:both|all|each|every)(?: ${FEW})?(?: of (?:them|those|these))?|(?:both|all)(?: of)?(?: the| those)?(?: ${FEW})?(?: \\w+)? (?!(?:side|end|corner|way|direction)s\\b)\\w+s|(?:each|every) (?!side|end|corner|other)\\w+|the two(?: of them)?|them (?:both|all)`,
  'yes|no|why not|i (?:meant?|want)|(?:do|use|remove|(?:do|put|build) (?:it|that|one|them)|one)(?: (?:on|to|for))?|on|to|for',
);

const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', '1st', '2nd', '3rd', '4th', '5th'];
const PICKING =
  'yes|no|(?:ill |i will |id |i )?(?:go with|go for|take|pick|choose|want|like|prefer|meant?|use|do|build|try)|its|it is|the';
const PICKED = '(?: (?:is|looks|sounds|seems) (?:good|right|fine|best|better|correct|the one|what i (?:want|meant)))?';
const PICK = wholeLine(
  `(?:(?:plan|option|choice|ghost) (?:number |no )?(?<name>[a-h]|${COUNT})|(?<ordinal>${ORDINALS.join('|')}) (?:plan|option|choice))${PICKED}`,
  PICKING,
);
const PICK_LETTER = wholeLine(`(?:letter )?(?<name>[a-e])(?<!a(?= one))(?: one)?${PICKED}`, PICKING);

const FREE = '(?:whatever|wherever|whichever|however)';
const LEAVE_IT =
  '(?:do )?(?:as|what) you (?:like|wish|want|think(?: is)? best|see fit)|(?:ill |i )?leave (?:it|that) (?:up )?to you|use your (?:own )?(?:judge?ment|imagination)|(?:use )?(?:the )?(?:defaults?|usual)(?: (?:is|are) (?:fine|ok|good))?|(?:pick|choose) something(?: nice| good)?';
const CHOICE = new RegExp(
  [
    `^(?:ok |just )?(?:${LEAVE_IT})$`,
    '\\b(?:you (?:can |may |get to )?(?:choose|pick|decide)|up to you|your (?:choice|call|pick)|dealers choice|surprise me)\\b',
    '\\b(?:(?:dont|do not) (?:really )?(?:care|mind)|(?:doesnt|does not) (?:really )?matter|no preference|idc)\\b',
    '\\b(?:anywhere|any (?:color|size|material|height|direction))\\b',
    // "Whatever is touching it" names something, and leaves nothing open.
    `\\b${FREE}(?: \\w+){0,2} (?:you (?:like|want|think|prefer|wish|feel|fancy|please|choose)|works|is (?:fine|best|easiest|ok)|looks (?:best|good|nice))\\b`,
    '\\b(?:whatever|wherever|whichever)(?: (?:one|color|size|way|side))?$',
    '^(?:any|either|anything)(?: one| way| of them)?(?: (?:is|will) (?:fine|ok|good|do))?$|^(?:just )?(?:pick|choose) (?:one|any|for me|yourself)$',
  ].join('|'),
);

/** Whether plain words leave a choice to Mason, alone or in an instruction. */
export const hasFreeChoice = (words: string): boolean => CHOICE.test(words.replace('if you dont mind', ''));

function pickOf(words: string, { question }: ActState): Act | undefined {
  const { name, ordinal } = (PICK.exec(words) ?? (question ? PICK_LETTER.exec(words) : null))?.groups ?? {};
  if (ordinal) return { kind: 'pick', plan: ORDINALS.indexOf(ordinal) % 5 };
  if (!name) return undefined;
  return { kind: 'pick', plan: /^[a-h]$/.test(name) ? name.charCodeAt(0) - 97 : countOf(name) - 1 };
}

const ONLY_CHOICE = wholeLine(
  `you (?:can )?(?:choose|pick|decide)(?: one| for me| everything| the rest| (?:the |a )?(?:size|material)(?: and (?:the )?(?:size|material))?)?|${LEAVE_IT}|any (?:size|material)(?: (?:is|will) (?:fine|ok|good|do))?|(?:its |that is )?(?:up to you|your (?:choice|call|pick))|(?:i )?(?:dont|do not) (?:really )?(?:care|mind)|(?:it )?(?:doesnt|does not) (?:really )?matter|no preference|idc|surprise me|dealers choice|(?:do )?${FREE}(?: one)?(?: you (?:like|want|think(?: is best| looks (?:best|good))?|prefer)| works| (?:is|looks) (?:fine|best|good|nice))?|(?:any|either|anything|anywhere)(?: one| way)?(?: (?:is|will) (?:fine|ok|good|do))?|(?:pick|choose) (?:one|any|for me|yourself)`,
  'i dont know|idk|dunno|i dont care|i dont mind',
);

export function answerOf(words: string, state: ActState): Act | undefined {
  const { question } = state;
  if (question && NEITHER.test(words)) return { kind: 'neither' };
  if (question && question !== 'yes-no' && SPARE.test(words)) return { kind: 'neither' };
  if (question === 'which' && BOTH.test(words)) return { kind: 'both' };
  const pick = pickOf(words, state);
  if (pick) return pick;
  // After an open question, "right" is a side.
  if (question && question !== 'yes-no' && /\bright\b/.test(words) && !/\b(?:that|all)\b/.test(words)) return undefined;
  if (YES.test(words)) return { kind: 'yes', isWeak: !HAS_FIRM_YES.test(words) };
  if (question === 'yes-no' && [YES_OVERWRITE, YES_THAT, YES_ECHO].some((yes) => yes.test(words)))
    return { kind: 'yes', isWeak: false };
  if (LATER.test(words)) return { kind: question ? 'stop' : 'no' };
  if (NO.test(words) || (question === 'yes-no' && KEEP.test(words))) return { kind: 'no' };
  return ONLY_CHOICE.test(words) ? { kind: 'choose' } : undefined;
}

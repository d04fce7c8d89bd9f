// Questions about the world, and about Mason.
import type { Query } from './act.js';
import { clausesOf, wholeLine } from './phrases.js';

const TELL = '(?:tell|show|remind) me|do you know|i wonder|wait';
const SUBJECT = '(?<subject>\\w+(?: \\w+){0,6}?)';
const ALL = '(?: (?:in (?:all|total)|altogether|total|so far|in the (?:zone|world)|here))?';
const DID = '(?:build|built|do|done|did|make|made|place|placed|put|change|changed|add|added|remove|removed)';
const measured = (words: string, noun: string): string[] => [
  `how (?:many blocks )?(?:${words})(?: (?:is|are|was|did you (?:make|build)) ${SUBJECT})?`,
  `what (?:is|are) (?<subject>its|(?:the|my|that)(?: \\w+){1,3}) (?:${noun})`,
  `how (?:${words}) ${SUBJECT} (?:is|are)`,
  `(?:what is )?(?:the )?(?:${noun}) of (?!\\d)${SUBJECT}`,
  `what (?:${noun}) (?:is|are) ${SUBJECT}`,
];

const WORDINGS: [Query['about'], string[]][] = [
  [
    'last',
    [
      `what (?:did you|have you(?! built$| made$)) (?:just )?${DID}(?: just now| last| there)?`,
      `what you (?:just )?${DID}`,
      `what (?:did you last|is (?:that|this|it) you(?: just)?) ${DID}`,
      'what (?:just )?(?:happened|changed)',
      'what was that|what (?:was|is) (?:the|your) last (?:thing|build|change)(?: (?:that )?you \\w+)?',
      'describe (?:it|that|what you \\w+)',
    ],
  ],
  [
    'saved',
    [
      '(?:what|which) (?:builds|saves|schematics|files) (?:do (?:i|you|we) have|are (?:there|saved)|have (?:i|we) saved|can (?:i|you) load)(?: saved)?',
      '(?:list |show )?(?:my |the )?(?:saves|saved builds|schematics)',
      '(?:list|show) (?:my |the )?builds',
      'what (?:can (?:i|you) load|have (?:i|we) saved|is saved)',
    ],
  ],
  [
    'palette',
    [
      '(?:what|which) (?:kinds? of |other )?(?:colors|blocks|materials) (?:do you (?:have|know|use|support)|(?:can|could) (?:you|i|we) (?:use|build with|choose(?: from)?|pick)|are (?:available|allowed)|have you got)',
      '(?:what|which) colors(?: are there)?',
    ],
  ],
  [
    'abilities',
    [
      'what (?:else |things |shapes |(?:kind|sort|type)s? of (?:things?|stuff) )?(?:can you|do you know how to) (?:build|make)',
    ],
  ],
  [
    'self',
    [
      '(?:who|what) are you',
      'what is your name',
      'are you (?:an? )?(?:bot|robot|ai|human|real|person)',
      'who (?:made|built|created) you',
    ],
  ],
  [
    'zone',
    [
      'how (?:big|large|wide|tall|high) (?:is (?:the|your|my|this) (?:zone|area|plot|grid|world)|can (?:you|i|we) (?:build|go))',
      '(?:what is )?the size of the (?:zone|area|plot|grid)',
      'how much (?:room|space) (?:is there|do (?:i|we|you) have)',
    ],
  ],
  [
    'contents',
    [
      `what is (?:there|built|here|left|standing|in the (?:zone|world))${ALL}`,
      'what (?:do|can) you see',
      `what (?:have (?:we|you|i) (?:got|built|made)|do we have)${ALL}`,
      'describe (?:the (?:zone|world|scene)|what you see|everything)',
    ],
  ],
  [
    'height',
    [
      ...measured('tall|high', 'height'),
      `is ${SUBJECT} \\w+(?: blocks)? (?:tall|high)`,
      '(?:which|what)(?: (?<subject>\\w+))? is (?:the )?(?<most>(?:tall|high|short)(?:er|est))(?: (?<noun>\\w+))?(?: here)?',
    ],
  ],
  ['length', measured('long', 'length')],
  ['width', measured('wide|thick|deep', 'width|depth')],
  [
    'size',
    [
      ...measured('big|large', 'size|dimensions'),
      '(?:which|what)(?: (?<subject>\\w+))? is (?:the )?(?<most>(?:bigg|larg|small)(?:er|est))(?: (?<noun>\\w+))?',
    ],
  ],
  [
    'count',
    [
      `how many(?: blocks)?(?: (?:are there|there are|do you see|do (?:we|i) have|are (?:placed|built)|have (?:you|we) (?:placed|used|got)|are))?${ALL}`,
      'what is the (?:block count|(?:total )?number of blocks)',
      'how many did (?<subject>you) (?:just )?(?:place|use|put|add)',
      `how many (?<part>(?!blocks)\\w+s) (?:does|do|has|are(?: there)? (?:in|on)) (?!i |you |we )${SUBJECT}(?: have| got)?`,
      `how many(?: blocks)? (?:is|was|are|were)(?: there)?(?: in| on)? ${SUBJECT}`,
      `how many blocks (?:does|did|do) ${SUBJECT}(?: just)? (?:have|take|use|need|place|add|put)`,
      `how many blocks in ${SUBJECT}`,
      `how many ${SUBJECT} (?:are there|there are|do you see|do (?:we|i) have|are (?:left|placed))${ALL}`,
      `how many (?<subject>\\w+(?: \\w+)? (?:blocks|ones))(?: have (?:you|we) (?:placed|used))?${ALL}`,
      `how many (?<subject>(?!blocks|more|times)\\w+s)${ALL}`,
      'count (?<subject>(?:the|all) \\w+(?: \\w+){0,3})',
    ],
  ],
  [
    'material',
    [
      `(?:what|which) (?:color|block|material|kind of \\w+) (?:is|are|was) ${SUBJECT}(?: made (?:of|from|out of))?`,
      `what (?:is|are) ${SUBJECT} (?:made|built) (?:of|from|out of|with)`,
      `(?:what|which) (?:colors?|blocks?|materials?|kind of \\w+) did (?<subject>you) use`,
      `(?:what|which) (?:colors?|blocks?|materials?|kind of \\w+) did you use (?:for|on|in) ${SUBJECT}`,
      '(?:what|which) (?:colors|blocks|materials) are (?:used|in the zone)',
      'what is (?<subject>this|that)(?: block)?',
      `what is (?<part>inside|in) (?!the (?:zone|world))${SUBJECT}`,
    ],
  ],
  ['place', [`where (?:is|are|did you (?:put|build|place)) ${SUBJECT}`, `where did ${SUBJECT} go`]],
  [
    'presence',
    [
      '(?:(?:is|are) there|do (?:you see|we have)|can you see) (?:an?|any) (?<subject>\\w+(?: \\w+)?)(?: here| yet| anywhere)?',
      `(?:is|are) ${SUBJECT} still (?:there|here|standing)`,
      `(?:does|do|has) (?!you |we |i )${SUBJECT} (?:have|got) (?:an?|any) (?<part>\\w+)`,
    ],
  ],
];

const PATTERNS = WORDINGS.flatMap(([about, wordings]) =>
  wordings.map((wording) => ({ about, pattern: wholeLine(wording, TELL) })),
);

function subjectIn(about: Query['about'], { subject, part, most, noun }: Partial<Record<string, string>> = {}): string {
  if (most) return `the ${most} ${(noun ?? subject ?? 'one').replace(/^thing$/, 'one')}`;
  if (part) return `${/^in(?:side)?$/.test(part) ? 'furniture' : part} of ${subject}`;
  // "How tall?" is about what was just built.
  return subject?.replace(/^its$/, 'it') ?? (/^(?:height|length|width|size)$/.test(about) ? 'it' : '');
}

export function queryOf(words: string): Query | undefined {
  for (const { about, pattern } of PATTERNS) {
    const match = pattern.exec(words);
    if (match) return { kind: 'query', about, subject: subjectIn(about, match.groups) };
  }
  return undefined;
}

const ASKS = wholeLine(
  '(?:how (?:many|much|\\w+ (?:is|are|was)|do|does|did|is|are)|(?:what|which)(?: \\w+){0,2} (?:is|are|was|were|do|does|did)|(?:where|when|who|why) (?:is|are|was|did|does)|did (?:you|it|that)|does|(?:will|wont) (?:it|that|this)|(?:is|are|was) (?:it|that|this|the|there|they))(?: \\w+)*',
  TELL,
);
/** These are instructions, politely put. */
const SUGGESTS = /\b(?:possible|able|a way|any way|any chance|if you|ok to|i (?:want|need|meant?)|should|please)\b/;

/** Any other question for a fact. Mason may not know the answer, but it must not build one. */
export const isOtherQuery = (text: string, words: string): boolean =>
  clausesOf(text).length === 1 &&
  (text.includes('?') || /^(?:how|why|did|does|what is)\b/.test(words)) &&
  ASKS.test(words) &&
  !SUGGESTS.test(words);

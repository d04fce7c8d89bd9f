// The acts that carry a name. They are read from the line as typed, as a name keeps its capitals and marks.
import type { Act, ActState } from './act.js';
import { ASKING } from './phrases.js';

const OPENING = new RegExp(
  `^(?:(?:ok|okay|no|nope|wait|hold on|actually|but|first|quick|now|please|pls|plz|hey|mason|and|then|just|yes|nice|great|good|cool|perfect|thanks|i['’]d like to|let['’]s|let me|${ASKING})[\\s,.!:]+)*`,
  'i',
);
const CLOSING =
  /(?:[\s,]+(?:please|pls|plz|thanks|thank you|for me|for later|first|instead|now|again|back|up|too))*[\s,.!?]*$/i;

const WORK =
  '(?:build(?:ing)?|copy|backup|work|progress|creation|structure|zone|world|game|schematic|file|save|design|stuff|one)';
const UNNAMED = new RegExp(
  `^(?:it|this|that|them|everything|all|it all|something|what (?:i|we|you)(?: have|['’]ve)? (?:built|made|got|have|saved)(?: so far)?|(?:(?:an?|my|our|the|this|that) )?(?:(?:last|current|whole|saved|old) )?${WORK})?$`,
  'i',
);
const OVERWRITE = /[\s,]+(?:and |& )?(?:overwrite|overwriting|replace|replacing)(?: it| the old one)?$/i;
const LABEL =
  /(?:^|\s)(?:(?:as|under|with) the name(?: of)?|as|under|called|named|(?:and )?(?:call|name) it)(?:\s+|$)(.*)$/i;
const QUOTED = /^["'“‘](.+)["'”’]$/;

const unquoted = (name: string): string => name.replace(QUOTED, '$1').trim();
const savedAs = (name: string, saved: readonly string[]): string | undefined =>
  saved.find((known) => known.toLowerCase() === unquoted(name).toLowerCase());

/** The name in "my hut", "the build called Big Barn" or "it as hut". */
function nameIn(phrase: string, saved: readonly string[]): string | undefined {
  if (savedAs(phrase, saved) || QUOTED.test(phrase)) return unquoted(phrase);
  const label = LABEL.exec(phrase)?.[1];
  if (label !== undefined) return unquoted(label) || undefined;
  if (UNNAMED.test(phrase)) return undefined;
  const bare = phrase.replace(/^(?:my|our|the|this|that) (?:saved )?/i, '');
  return unquoted(
    savedAs(bare, saved) ? bare : bare.replace(/^(?:schematic|file|build) | (?:schematic|file|build|save)$/i, ''),
  );
}

function saveOf(line: string, saved: readonly string[]): Act | undefined {
  const overwrite = OVERWRITE.test(line) || /^(?:overwrite|save over)\b/i.test(line);
  const [, verb = '', rest = ''] =
    /^(save over|save|store|overwrite|export|back ?up|remember|keep)(?:[\s:,]+(.*))?$/i.exec(
      line.replace(OVERWRITE, ''),
    ) ?? [];
  const isLabelled = LABEL.test(rest) && !/\bas (?:it is|is|they are|well|\w+ as)\b/i.test(rest);
  if (!verb || (/remember|keep/i.test(verb) && !(isLabelled && /^(?:it|this|that|my \w+) as /i.test(rest))))
    return undefined;
  if (/^(?:store|export|back ?up)$/i.test(verb) && !isLabelled && !(rest && UNNAMED.test(rest))) return undefined;
  const name = nameIn(rest, saved);
  if (/^overwrite$/i.test(verb) && !savedAs(name ?? '', saved)) return undefined;
  // "Save some room for a door" is about building.
  if (!isLabelled && name && /\b(?:space|room|gap|spot) (?:for|on|in|at|between)\b|^(?:some|an?) /i.test(rest))
    return undefined;
  return { kind: 'save', ...(name && { name }), overwrite };
}

function loadOf(line: string, saved: readonly string[]): Act | undefined {
  const [, verb = '', rest = ''] =
    /^(load up|load in|load|reload|import|open|restore|bring back|bring up|go back to|get)(?:[\s:]+(.*))?$/i.exec(
      line,
    ) ?? [];
  if (!verb) return undefined;
  const name = nameIn(rest, saved);
  const isMeant = /load|import/i.test(verb) || savedAs(name ?? '', saved) || /\b(?:saved?|schematic)\b/i.test(rest);
  return isMeant ? { kind: 'load', ...(name && { name }) } : undefined;
}

const PLAYER = '@?([\\w.*-]{1,32})';
const TRUST = new RegExp(
  `^(?:also )?(?:trust(?: ${PLAYER})?|(?:listen to|obey|take orders from) ${PLAYER}|(?:let|allow) ${PLAYER} (?:to )?(?:build|give (?:you )?orders)|(?:make|add) ${PLAYER} (?:as )?an architect)$`,
  'i',
);
const UNTRUST = new RegExp(
  `^(?:(?:un-?trust|distrust|(?:don['’]?t|do not|no longer) (?:trust|listen to|obey)|stop (?:trusting|listening to|obeying))(?: ${PLAYER})?(?: any ?more)?|remove ${PLAYER} (?:as an|from the) architects?|revoke ${PLAYER})$`,
  'i',
);

function trustOf(line: string): Act | undefined {
  const match = UNTRUST.exec(line) ?? TRUST.exec(line);
  const name = match?.slice(1).find(Boolean);
  if (!match || /^(?:me|you|us|this|that|it)$/i.test(name ?? '')) return undefined;
  return { kind: UNTRUST.test(line) ? 'untrust' : 'trust', ...(name && { name }) };
}

const trimmed = (text: string): string => text.trim().replace(/\s+/g, ' ').replace(OPENING, '').replace(CLOSING, '');

export function namedActOf(text: string, { saved = [] }: ActState): Act | undefined {
  const line = trimmed(
    text.replace(/\b(?:bring|give me|i (?:want|need)) (.+) back[\s,.!?]*(?:please\W*)?$/i, 'bring back $1'),
  )
    .replace(/^(?:make|create|take) a (?:save|backup)\b/i, 'save')
    .replace(/^(?:name|call) (?:it|this|that) (.+) and save(?: it)?$/i, 'save as $1');
  return saveOf(line, saved) ?? loadOf(line, saved) ?? trustOf(line);
}

/** The answer to "What shall I call it?". A longer line is about something else. */
export function nameAnswerOf(text: string, { saved = [] }: ActState): Act | undefined {
  const line = savedAs(text.trim(), saved) ?? trimmed(text);
  const rest = line.replace(/^(?:(?:call|name) it|it['’]?s called|the name is|as|use) /i, '');
  const name = unquoted(savedAs(rest, saved) ? rest : (savedAs(rest.replace(/^(?:my|the) /i, ''), saved) ?? rest));
  const isOrder = rest === line && /^(?:build|put|place|make|add|remove|move|paint) /i.test(name);
  return name && !isOrder && name.split(' ').length <= 4 ? { kind: 'name', name } : undefined;
}

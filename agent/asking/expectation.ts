// What a plain order for one change leaves no doubt about: the kind of change, and what it is made to.
import type { Hypothesis } from '../ensemble/beam.js';
import type { Guide, Sight } from '../ensemble/family.js';
import { isAnothersPart, namesNoun } from '../ensemble/planner/lines.js';
import type { Token } from '../lexicon/lexicon.js';
import { fits } from '../lexicon/materials.js';
import { keysOf } from '../program/groups.js';
import { SIZE_KEYS } from '../program/language.js';
import { isSmallObject } from '../program/scatter.js';
import type { Group } from '../program/scene.js';
import { catalogue } from '../things/catalogue.js';
import { cellKey } from '../world/cell.js';
import type { Appraisal } from './appraisal.js';
import { hasMaterial, isNoun } from './questions/rivals.js';

const LEAD = '^(?:(?:ok|okay|oh|no|now|actually|just|please|can|could|you|lets|and|also|then|maybe|hmm|,|\\.) )*';
const END = '(?: (?:please|instead|too|now|again|thanks|,|\\.|\\?))*$';
const MAKE = '(?:(?:make|change|turn|i want|id like|i need) )?';
const BE = '(?: (?:should|needs to|could|to) be)?';
const DEGREE = '(?: (?:a|bit|little|lot|much|way|even|slightly|N|one|blocks?))*';

/** Each word with the keys that it may change, and whether it makes them greater. */
const COMPARATIVES: Record<string, [keys: string[], isMore: boolean]> = {
  ...{ taller: [['high'], true], higher: [['high'], true], shorter: [['high', 'long'], false] },
  ...{ deeper: [['deep'], true], shallower: [['deep'], false], longer: [['long'], true] },
  ...{ wider: [['wide', 'across'], true], narrower: [['wide', 'across'], false] },
  ...{ bigger: [['scale', ...SIZE_KEYS], true], larger: [['scale', ...SIZE_KEYS], true] },
  smaller: [['scale', ...SIZE_KEYS], false],
};

/** In these, O is the object, M a material, S a style and N a number. */
const FORMS = Object.entries({
  'remove alter':
    '(?:remove|delete|destroy|demolish|erase|get rid of|(?:knock|tear|take|cut|chop|pull) down|take away) O|(?:knock|tear|take|cut|chop|pull) O (?:down|away|off)',
  resize: `${MAKE}O${BE}${DEGREE} (?<comparative>${Object.keys(COMPARATIVES).join('|')})`,
  'paint alter': `(?:${MAKE}|(?:paint|repaint|color) )O${BE}(?: (?:to|into|in|made|out|of))* M(?: blocks)?`,
  alter: `make O S`,
  move: '(?:move|shift|slide|push|nudge) O(?: (?!and |then )\\S+)*',
  'turn flip': '(?:rotate|spin) O(?: (?!and |then )\\S+)*|turn O a?round',
}).map(([verbs, form]) => ({ verbs: verbs.split(' '), pattern: new RegExp(`${LEAD}(?:${form})${END}`) }));

/** The first "it", or the first "the …" as far as its noun. */
function objectIn(tokens: readonly Token[]): [start: number, end: number] | undefined {
  const start = tokens.findIndex(({ word }) => /^(?:it|the|my|that)$/.test(word));
  if (start < 0 || tokens[start]!.word === 'it') return start < 0 ? undefined : [start, start + 1];
  // "The lanterns" are called by their block.
  const isHead = (token: Token, index: number): boolean =>
    isNoun(token) || (index === start + 1 && !!token.material && !token.isColor && isSmallObject(token.material));
  let end = tokens.findIndex((token, index) => index > start && isHead(token, index)) + 1;
  if (!end || end > start + 4 || tokens.slice(start, end).some(({ word }) => /^(?:of|one|blocks?)$/.test(word)))
    return undefined;
  while (tokens[end] && isNoun(tokens[end]!) && !tokens[end]!.material) end++;
  return [start, end];
}

/** The groups that "the stone tower" can mean, those that are called just so before others. */
function groupsNamed(phrase: readonly Token[], { scene, lines, pending }: Sight): Group[] {
  const noun = phrase.at(-1)!;
  if (!isNoun(noun)) {
    const own = lines.filter(
      (group): group is Group =>
        !!group &&
        !group.owner?.thing &&
        group.materials.every((block) => fits(noun, block) || block.endsWith(noun.word)),
    );
    const built = own.filter(({ role }) => role === 'build');
    return noun.isPlural ? built : own;
  }
  const named = lines.filter(
    (group): group is Group =>
      !!group &&
      namesNoun(noun, { noun: group.noun, group }) &&
      !isAnothersPart(group, noun, pending, scene) &&
      hasMaterial(phrase, group),
  );
  const material = phrase.slice(0, -1).find((token) => token.material);
  const mostly = named.filter(({ thing }) => material && fits(material, thing?.materials.main ?? ''));
  const called = (mostly.length ? mostly : named).filter(({ thing }) => thing && thing.word === noun.thing);
  const things = named.filter(({ thing, owner }) => thing ?? owner?.thing);
  // Plain structures go by many names, and are left to the members.
  return noun.isPlural && called.length ? [] : called.length ? called : things.length === named.length ? things : [];
}

const symbolOf = ({ word, material, style, number }: Token): string =>
  material ? 'M' : style && word !== 'round' ? 'S' : number !== undefined && word !== 'one' ? 'N' : word;

export interface Expectation extends Guide {
  /** It names a thing of the catalogue, and only other such things stand. */
  isAbsent: boolean;
}

export function expectationOf({ sight, situation }: Appraisal): Expectation | undefined {
  const span = sight?.scene.isOpen && situation.pending.length === 1 ? objectIn(sight.pending) : undefined;
  if (!span || !sight) return undefined;
  const phrase = sight.pending.slice(...span);
  const text = sight.pending.map(symbolOf).toSpliced(span[0], phrase.length, 'O').join(' ');
  const form = FORMS.find(({ pattern }) => pattern.test(text.replace(/(?<=make O )round/, 'S')));
  if (!form || !sight.scene.things.length) return undefined;
  const [keys, isMore] = COMPARATIVES[form.pattern.exec(text)?.groups?.comparative ?? ''] ?? [];
  const banned = keys
    ? [
        ...['scale', ...SIZE_KEYS].filter((key) => !keys.includes(key)),
        ...(isMore ? ['minus', 'half', 'small', 'tiny'] : ['plus', 'timesBy', 'large', 'huge']),
      ]
    : [];
  const noun = phrase.at(-1)!;
  const groups = phrase.length > 1 ? groupsNamed(phrase, sight) : [];
  const isAbsent =
    !!noun.thing &&
    !noun.feature &&
    noun.word !== 'building' &&
    sight.scene.things.every(({ kind }) => kind !== catalogue.about(noun.thing!).kind) &&
    sight.scene.groups.every((group) => group.role !== 'structure' && !namesNoun(noun, { noun: group.noun, group }));
  return { verbs: form.verbs, banned, lines: groups.map((group) => sight.lines.indexOf(group)), isAbsent };
}

/** A plan that says "last" points at no line, and meets it where the last build is that thing. */
export function meets({ verbs, banned, lines }: Guide, { sight }: Appraisal, { account }: Hypothesis): boolean {
  const [verb, ...rest] = account?.symbols ?? [];
  // "Make it red instead" may first take the last build back, and a part is changed through its whole.
  if (verb === 'revert') return true;
  if (!verbs.includes(verb!) || rest.some((symbol) => banned.includes(symbol))) return false;
  const meant = lines.flatMap((line) => [sight!.lines[line], verb === 'alter' && sight!.lines[line]!.owner]);
  if (!lines.length || account!.referents.length)
    return !lines.length || meant.includes(sight!.lines[account!.referents[0]!]);
  const last = keysOf(sight!.scene.last.cells);
  return rest[0] !== 'all' && lines.some((line) => sight!.lines[line]!.cells.every((cell) => last.has(cellKey(cell))));
}

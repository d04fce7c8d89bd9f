// "Which one?", for members that point at the groups of a scene.
import { NUMBER_WORDS } from '../../dialog/words.js';
import type { Hypothesis } from '../../ensemble/beam.js';
import type { Sight } from '../../ensemble/family.js';
import { isAnothersPart, namesNoun } from '../../ensemble/planner/lines.js';
import type { Token } from '../../lexicon/lexicon.js';
import { fits } from '../../lexicon/materials.js';
import { SHAPE_NOUN } from '../../lexicon/nouns.js';
import { marksOf } from '../../program/naming.js';
import { alikeOf, type Group } from '../../program/scene.js';
import { catalogue } from '../../things/catalogue.js';
import { AXES, distance, turnCell } from '../../world/cell.js';
import { listed, materialAdjective, pluralOf } from '../../world/describe.js';
import type { Appraisal } from '../appraisal.js';
import type { Grounding } from './grounding.js';

/** "All of them" decides the instruction once for each. */
export const MOST_CHOICES = 8;
/** Other plain shapes go by many names. */
const UNMISTAKABLE = /^(?:pyramid|sphere|dome|cone|tree)$/;
const PRONOUN = /^(?:it|them|this|one)$/;
/** These may mean the zone itself. */
const ON_THE_GROUND = /^(?:in|on|across|over) (?:meadow|field|yard)$/;
/** A plan less likely than this names no rival. */
const FAINT = 0.02;

export const countedNoun = (count: number, noun: string): string => `${NUMBER_WORDS[count] ?? count} ${pluralOf(noun)}`;

export const isNoun = ({ word, thing, feature, saved }: Token): boolean =>
  Boolean(thing ?? feature ?? saved) || SHAPE_NOUN.test(word);

/** Each "the stone tower" of the pending words: its tokens after "the". */
function definitesIn(tokens: readonly Token[]): Token[][] {
  return tokens.flatMap(({ word }, index) => {
    const rest = /^(?:the|my|that)$/.test(word) ? tokens.slice(index + 1, index + 4) : [];
    const end = rest.findIndex((token, place) => isNoun(token) && !(rest[place + 1] && isNoun(rest[place + 1]!)));
    const phrase = rest.slice(0, end + 1);
    return phrase.length && !phrase.some((token) => /^(?:of|the|an?|and|to|with)$/.test(token.word)) ? [phrase] : [];
  });
}

export const hasMaterial = (phrase: readonly Token[], { materials }: Pick<Group, 'materials'>): boolean =>
  phrase.slice(0, -1).every((token) => !token.material || materials.some((material) => fits(token, material)));

/** The words for something that the scene lacks. */
function absentIn({ scene, pending }: Sight): string | undefined {
  const phrase = definitesIn(pending).find(
    (own) =>
      !ON_THE_GROUND.test(`${pending[pending.indexOf(own[0]!) - 2]?.word} ${own.at(-1)!.word}`) &&
      !scene.groups.some((group) => namesNoun(own.at(-1)!, { noun: group.noun, group }) && hasMaterial(own, group)),
  );
  return phrase?.map(({ typed }) => typed.toLowerCase()).join(' ');
}

/** "Remove the tower", where the plan is about a cottage. Plain structures go by many names, so they are left out. */
export function thingMisnamed({ sight, best }: Appraisal): string | undefined {
  if (!sight?.scene.isOpen || !best?.account) return undefined;
  const { pending, lines } = sight;
  const [phrase, ...others] = definitesIn(pending);
  const [meant, ...more] = best.account.referents.map((line) => lines[line]);
  const isNamedOnce = !others.length && !more.length;
  const isPronoun = pending.some(({ word }) => PRONOUN.test(word));
  const { word = '', thing } = phrase?.at(-1) ?? {};
  if (!meant?.thing || !thing || !isNamedOnce || isPronoun) return undefined;
  const { kind, setting } = catalogue.about(thing);
  const isLoose = word === 'building' || kind === meant.thing.kind || setting === 'fitting';
  // The plan may name it because it makes it.
  return isLoose || [word, thing].some((own) => best.account!.words.includes(own)) ? undefined : absentIn(sight);
}

/** "Behind the house", where a house stands and the plan goes by the pen. */
export function isAboutAnother({ sight }: Appraisal, { account }: Hypothesis): boolean {
  if (!sight?.scene.isOpen || account?.referents.length !== 1) return false;
  const { pending, lines, scene } = sight;
  const [phrase, ...others] = definitesIn(pending);
  const noun = phrase?.at(-1);
  const group = lines[account.referents[0]!];
  if (group?.role === 'part' && noun?.feature === group.noun && others.length < 2)
    return isAnothersPart(group, noun, pending, scene);
  if (!group || !noun || others.length || pending.some(({ word }) => PRONOUN.test(word))) return false;
  if (UNMISTAKABLE.test(group.noun) && !group.thing && pending.filter(({ word }) => word === 'the').length === 1) {
    const named = scene.groups.filter((own) => own.role !== 'part' && namesNoun(noun, { noun: own.noun, group: own }));
    const isItself = (own: Group): boolean => own.noun === group.noun || own === group.owner || own.owner === group;
    return named.some((own) => hasMaterial(phrase!, own)) && !named.some(isItself);
  }
  const meant = group.thing;
  if (!meant || !noun.thing) return false;
  const standing = scene.things.filter(({ word }) => word === noun.thing);
  return standing.length > 0 && meant.word !== noun.thing && !pending.some(({ thing }) => thing === meant.word);
}

const isStretchOf = (part: Group, whole: Group): boolean =>
  part.cells.length < whole.cells.length &&
  AXES.every((axis) => part.min[axis] >= whole.min[axis] && part.max[axis] <= whole.max[axis]) &&
  !part.thing;

/** The groups that could be the plan's referent at one place of its program. */
function rivalsAt(place: number, { beam, best }: Appraisal, { scene, lines, pending }: Sight): Group[] {
  const group = lines[best!.account!.referents[place]!];
  if (!group) return [];
  const isCalled = ({ thing }: Group): boolean => pending.some((token) => token.thing && token.thing === thing?.word);
  if (isCalled(group) && alikeOf(scene, group).every((own) => own === group || !own.thing)) return [group];
  const pointedAt = beam.flatMap(
    ({ account, probability }) => (probability > FAINT && lines[account?.referents[place] ?? -1]) || [],
  );
  const isLike = (other: Group): boolean =>
    other.thing?.kind === group.thing?.kind && (Boolean(group.thing) || other.noun === group.noun);
  const phrase = definitesIn(pending).find((own) => namesNoun(own.at(-1)!, { noun: group.noun, group })) ?? [];
  const all = new Set([...alikeOf(scene, group), ...pointedAt.filter(isLike)]);
  // A piece is no rival of the structure that it is in.
  const rivals = [...all].filter(
    (own) => own === group || (hasMaterial(phrase, own) && !all.has(own.owner!) && own !== group.owner),
  );
  // Nor is a stretch of a tower another tower, and "the cabin roof" is no other building's.
  const apart = rivals.filter((own) => own === group || !rivals.some((other) => isStretchOf(own, other)));
  const mostly = apart.filter(({ thing }) => thing && hasMaterial(phrase, { materials: [thing.materials.main ?? ''] }));
  const owned = apart.filter(({ owner }) => owner?.thing && pending.some(({ thing }) => thing === owner.noun));
  const things = apart.filter(({ thing }) => thing);
  const standing = apart.filter(({ role }) => role !== 'build');
  return [owned, mostly, things, standing].find((own) => own.includes(group)) ?? apart;
}

/** A word after a noun that may go on to say which one. */
const NARROWS =
  /^(?:on|at|in|by|near|nearest|next|closest|furthest|farthest|that|which|you|i|im|we|with|without|of|behind|beside|between|made|built|over|here|there|from|to)$/;
const TAKES_TO = /^(?:move|shift|turn|rotate|change|convert|add)$/;

/** The things, if several, that a bare "the house" fits. */
export function thingsNamedAlike({ sight, best }: Appraisal): Group[] | undefined {
  if (!sight?.scene.isOpen || !best?.account) return undefined;
  const { scene, pending, lines } = sight;
  const wholes = scene.groups.filter(({ thing, noun, role }) => thing ?? (noun === 'house' && role === 'structure'));
  const meant = best.account.referents.flatMap((line) => lines[line]?.owner ?? lines[line] ?? []);
  const isPointedAt = ({ cells }: Group): boolean => cells.some((cell) => !distance(cell, scene.pointed!));
  for (const [index, token] of pending.entries()) {
    const next = pending[index + 1];
    const isNarrowed =
      next && NARROWS.test(next.word) && !(next.word === 'to' && pending.some(({ word }) => TAKES_TO.test(word)));
    if (pending[index - 1]?.word !== 'the' || token.isPlural || token.material || isNarrowed) continue;
    const fitting = wholes.filter((group) => namesNoun(token, { noun: group.noun, group }));
    const exact = fitting.filter(({ noun }) => noun === (token.saved ?? token.thing));
    const rivals = exact.length ? exact : fitting;
    // What an earlier step of the line makes is none of them.
    const isNew = pending.slice(0, index).some((earlier) => earlier.word === token.word);
    const isShown = scene.pointed && rivals.some((group) => meant.includes(group) && isPointedAt(group));
    if (rivals.length > 1 && !isNew && !isShown) return rivals;
  }
  return undefined;
}

/** Undefined where the scene shows no reason for the doubt. */
export function rivalsIn(appraisal: Appraisal): Grounding | undefined {
  const { sight, best, readings } = appraisal;
  if (!sight) return undefined;
  const absent = readings.absent > readings.referent ? absentIn(sight) : thingMisnamed(appraisal);
  if (absent) return { case: sight.scene.groups.length ? 'nothing' : 'unbuilt', slots: { absent }, answers: [] };
  const rivals =
    thingsNamedAlike(appraisal) ??
    best?.account?.referents.map((_, place) => rivalsAt(place, appraisal, sight)).find(({ length }) => length > 1);
  if (!rivals) return undefined;

  const [first] = rivals as [Group];
  const shared = (word: (group: Group) => string | undefined) =>
    rivals.every((own) => word(own) === word(first)) ? word(first) : undefined;
  const material =
    first.thing || first.role === 'part' ? undefined : shared(({ materials }) => materialAdjective(materials[0]!));
  const noun = [material, shared((own) => own.noun) ?? shared(({ thing }) => thing?.kind) ?? 'structure']
    .filter(Boolean)
    .join(' ');
  const inOrder = rivals.toSorted((a, b) => a.min[0] - b.min[0] || b.max[2] - a.max[2]);
  // Two roofs are told apart by their houses.
  const wholes = inOrder.map((own) => (own.role === 'part' ? own.owner! : own));
  const hasOwnNames =
    wholes.every(({ thing }) => thing) && new Set(wholes.map((own) => own.noun)).size === wholes.length;
  const answers = hasOwnNames
    ? wholes.map((own) => `the ${own.noun}`)
    : (marksOf(wholes)?.map((mark) => `the ${mark} one`) ?? []);
  const choices = inOrder.map(({ cells }, index) =>
    answers.length ? { text: answers[index]! } : { text: 'this one', at: turnCell(cells.at(-1)!, -sight.turns) },
  );
  return {
    case: answers.length ? 'few' : 'many',
    slots: { rival: noun, rivals: countedNoun(rivals.length, noun), options: listed(answers, 'or') || undefined },
    answers,
    ...(choices.length <= MOST_CHOICES && { choices }),
  };
}

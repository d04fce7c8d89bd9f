// Words for a group of the scene: ones that fit it alone, ones that fit several, and ones that fit nothing.
import { gapBetween, measuresOf, rankFrom } from '../../../../agent/ensemble/planner/group-facts.js';
import type { Lexicon, Token } from '../../../../agent/lexicon/lexicon.js';
import { fits } from '../../../../agent/lexicon/materials.js';
import { SIDE_NAMES } from '../../../../agent/program/language.js';
import { alikeOf, type Group, type Scene } from '../../../../agent/program/scene.js';
import type { Cell } from '../../../../agent/world/cell.js';
import type { Random } from '../../../../agent/world/random.js';
import { need } from '../classic/scene.js';
import { nounsOf } from './likenesses.js';
import { drawMaterial, sayMaterial } from './materials.js';
import type { Phrasebook } from './phrasebook.js';

/** Nouns that a slot such as `$A:building` stands for. Any other filter is a noun itself. */
const FILTERS: Record<string, (group: Group) => boolean> = {
  building: ({ parts, noun, form, size }) =>
    parts.some((part) => part.noun === 'walls') || noun === 'room' || (!!form?.isHollow && size[1] > 2),
  hollow: (group) => FILTERS.building!(group) || /^(?:ring|fence|circle|frame|pen)$/.test(group.noun),
  solid: ({ form, size }) => !!form?.isExact && !form.isHollow && form.shape !== 'walls' && Math.min(...size) > 2,
  bulky: ({ size }) => Math.min(...size) > 1,
  level: ({ size }) => size[1] === 1 && size[0] > 1 && size[2] > 1,
  long: ({ size }) => Math.min(size[0], size[2]) === 1 && Math.max(size[0], size[2]) > 2,
  tall: ({ size }) => size[1] > 2,
  round: ({ noun }) => /^(?:circle|disc|cylinder|sphere|dome|cone)$/.test(noun),
  mixed: ({ materials }) => materials.length > 1,
  holed: ({ form }) => !!form && !form.isExact,
  thing: ({ thing }) => !!thing,
  plain: ({ thing }) => !thing,
  part: ({ role }) => role === 'part',
};

const OFTEN_NAMED = [
  ...'tower wall house pyramid bridge dome tree floor fence arch stairs well castle pool'.split(' '),
  ...'wall house house box sphere hole roof garden barn tent road fountain statue temple ladder any'.split(' '),
];

export function passes(group: Group, filter: string | undefined): boolean {
  if (!filter) return group.role !== 'part' && group.noun !== 'hole';
  return filter
    .split('|')
    .some((name) =>
      Object.hasOwn(FILTERS, name)
        ? FILTERS[name]!(group) && (name === 'part' || group.role !== 'part')
        : nounsOf(group).includes(name) || group.thing?.kind === name,
    );
}

export interface Reference {
  words: string;
  /** Set when the words need a pointed cell. */
  pointed?: Cell;
}

/** What an instruction may refer to, and how the phrasebook words a section. */
export interface Speaker {
  random: Random;
  scene: Scene;
  /** What "it" means. */
  subject?: Group;
  say(section: string): string;
}

export class Referrer {
  /** For each word, the scene's nouns that it can mean. */
  readonly #meanings = new Map<string, Set<string>>();

  constructor(
    readonly book: Phrasebook,
    readonly lexicon: Lexicon,
  ) {
    for (const [name, { rules }] of book)
      for (const { words } of name.startsWith('noun.') ? rules : [])
        this.#meanings.set(words, (this.#meanings.get(words) ?? new Set()).add(name.slice('noun.'.length)));
  }

  /** A word for a noun of the scene, or for a shape. */
  wordFor(random: Random, noun: string, kind?: string): string {
    const rules = (
      this.book.get(`noun.${noun}`) ?? (kind && random.chance(0.4) ? this.book.get(`noun.${kind}`) : undefined)
    )?.rules;
    return rules ? random.weighted(rules.map(({ weight, words }) => [weight, words] as const)) : noun;
  }

  /** A word for something that may well not be there. */
  anyNoun(random: Random, mayHaveMaterial: boolean): string {
    const material = mayHaveMaterial && random.chance(0.25) ? sayMaterial(random, drawMaterial(random, true)) : '';
    return `${material} ${this.wordFor(random, random.pick(OFTEN_NAMED))}`.trim();
  }

  #meant({ groups }: Scene, word: string): Group[] {
    const nouns = this.#meanings.get(word);
    const all = groups.filter(
      (group) =>
        nounsOf(group).some((noun) => noun === word || nouns?.has(noun)) ||
        (group.thing && nouns?.has(group.thing.kind)) ||
        (nouns?.has('any') && !group.owner && group.role !== 'build'),
    );
    // "The cottage" is the thing that is called so, before it is any house.
    const called = all.filter(({ thing }) => thing?.word === word);
    if (called.length) return called;
    // The pieces of a striped wall are not more walls, nor are a hut's corner logs towers.
    return all.filter(
      ({ owner, role }) => role === 'part' || !owner || !(all.includes(owner) || owner.noun === 'house'),
    );
  }

  /** A noun for the group, with or without its material, and all that those words fit. */
  #kindOf({ random, scene }: Speaker, group: Group, materialChance: number): { words: string; rivals: Group[] } {
    const likeness = random.chance(0.5) ? random.pick(nounsOf(group).slice(1)) : undefined;
    const isGeneric = group.role !== 'part' && random.chance(group.noun === 'shape' ? 1 : 0.07);
    const word =
      group.thing && random.chance(0.5)
        ? group.noun
        : this.wordFor(random, likeness ?? (isGeneric ? 'any' : group.noun), group.thing?.kind);
    const rivals = this.#meant(scene, word);
    if (!rivals.includes(group) || (word === 'one' && materialChance < 1)) need(materialChance > 0);
    else if (!random.chance(materialChance) || group.noun === 'hole') return { words: word, rivals };
    const { words, token } = this.#materialOf(random, group);
    const fitting = [...new Set([group, ...rivals])].filter(
      (rival) => fits(token, rival.materials[0]!) >= fits(token, group.materials[0]!),
    );
    return { words: `${words} ${word}`, rivals: fitting };
  }

  /** Words for the group's main material, exact or loose. */
  #materialOf(random: Random, group: Group): { words: string; token: Token } {
    const main = group.materials[0]!;
    const stem = /^(?:light_|dark_)?[a-z]+/.exec(main)![0];
    const loose =
      /planks|log/.test(main) && random.chance(0.5)
        ? random.pick(['wooden', 'wood'])
        : /stone/.test(main)
          ? 'stone'
          : stem.replace('_', ' ');
    const material = random.chance(0.3)
      ? loose
      : sayMaterial(random, main.endsWith('_wool') && random.chance(0.7) ? stem : main);
    const token = this.lexicon.read(material)[0]!;
    need(token.material && fits(token, main));
    return { words: material, token };
  }

  /** Where nothing else is of its material, that is enough: "the hay", and with any noun, "the gold altar". */
  #byMaterial(speaker: Speaker, group: Group): Reference | undefined {
    const { words, token } = this.#materialOf(speaker.random, group);
    const isRival = (other: Group): boolean =>
      other !== group && other.role !== 'part' && other.owner !== group && !!fits(token, other.materials[0]!);
    return speaker.scene.groups.some(isRival)
      ? undefined
      : { words: speaker.say(group.materials.length > 1 ? 'figure' : 'stuff').replace('NOUN', words) };
  }

  /** The sections of the marks that tell a group from its rivals. */
  #marks({ scene, subject }: Speaker, group: Group, rivals: readonly Group[]): string[] {
    const others = rivals.filter((rival) => rival !== group);
    const marks = SIDE_NAMES.flatMap((side, index) => {
      const [before, after] = [rankFrom(group, others, index), rankFrom(group, others, index ^ 1)];
      const isStacked = others.every(({ min, max }) => min[1] > group.max[1] || max[1] < group.min[1]);
      if (before + after < others.length || (index >> 1 === 1 && !isStacked)) return [];
      return (
        [[side, side], [`second.${side}`], [`third.${side}`]][before]?.concat(
          before === after && index % 2 ? ['middle', 'middle'] : [],
        ) ?? []
      );
    });
    for (const [index, measure] of measuresOf(scene).entries()) {
      const [least, most] = [
        ['short', 'tall'],
        ['small', 'big'],
        ['brief', 'long'],
        ['near', 'far'],
      ][index]!;
      if (index === 2 && Math.min(group.size[0], group.size[2]) > 1) continue;
      if (others.every((other) => measure(other) > measure(group) + (index === 3 ? 2 : 0))) marks.push(least!);
      if (others.every((other) => measure(other) + (index === 3 ? 2 : 0) < measure(group))) marks.push(most!);
    }
    if (group === subject) marks.push('last');
    if (group.form?.isHollow && others.every(({ form }) => !form?.isHollow)) marks.push('hollow');
    for (const part of ['roof', 'windows', 'door'])
      if (
        [group, ...others]
          .filter(({ parts }) => parts.some(({ noun }) => noun === part))
          .every((own) => own === group) &&
        group.parts.some(({ noun }) => noun === part)
      )
        marks.push(part);
    return marks.filter((mark) => this.book.has(`mark.${mark}`));
  }

  #marked(speaker: Speaker, group: Group, rivals: readonly Group[], words: string, mayPoint: boolean): Reference {
    const { random, scene } = speaker;
    const mark = (name: string): string => speaker.say(`mark.${name}`).replace('NOUN', words);
    if (mayPoint && random.chance(0.08)) return { words: mark('this'), pointed: random.pick(group.cells) };
    const landmark =
      random.chance(0.15) &&
      random.pick(
        scene.groups.filter(
          (other) => !other.owner && other.role !== 'build' && !rivals.includes(other) && gapBetween(other, group) >= 0,
        ),
      );
    if (
      landmark &&
      rivals.every((rival) => rival === group || gapBetween(rival, landmark) > 1.5 * gapBetween(group, landmark) + 1)
    ) {
      const side = SIDE_NAMES.findIndex((_, own) =>
        own & 1 ? group.min[own >> 1]! > landmark.max[own >> 1]! : group.max[own >> 1]! < landmark.min[own >> 1]!,
      );
      const name = `by.${SIDE_NAMES[side]}`;
      return {
        words: mark(this.book.has(`mark.${name}`) && random.chance(0.5) ? name : 'by').replace(
          'OTHER',
          this.refer(speaker, landmark, false).words,
        ),
      };
    }
    return { words: mark(need(random.pick(this.#marks(speaker, group, rivals)))) };
  }

  /** Words that fit this group alone. */
  refer(speaker: Speaker, group: Group, mayPoint = true): Reference {
    const { random, subject, scene } = speaker;
    if (group === subject && random.chance(0.6)) return { words: speaker.say('it') };
    const pair = alikeOf(scene, group);
    if (pair.length === 2 && group !== subject && pair.includes(subject!) && random.chance(0.45))
      return { words: `the other ${random.chance(0.6) ? 'one' : this.wordFor(random, group.noun)}` };
    if (group.role === 'part') {
      const word = this.wordFor(random, group.noun);
      const isAlone = alikeOf(scene, group).length === 1;
      if ((isAlone || group.owner === subject) && random.chance(0.65))
        return { words: `${group.owner === subject && random.chance(0.2) ? 'its' : 'the'} ${word}` };
      const kind = this.#kindOf(speaker, group, 1);
      if (kind.rivals.length === 1 && random.chance(0.25)) return { words: `the ${kind.words}` };
      const owner = this.refer({ ...speaker, subject: undefined }, group.owner!, mayPoint);
      return { ...owner, words: speaker.say('part').replace('NOUN', word).replace('OTHER', owner.words) };
    }
    const isOdd = group.noun === 'shape';
    const byMaterial = group.noun !== 'hole' && random.chance(isOdd ? 0.4 : 0.14) && this.#byMaterial(speaker, group);
    if (byMaterial) return byMaterial;
    const isCrowded = scene.groups.some((other) => other !== group && other.noun === group.noun);
    const { words, rivals } = this.#kindOf(speaker, group, scene.isOpen ? (isCrowded ? 0.55 : 0.35) : 0.7);
    if (rivals.length > 1 && !(group === subject && random.chance(0.25)))
      return this.#marked(speaker, group, rivals, words, mayPoint);
    if (mayPoint && random.chance(0.04))
      return {
        words: speaker.say('mark.this').replace('NOUN', random.pick([words, '', 'one'])),
        pointed: random.pick(group.cells),
      };
    return { words: speaker.say('mark.only').replace('NOUN', words) };
  }

  /** All the groups like this one: "the towers", or with `isEach`, "each tower". The symbol expands the group to them. */
  several(speaker: Speaker, group: Group, isEach: boolean): { words: string; symbol: string } {
    const { words, rivals } = this.#kindOf(speaker, group, 0.4);
    const alike = speaker.scene.groups.filter(({ noun }) => noun === group.noun);
    const twins = alike.filter(({ materials }) => materials[0] === group.materials[0]);
    const isAll = (groups: Group[]): boolean =>
      groups.length === rivals.length && groups.every((other) => rivals.includes(other));
    need(rivals.length > 1 && (isAll(alike) || isAll(twins)));
    const plural = words.replace(/(?<=x|ch|ss)$/, 'e').replace(/(?<=[^s])$/, 's');
    const section = isEach ? 'each' : rivals.length === 2 && speaker.random.chance(0.6) ? 'both' : 'several';
    const count = ['two', 'three', 'four', 'five'][rivals.length - 2] ?? '';
    return {
      words: speaker.say(section).replace('NOUNS', plural).replace('NOUN', words).replace('COUNT', count),
      symbol: words.includes(' ') && isAll(twins) ? 'twins' : isAll(alike) ? 'alike' : 'twins',
    };
  }

  /** Words that fit others as well, or that fit nothing, and the answer that settles it. */
  vague(speaker: Speaker, group: Group, isAbsent: boolean): { words: string; noun: string; answer: Reference } {
    const { random, scene, subject } = speaker;
    const whole = group.role === 'part' ? group.owner! : group;
    const { words, rivals } = this.#kindOf(speaker, group, group.role === 'part' ? 0 : 0.3);
    const wholes = rivals.map((rival) => (rival.role === 'part' ? rival.owner! : rival));
    if (isAbsent) {
      const noun = random.chance(0.4)
        ? `${sayMaterial(random, drawMaterial(random, scene.isOpen))} ${words.split(' ').at(-1)}`
        : this.anyNoun(random, false);
      const [first, ...rest] = this.lexicon.read(noun);
      const meant = this.#meant(scene, noun.split(' ').at(-1)!);
      need(
        rest.length && first!.material
          ? !meant.some(({ materials }) => materials.some((material) => fits(first!, material)))
          : !meant.length && !scene.groups.some((other) => noun.includes(other.noun.replace(/s$/, ''))),
      );
      return { words: `the ${noun}`, noun, answer: this.refer({ ...speaker, subject: undefined }, group) };
    }
    need(rivals.length > 1 && !wholes.includes(subject!));
    const byMaterial = this.#kindOf(speaker, whole, 1);
    const noun = random.chance(0.7) ? 'one' : byMaterial.words.split(' ').at(-1)!;
    const answer =
      byMaterial.rivals.length === 1 && random.chance(0.6)
        ? { words: `the ${byMaterial.words.replace(/\w+$/, noun)}` }
        : this.#marked(speaker, whole, wholes, noun, true);
    return { words: `the ${words}`, noun: words, answer };
  }
}

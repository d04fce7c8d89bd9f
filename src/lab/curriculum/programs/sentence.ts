// Draws one sentence from the phrasebook: a piece of a program, and words that say it.
import type { Token } from '../../../../agent/lexicon/lexicon.js';
import { GO_KEYS, SHAPES, SIDE_NAMES } from '../../../../agent/program/language.js';
import { alikeOf, type Group, type Scene } from '../../../../agent/program/scene.js';
import { catalogue } from '../../../../agent/things/catalogue.js';
import { type Cell, cellKey } from '../../../../agent/world/cell.js';
import type { Random } from '../../../../agent/world/random.js';
import { need } from '../classic/scene.js';
import { drawMaterial, sayMaterial } from './materials.js';
import { type Rule, sectionName } from './phrasebook.js';
import { type Deed, isGroup, isNumber } from './redo.js';
import { passes, type Reference, type Referrer, type Speaker } from './references.js';

/** A mention that is yet to be found among the dialog's tokens. */
export interface Wanted {
  words: string;
  matches(token: Token): boolean;
  /** What stands in for it when the words leave it out. */
  fallback?: string;
  isNumber?: boolean;
  /** It was said in the instruction before the last build. */
  isEarlier?: boolean;
}
export type Piece = string | Wanted | Group;

export interface Phrase {
  words: string;
  program: Piece[];
}

export interface Gap {
  aspect: string;
  answer: string;
  noun?: string;
  pointed?: Cell;
}

/** What the previous step of the same line made. */
export interface Made {
  noun: string;
  material?: string;
}

const SMALL =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
    ' ',
  );
const TENS = 'twenty thirty forty fifty sixty'.split(' ');
const ORDINALS = 'first second third fourth fifth sixth'.split(' ');
const SAVED_NAMES = [
  'barn',
  'hut',
  'my house',
  'big tower',
  'spawn',
  'castle2',
  'dragon',
  'treehouse',
  'base',
  'red barn',
  'mill',
  'starter home',
];
/** These are shapes too, so the rules that mean the thing name them. */
const SHAPE_WORDS = /^(?:tower|stairs|arch|cross|text|deck)$/;
const NOUNS_OF_SHAPES: Record<string, string> = {
  walls: 'room',
  merlons: 'battlements',
  diagonal: 'row',
  doorway: 'door',
  window: 'windows',
};

function numberWords(random: Random, number: number): string {
  if (number < 0 || random.chance(number > 12 ? 0.75 : 0.6)) return String(number);
  return (
    SMALL[number] ??
    [TENS[Math.floor(number / 10) - 2], number % 10 && SMALL[number % 10]].filter(Boolean).join(random.pick([' ', '-']))
  );
}

export class Sentence implements Speaker {
  pointed: Cell | undefined;
  readonly gaps: Gap[] = [];
  readonly savedNames: string[] = [];
  /** The rules that it drew on. */
  readonly rules: Rule[] = [];
  /** The next reference is to fit several groups, or none. */
  vague: 'referent' | 'absent' | undefined;
  made: Made | undefined;
  /** The piece of the deed that the words take back. */
  replaced: Piece | undefined;
  readonly #used = new Set<unknown>();
  /** What it has referred to, in order. */
  readonly #named: Group[] = [];

  constructor(
    readonly random: Random,
    readonly referrer: Referrer,
    readonly scene: Scene,
    public subject: Group | undefined,
    readonly deed?: Deed,
  ) {}

  holds(condition: string): boolean {
    if (condition.startsWith('had_')) return !!this.deed?.program.includes(condition.slice('had_'.length));
    const { isOpen, grid, groups, last } = this.scene;
    const facts: Record<string, boolean> = {
      open: isOpen,
      classic: !isOpen,
      ground: !!grid.zone.ground,
      empty: !groups.length,
      built: last.cells.length > 0,
      first: !this.made,
      later: !!this.made,
    };
    return facts[condition] ?? last.kind === condition;
  }

  pickRule(section: string): Rule {
    const rules = this.referrer.book
      .get(section)!
      .rules.filter(({ conditions }) => conditions.every((condition) => this.holds(condition)));
    return this.random.weighted(need(rules.length && rules).map((rule) => [rule.weight, rule] as const));
  }

  say(section: string): string {
    return this.draw(section).words;
  }

  draw(section: string, rule = this.pickRule(section)): Phrase {
    this.rules.push(rule);
    const drawn = new Map<string, Phrase>();
    // In "the stone in the wall", the wall must be chosen first.
    const [, owner] = /\$old.*(\$A\b(?::[\w/]+)?)/.exec(rule.words) ?? [];
    if (owner) drawn.set('$A', this.#slot(owner));
    const words = this.random
      .say(rule.words)
      .replace(/\(([^()]*~[^()]*)\)/g, (_, parts: string) => this.random.shuffled(parts.split('~')).join(' '))
      .replace(/<\??[\w.]+>|\$\w+(?::[\w/-]+)?/g, (reference) => {
        const name = reference.replace(/^<\?/, '<').replace(/:.*/, '');
        if (!drawn.has(name)) drawn.set(name, reference[0] === '$' ? this.#slot(reference) : this.#section(reference));
        return drawn.get(name)!.words;
      });
    const program = rule.program.flatMap((term) =>
      term[0] === '$' ? need(drawn.get(term)).program : term[0] === '<' ? (drawn.get(term)?.program ?? []) : [term],
    );
    for (const [name, phrase] of drawn)
      if (name[0] === '<' && !rule.program.includes(name)) program.push(...phrase.program);
    return { words, program };
  }

  #section(reference: string): Phrase {
    const name = sectionName(reference);
    const phrase = this.draw(name);
    if (reference[1] !== '?') return phrase;
    this.gaps.push({ aspect: this.referrer.book.get(name)!.aspect!, answer: phrase.words });
    return { ...phrase, words: '' };
  }

  /** Draws until it gets what this sentence has not had. */
  #fresh<Value>(draw: () => Value): Value {
    let value = draw();
    for (let tries = 0; tries < 4 && this.#used.has(value); tries++) value = draw();
    this.#used.add(value);
    return value;
  }

  #mention(words: string, fallback?: string): Phrase {
    const own = this.referrer.lexicon.read(words, this.savedNames).find((token) => token.word !== 'minus');
    const key = (token: Token | undefined): unknown =>
      token?.saved ??
      token?.text ??
      token?.number ??
      token?.material ??
      token?.thing ??
      token?.feature ??
      token?.style ??
      token?.word;
    const matches = (token: Token): boolean => key(token) === key(own) && token.isOrdinal === own?.isOrdinal;
    return { words, program: [{ words, fallback, matches, isNumber: own?.number !== undefined }] };
  }

  #slot(reference: string): Phrase {
    const { random, scene } = this;
    const [, name = '', given] = /^\$([a-zA-Z]+)\d*(?::(.+))?$/.exec(reference)!;
    const filter = given?.replaceAll('/', '|');
    if (/^[A-C][sei]?$/.test(name)) return this.#group(name[1], filter);
    if (name === 'n' || name === 'coordinate') {
      const [least, most] =
        filter?.split('-').map(Number) ??
        (!scene.isOpen ? [2, 7] : random.chance(0.78) ? [2, 9] : [10, random.chance(0.7) ? 25 : 60]);
      const number = name === 'n' ? random.int(least!, most!) : random.int(-5, 5);
      return this.#mention(
        name === 'n' ? numberWords(random, number) : String(number),
        String(Math.max(1, Math.min(number, 12))),
      );
    }
    if (/^(?:facing|towards|away)$/.test(name)) {
      const side = this.#sideFacing() ^ Number(name === 'away');
      return { words: '', program: [(name === 'facing' ? SIDE_NAMES : GO_KEYS)[side]!] };
    }
    if (name === 'was') {
      this.replaced = need(random.pick(need(this.deed).program.filter(isNumber)));
      return { words: (this.replaced as Wanted).words, program: [] };
    }
    if (name === 'other' || name === 'pair') {
      const group = need(need(this.deed).program.findLast(isGroup));
      const others = alikeOf(scene, group).filter((other) => other !== group);
      this.replaced = group;
      const noun = random.chance(0.5) ? 'one' : this.referrer.wordFor(random, group.noun);
      need(others.length === 1);
      return name === 'pair' ? { words: 'both', program: ['alike'] } : { words: `the other ${noun}`, program: others };
    }
    if (name === 'nth')
      return this.#mention(random.chance(0.8) ? random.pick(ORDINALS.slice(1, 5)) : random.pick(['2nd', '3rd', '4th']));
    if (name === 'm') {
      const material = this.#fresh(() => drawMaterial(random, scene.isOpen, filter));
      return this.#mention(
        sayMaterial(random, material),
        scene.isOpen ? random.pick(['red', 'blue', 'green']) : material,
      );
    }
    if (name === 'old') {
      const materials = (this.#named.at(-1) ?? need(random.pick(scene.groups))).materials;
      const material = this.#fresh(() => random.pick(materials.slice(0, 4)));
      return this.#mention(
        sayMaterial(random, need(material !== 'air' && material).replace(/_wool$/, random.chance(0.6) ? '' : '_wool')),
      );
    }
    if (name === 'w') return this.#mention(random.pick(filter!.split('|')).replaceAll('_', ' '));
    if (name === 'thing' || name === 'things') return this.#mention(this.#thingWord(filter, name === 'things'));
    if (name === 'text')
      return this.#mention(
        random
          .say('{"|"|}')
          .replace(
            /^(.?)$/,
            `$1${random.pick('HELLO HI Welcome home MASON love 2027 Exit SHOP Spawn GG Anna stop OK'.split(' '))}$1`,
          ),
      );
    if (name === 'saved') {
      this.savedNames.push(random.pick(SAVED_NAMES));
      return this.#mention(this.savedNames.at(-1)!);
    }
    need(name === 'here' && !this.pointed);
    const { min, max } = scene.grid.zone;
    const cell: Cell = [
      random.int(Math.max(min[0], -14), Math.min(max[0], 14)),
      0,
      random.int(Math.max(min[2], -14), Math.min(max[2], 14)),
    ];
    while (scene.grid.get(cell)) cell[1]++;
    this.pointed = need(scene.grid.isFree(cell) && cell);
    return { words: '', program: ['here'] };
  }

  /** The side of the last group but one on which the last clearly lies. */
  #sideFacing(): number {
    const [from, to] = need(this.#named.length > 1 && this.#named.slice(-2)) as [Group, Group];
    const apart = (side: number): number =>
      side & 1 ? to.min[side >> 1]! - from.max[side >> 1]! : from.min[side >> 1]! - to.max[side >> 1]!;
    const sides = [0, 1, 4, 5].filter((side) => apart(side) > 0);
    return need(sides.length === 1 && sides)[0]!;
  }

  #thingWord(filter: string | undefined, isPlural: boolean): string {
    const { random } = this;
    const phrases = thingPhrases(this.referrer).filter(
      (entry) =>
        entry.isPlural === isPlural &&
        (filter ?? 'free|span|ring').split('|').some((name) => entry.tags.includes(name)),
    );
    // Each kind has its turn, however many words it has.
    const { kind } = need(
      random.pick(random.chance(0.5) ? phrases : [...new Map(phrases.map((entry) => [entry.kind, entry])).values()]),
    );
    const own = phrases.filter((entry) => entry.kind === kind);
    return own[Math.floor(random.next() ** 3 * own.length)]!.phrase;
  }

  #point(reference: Reference): string {
    need(!reference.pointed || !this.pointed || cellKey(reference.pointed) === cellKey(this.pointed));
    this.pointed ??= reference.pointed;
    return reference.words;
  }

  /** `form` is `s` for several, `e` for each of several, and `i` for one that goes without saying. */
  #group(form: string | undefined, filter: string | undefined): Phrase {
    const { random, scene, made, referrer } = this;
    const fitsMade =
      made && (!filter || filter.split('|').some((name) => MADE_FILTERS[name]?.test(made.noun) ?? name === made.noun));
    if (fitsMade && form !== 's' && form !== 'e' && !this.#used.has(made) && random.chance(0.85)) {
      this.#used.add(made);
      const noun = `${made.material && random.chance(0.25) ? made.material : ''} ${referrer.wordFor(random, made.noun)}`;
      return {
        words:
          form === 'i'
            ? ''
            : random.chance(0.6)
              ? this.say('it')
              : `${random.pick(['the', 'the', 'that', 'the new'])} ${noun}`,
        program: ['made'],
      };
    }
    if (!scene.groups.length && form !== 'i' && (this.vague === 'absent' || this.gaps[0]?.aspect === 'absent')) {
      const noun = referrer.anyNoun(random, scene.isOpen);
      this.gaps.push({ aspect: 'absent', noun, answer: '' });
      this.vague = undefined;
      return { words: `${random.pick(['the', 'the', 'the', 'this', 'that', 'my'])} ${noun}`, program: [] };
    }
    const fitting = scene.groups.filter(
      (group) =>
        passes(group, filter) && !this.#used.has(group) && (group.role !== 'piece' || group.owner!.noun !== 'house'),
    );
    const wholes = fitting.filter(({ owner }) => !owner);
    const subject = made ? undefined : this.subject;
    const own = fitting.filter((group) => group === subject || (group.role === 'part' && group.owner === subject));
    const group = need(
      random.pick(
        own.length && !this.vague && random.chance(0.45) ? own : wholes.length && random.chance(0.6) ? wholes : fitting,
      ),
    );
    this.#used.add(group);
    this.#named.push(group);
    const speaker = { random, scene, subject, say: (section: string) => this.say(section) };
    if (form === 's' || form === 'e') {
      const { words, symbol } = referrer.several(speaker, group, form === 'e');
      return { words, program: [group, symbol] };
    }
    if (this.vague && form === 'i') {
      need(this.vague === 'referent' && wholes.length > 1 && !own.length);
      const answer = referrer.refer(speaker, group);
      this.gaps.push({ aspect: 'referent', answer: answer.words, pointed: answer.pointed });
      this.vague = undefined;
      return { words: '', program: [group] };
    }
    if (form === 'i') return { words: '', program: [need((fitting.length === 1 || group === subject) && group)] };
    if (!this.vague) return { words: this.#point(referrer.refer(speaker, group)), program: [group] };
    const { words, noun, answer } = referrer.vague(speaker, group, this.vague === 'absent');
    this.gaps.push({ aspect: this.vague, noun, answer: answer.words, pointed: answer.pointed });
    this.vague = undefined;
    return { words, program: [group] };
  }
}

const MADE_FILTERS: Record<string, RegExp> = {
  ...{
    building: /^(?:room|box|house|tower)$/,
    hollow: /^(?:room|circle|frame|house)$/,
    solid: /^(?:box|sphere|pyramid|cylinder)$/,
  },
  ...{
    bulky: /^(?:box|room|house|cylinder)$/,
    level: /^(?:floor|disc)$/,
    long: /^(?:wall|row)$/,
    tall: /^(?:tower|wall|box|cylinder)$/,
  },
  ...{ round: /^(?:circle|disc|cylinder|sphere|dome)$/, plain: /./, thing: /^house$/ },
};

/** What a later step of the same line can call the result of this one. */
export function madeBy({ program }: Phrase): Made | undefined {
  const start = program.findLastIndex(
    (piece) =>
      typeof piece === 'string' &&
      /^(?:make|cut|remove|paint|fill|move|copy|turn|mirror|flip|resize|extend|alter)$/.test(piece),
  );
  const [verb, what] = program.slice(start);
  if (verb === 'remove' || verb === 'cut' || what === undefined) return undefined;
  const paint = program[program.indexOf('of', start) + 1];
  const material =
    program.includes('of', start) && typeof paint === 'object' && 'words' in paint ? paint.words : undefined;
  if (typeof what === 'string')
    return { noun: SHAPES.includes(what) ? (NOUNS_OF_SHAPES[what] ?? what) : 'any', material };
  return {
    noun: 'words' in what ? what.words : verb === 'copy' ? 'copy' : verb === 'fill' ? 'any' : what.noun,
    material,
  };
}

let phrases: { phrase: string; kind: string; isPlural: boolean; tags: string[] }[] | undefined;

function thingPhrases({ lexicon }: Referrer): NonNullable<typeof phrases> {
  phrases ??= [...catalogue.thingWords].flatMap(([phrase, word]) => {
    const { kind, setting, isLarge, isDug } = catalogue.about(word);
    const tokens = lexicon.read(phrase);
    if (tokens.length > 1 || !tokens[0]!.thing || (SHAPE_WORDS.test(word) && !phrase.includes(' '))) return [];
    return [
      {
        phrase,
        kind,
        isPlural: !!tokens[0]!.isPlural,
        tags: [kind, setting, isLarge ? 'large' : 'small', isDug ? 'dug' : ''],
      },
    ];
  });
  return phrases;
}

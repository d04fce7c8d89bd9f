// What a question about the world speaks of: "that", "the red tower", "the roof".
import type { Situation } from '../dialog/situation.js';
import type { Turn } from '../dialog/turn.js';
import { materialsIn, wordsIn } from '../dialog/wording.js';
import { fits } from '../lexicon/materials.js';
import { isWordFor } from '../lexicon/nouns.js';
import { movedThing } from '../program/carry-steps.js';
import { nameOfGroup } from '../program/naming.js';
import { sceneOf } from '../program/scene.js';
import { catalogue } from '../things/catalogue.js';
import { type Cell, cellKey, FACINGS, type Facing, stepTowards, turnCell, turnFacing } from '../world/cell.js';
import { Grid } from '../world/grid.js';
import { boundsOf, groupsOf } from '../world/pieces.js';
import { turnBlocks } from '../world/turning.js';
import { nameOfPiece, nounOf } from './questions/naming.js';
import { isClassic } from './replies.js';

export interface Surroundings {
  turn: Turn;
  grid: Grid;
  situation: Situation;
}

export interface Subject {
  /** "the east red tower" */
  name: string;
  cells: Cell[];
  /** Of a building from the catalogue. */
  floors?: number;
  noun?: string;
  isThing?: boolean;
}

interface Candidate {
  nouns: (string | undefined)[];
  cells: Cell[];
  isPart?: boolean;
  /** It is from the catalogue. */
  isThing?: boolean;
  /** A thing's main material. */
  main?: string;
  /** The nouns of a structure's pieces. */
  pieces?: string[];
  floors?: number;
  name(): string;
}

/** Further subjects are only counted. */
export const MOST_NAMED = 3;
const PRONOUN =
  /^(?:it|that|this|they|them|those|these|(?:that|this) (?:one|thing)|you|(?:the |your )?last (?:one|build|thing))$/;
const WHOLE = /^(?:|everything|all|it all|the (?:whole )?(?:zone|world|grid|thing)|(?:the |all (?:the )?)?blocks)$/;

export const facingOf = ({ turn, situation }: Surroundings): Facing =>
  situation.pending.at(-1)?.facing ?? turn.facing ?? 'north';

/** Wholes come before their parts. */
function candidatesIn(around: Surroundings): Candidate[] {
  const { grid, situation } = around;
  if (isClassic(grid))
    return groupsOf(grid, 'piece').map((cells) => ({
      nouns: [nounOf(cells)],
      cells,
      name: () => nameOfPiece(grid, cells[0]!),
    }));
  // A scene's "left" is that of someone who faces north.
  const turns = FACINGS.indexOf(facingOf(around));
  const scene = sceneOf({
    grid: new Grid(turnBlocks(grid.blocks(), turns), grid.zone.turned(turns)),
    isOpen: true,
    builds: [],
    things: situation.things.map((thing) => movedThing(thing, { turns, offset: [0, 0, 0] })),
  });
  return scene.groups.map((group) => ({
    nouns: [group.noun, group.thing?.kind],
    cells: group.cells.map((cell) => turnCell(cell, -turns)),
    isPart: Boolean(group.owner),
    isThing: Boolean(group.thing),
    main: group.thing?.materials.main,
    pieces: scene.groups.flatMap(({ owner, role, noun }) => (owner === group && role === 'piece' ? noun : [])),
    floors: group.thing && Number(group.thing.features.floors ?? group.thing.kind === 'house'),
    name: () => nameOfGroup(scene, group),
  }));
}

/** The noun of each thing and structure. */
export const wholesIn = (around: Surroundings): string[] =>
  candidatesIn(around).flatMap(({ nouns: [noun], isPart, pieces = [] }) => {
    if (isPart) return [];
    return noun === 'shape' && pieces.length > 1 && pieces.length <= MOST_NAMED ? pieces : noun!;
  });

/** How far a group goes in the sense of a word such as "east", "left" or "tall". */
function measureOf(word: string, facing: Facing): ((cells: Cell[]) => number) | undefined {
  const relative = ['far', 'left', 'near', 'right'].indexOf(word.replace(/^(far|near).*/, '$1'));
  const way = relative < 0 ? FACINGS.find((own) => own === word) : turnFacing(facing, relative);
  if (way)
    return (cells) => {
      const { min, max } = boundsOf(cells);
      return stepTowards(way).reduce((sum, step, axis) => sum + step * (min[axis]! + max[axis]!), 0);
    };
  const [, more, less] = /^(?:(tall|high|bigg?|large?)|(short|small|little))(?:er|est)?$/.exec(word) ?? [];
  const size = (cells: Cell[]): number => (/tall|high|short/.test(word) ? boundsOf(cells).size[1] : cells.length);
  return (more ?? less) ? (cells) => (more ? 1 : -1) * size(cells) : undefined;
}

/** "The roof of the left hut" is sought among the blocks of that hut. */
function namedBy(phrase: readonly string[], around: Surroundings): Candidate[] {
  const cut = phrase.findIndex((word, index) => word === 'of' && index > 0);
  const words = cut < 0 ? phrase : phrase.slice(0, cut);
  const owners = cut < 0 ? [] : subjectsOf(phrase.slice(cut + 1).join(' '), around);
  const owned = new Set(owners.flatMap(({ cells }) => cells.map(cellKey)));
  const head = words.at(-1) ?? '';
  const singular = head.replace(/(?<=x|ch)es$|(?<!s)s$/, '');
  const compound = words.length > 1 ? catalogue.thingWords.get(words.slice(-2).join(' ')) : undefined;
  const thing = compound ?? catalogue.thingWords.get(head);
  const nouns = [head, singular, thing, catalogue.featureWords.get(head), thing && catalogue.about(thing).kind];
  const [material] = materialsIn(words.slice(0, words.lastIndexOf(head)));
  const named = candidatesIn(around).filter(
    ({ nouns: own, cells, isPart }) =>
      (!owned.size || cells.some((cell) => owned.has(cellKey(cell)))) &&
      ((head === 'one' && !isPart) ||
        own.some((noun) => noun && nouns.includes(noun)) ||
        (!compound && isWordFor(head, own[0]!))) &&
      (!material || cells.some((cell) => fits(material, around.grid.get(cell) ?? ''))),
  );
  // "The wall" is one that stands alone, before it is the walls of a house.
  const wholes = named.filter(({ isPart }) => !isPart);
  // "The barn" is the one that is called so, before it is any house.
  const called = wholes.filter(({ nouns: own }) => own[0] === (thing ?? singular));
  const alike = [called, wholes].find(({ length }) => length) ?? named;
  const mostly = alike.filter(({ main }) => material && main && fits(material, main));
  const fitting = mostly.length ? mostly : alike;
  const measure = words.map((word) => measureOf(word, facingOf(around))).find(Boolean);
  const values = fitting.map(({ cells }) => measure?.(cells) ?? 0);
  return fitting.filter((_, index) => values[index] === Math.max(...values));
}

/** The things and structures that the words fit, and no part of one. */
export const likesOf = (text: string, around: Surroundings): Subject[] =>
  namedBy(wordsIn(text), around)
    .filter(({ isPart }) => !isPart)
    .map(({ name, cells, nouns: [noun], isThing }) => ({ name: name(), cells, noun, isThing }));

/** What the last build made or changed, if that is one whole: after "make it taller", "it" is more than the new blocks. */
function holderOf(placed: readonly Cell[], around: Surroundings): Subject | undefined {
  const keys = new Set(placed.map(cellKey));
  const { situation, grid } = around;
  const isChange = !/^(?:build|put) /.test(situation.builds.at(-1)!.words ?? '');
  const holder = candidatesIn(around).find(
    ({ cells, isPart }) =>
      (isChange || cells.length === keys.size) &&
      !isPart &&
      cells.filter((cell) => keys.has(cellKey(cell))).length === keys.size,
  );
  return (
    holder && {
      name: isClassic(grid) && holder.cells.length === keys.size ? 'that' : holder.name(),
      cells: holder.cells,
      floors: holder.floors,
    }
  );
}

/** Every subject that fits the words. With `isAboutBuild`, "that" is only the blocks that the last build placed. */
export function subjectsOf(text: string, around: Surroundings, isAboutBuild = false): Subject[] {
  const { grid, situation } = around;
  const pointed = /^this\b/.test(text) ? situation.pending.at(-1)?.at : undefined;
  if (pointed && grid.get(pointed)) {
    const holder = /block$/.test(text)
      ? undefined
      : candidatesIn(around).find(({ cells }) => cells.some((cell) => cellKey(cell) === cellKey(pointed)));
    return [{ name: 'that', cells: holder?.cells ?? [pointed] }];
  }
  const placed = situation.builds.at(-1)?.actions.filter(({ op, at }) => op === 'place' && grid.get(at)) ?? [];
  if (PRONOUN.test(text) && placed.length) {
    const cells = placed.map(({ at }) => at);
    return [(!isAboutBuild && holderOf(cells, around)) || { name: 'that', cells }];
  }
  const all = grid.cells();
  if (PRONOUN.test(text) || WHOLE.test(text)) return all.length ? [{ name: 'everything', cells: all }] : [];

  const words = wordsIn(text);
  const named = words.at(-1) === 'blocks' ? [] : namedBy(words, around);
  if (named.length)
    return named.map(({ name, cells, floors }, index) => ({ name: index < MOST_NAMED ? name() : '', cells, floors }));
  const [material] = materialsIn(words);
  const rest = material && words.join(' ').replace(material.typed, '');
  const isAlone = material && /^(?:the |all (?:the )?)? ?(?:blocks?|ones?)?$/.test(rest!);
  const cells = isAlone ? all.filter((cell) => fits(material, grid.get(cell)!)) : [];
  return cells.length ? [{ name: `the ${material!.typed.replace(/ blocks?$/, '')} blocks`, cells }] : [];
}

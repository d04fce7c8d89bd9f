// A turn as rows of bytes: one for each word, and one for each scene line. models/training/network.py reads these.
import type { Lexicon, Token } from '../../lexicon/lexicon.js';
import { fits } from '../../lexicon/materials.js';
import type { Context } from '../../program/context.js';
import { type Scene, sceneOf } from '../../program/scene.js';
import { catalogue } from '../../things/catalogue.js';
import type { Cell } from '../../world/cell.js';
import { lengthClass } from './group-facts.js';
import { factsKindOf, isAnothersPart, isFine, LINE_FACTS, LINE_ROLES, type Line, linesOf, namesNoun } from './lines.js';
import { SEGMENTS, type View } from './view.js';

export const MAX_WORDS = 200;
/** So many different mentions are compared with the scene, the latest first. */
const MATCHES = 10;
const MAX_POSITION = 47;
const SETTINGS = ['free', 'span', 'ring', 'fitting'];

/**
 * A word's row: its id in two bytes, its place among the compared mentions, its material's number, and then columns
 * whose largest values are these. 0 means "does not apply".
 */
export const WORD_LAYOUT = [
  ...[SEGMENTS.length, MAX_POSITION + 1, 6], // segment, place in its line, and how many lines ago
  ...[3, 4, 4], // kind of material; lines of that material; lines of that noun
  ...[SETTINGS.length, 2, 1, 1], // a thing's setting, and whether it is large; feature; style
  ...[20, 1, 1, 3], // number; ordinal; plural; quoted, saved or unknown
];
export const WORD_HEAD = 4;

/**
 * A line's row: its role, which facts it has, its box, the numbers of its material, piece and structure, three word
 * ids in two bytes each, and how each compared mention fits it. Its facts follow.
 */
export const LINE_HEAD = 2 + 6 + 3 + 6 + MATCHES;
export const LINE_LAYOUTS = LINE_FACTS.map((facts) => facts.map(({ values }) => values.length));
const LINE_COLUMNS = LINE_HEAD + Math.max(...LINE_LAYOUTS.map(({ length }) => length));

export interface Input extends Context {
  view: View;
  sceneLines: Line[];
  isFine: boolean;
  /** The segment of each token. */
  segments: string[];
  /** The number that rows give a material; 0 for one that neither the words nor the scene have. */
  numberOf(material: string | undefined): number;
  words: Uint8Array[];
  cells: Uint8Array[];
}

export const coordinateBytes = (cell: Cell): number[] => cell.map((at) => Math.max(0, Math.min(127, at + 64)));

function numberClass(number: number | undefined): number {
  if (number === undefined) return 0;
  if (number <= 0) return number ? 16 : 17;
  return number === 90 ? 18 : number === 180 ? 19 : number > 65 ? 20 : lengthClass(number);
}

/** 1 and 2: it is, or is of the family of, the line's main material. 3: another of its materials. 4: its noun. 5: both. */
function matchOf(token: Token, line: Line, lines: readonly Line[]): number {
  const main = token.material && line.materials.length ? fits(token, line.materials[0]!) : 0;
  // A barn is a house only where nothing else is called one.
  const isByKind = line.noun !== token.thing && token.thing === line.group?.thing?.kind;
  const isOutranked = isByKind && lines.some(({ noun, group }) => noun === token.thing && group?.thing);
  if (namesNoun(token, line) && !isOutranked) return main ? 5 : 4;
  return main ? 3 - main : token.material && line.materials.some((other) => fits(token, other)) ? 3 : 0;
}

const materialKey = (material: string): string => material.replace(/_wool$/, '');

export const isPending = (segment: string): boolean => /^(?:pending|builder|latest)$/.test(segment);

export function inputOf(view: View, lexicon: Lexicon, scene: Scene = sceneOf(view)): Input {
  const placed = view.utterances
    .flatMap(({ segment, tokens }, index) => {
      const marker: Token = { word: /uilder$/.test(segment) ? '<builder>' : '<architect>', typed: '' };
      return [marker, ...tokens].map((token, position) => ({
        token,
        segment,
        position,
        age: view.utterances.length - index,
      }));
    })
    .slice(-MAX_WORDS);
  if (!placed.length)
    placed.push({ token: { word: '<architect>', typed: '' }, segment: 'latest', position: 0, age: 1 });
  const spoken = placed.filter(({ segment }) => isPending(segment) || segment === 'standing').map(({ token }) => token);
  const lines = linesOf(scene, spoken, view.firstBuild);

  const numbers = new Map<string, number>();
  for (const material of [...placed.map(({ token }) => token.material), ...lines.map(({ materials }) => materials[0])])
    if (material && !numbers.has(materialKey(material)))
      numbers.set(materialKey(material), Math.min(255, numbers.size + 1));
  const numberOf = (material: string | undefined): number => (material && numbers.get(materialKey(material))) || 0;

  const matches = new Map<string, { place: number; fits: number[] }>();
  const keyOf = ({ material, family, word }: Token): string => `${material} ${family} ${word}`;
  for (const { token, segment } of placed.toReversed()) {
    if (matches.size >= MATCHES || matches.has(keyOf(token)) || (!token.material && !isPending(segment))) continue;
    if (!token.material && !lines.some((line) => namesNoun(token, line))) continue;
    const isOnce = token.feature && spoken.filter(({ word }) => word === token.word).length === 1;
    const fits = lines.map((line) =>
      isOnce && line.group && isAnothersPart(line.group, token, spoken, scene) ? 0 : matchOf(token, line, lines),
    );
    matches.set(keyOf(token), { place: matches.size + 1, fits });
  }

  const idBytes = (word: string | undefined): number[] => {
    const id = word ? lexicon.idOf(word) : 0;
    return [id >> 8, id & 255];
  };
  const words = placed.map(({ token, segment, position, age }) => {
    const match = matches.get(keyOf(token));
    const count = (least: number, most: number): number =>
      1 +
      Math.min(
        3,
        match?.fits.filter((fit, index) => fit >= least && fit <= most && lines[index]!.role !== 'removed').length ?? 0,
      );
    const about = token.thing ? catalogue.about(token.thing) : undefined;
    return Uint8Array.of(
      ...idBytes(token.word),
      match?.place ?? 0,
      numberOf(token.material),
      ...[SEGMENTS.indexOf(segment) + 1, Math.min(position, MAX_POSITION) + 1, Math.min(age, 6)],
      token.material ? (token.isColor ? 1 : token.family ? 2 : 3) : 0,
      token.material && match ? count(1, 3) : 0,
      token.thing || token.feature || (match && !token.material) ? count(4, 5) : 0,
      ...[about ? SETTINGS.indexOf(about.setting) + 1 : 0, about ? 1 + Number(about.isLarge) : 0],
      ...[token.feature, token.style].map((flag) => Number(!!flag)),
      numberClass(token.number),
      ...[token.isOrdinal, token.isPlural].map((flag) => Number(!!flag)),
      token.saved ? 2 : token.text !== undefined ? 1 : token.isUnknown ? 3 : 0,
    );
  });

  const owners = [...new Set(lines.map(({ group }) => group?.owner ?? group))];
  const lastWord = (phrase: string | undefined): string | undefined =>
    phrase &&
    materialKey(phrase)
      .replace(/_block$/, '')
      .split(/[ _]/)
      .at(-1);
  const compared = [...matches.values()];
  const cells = lines.map((line, index) => {
    const { role, min, max, materials, group } = line;
    const row = new Uint8Array(LINE_COLUMNS);
    row.set([
      ...[LINE_ROLES.indexOf(role) + 1, factsKindOf(role)],
      ...coordinateBytes(min),
      ...coordinateBytes(max),
      ...[
        numberOf(materials[0]),
        line.piece ?? 0,
        group && role !== 'block' ? owners.indexOf(group.owner ?? group) + 1 : 0,
      ],
      ...[line.noun, materials[0], line.whole].flatMap((phrase) => idBytes(lastWord(phrase))),
      ...compared.map((match) => match.fits[index]!),
    ]);
    row.set(line.facts, LINE_HEAD);
    return row;
  });
  return {
    view,
    scene,
    sceneLines: lines,
    lines: lines.map(({ group }) => group),
    tokens: placed.map(({ token }) => token),
    segments: placed.map(({ segment }) => segment),
    isFine: isFine(scene),
    numberOf,
    words,
    cells,
  };
}

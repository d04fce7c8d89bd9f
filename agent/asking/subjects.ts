// What a question about the world speaks of: "that", "the red tower", "the roof".
import type { Situation } from '../dialog/situation.js';
import { materialsIn, wordsIn } from '../dialog/wording.js';
import { fits } from '../lexicon/materials.js';
import type { Cell } from '../world/cell.js';
import type { Grid } from '../world/grid.js';
import { boundsOf, groupAt, groupsOf } from '../world/pieces.js';
import { nameOfPiece, nounOf } from './questions/naming.js';

export interface Subject {
  /** "the east red tower" */
  name: string;
  cells: Cell[];
}

const SYNONYMS: Record<string, string> = {
  column: 'tower',
  pillar: 'tower',
  stack: 'tower',
  line: 'row',
  cube: 'box',
  platform: 'floor',
  square: 'floor',
};
const PRONOUN =
  /^(?:it|that|this|they|them|those|these|that one|this one|you|(?:the |your )?last (?:one|build|thing))$/;
const WHOLE = /^(?:|everything|all|it all|the (?:whole )?(?:zone|world|grid|thing)|(?:the |all (?:the )?)?blocks)$/;

function groupsNamed(grid: Grid, nouns: readonly string[]): Subject[] {
  const pieces = groupsOf(grid, 'piece').filter((cells) => nouns.includes(nounOf(cells)) || nouns.includes('one'));
  const structures = groupsOf(grid, 'structure').filter((cells) => nouns.includes(nounOf(cells)) && !pieces.length);
  return [...pieces, ...structures].slice(0, 50).map((cells) => ({ name: nameOfPiece(grid, cells[0]!), cells }));
}

/** Every subject that fits the words. */
export function subjectsOf(text: string, grid: Grid, { builds, pending }: Situation): Subject[] {
  const pointed = pending.at(-1)?.at;
  if (/^this\b/.test(text) && pointed && grid.get(pointed))
    return [{ name: 'that', cells: groupAt(grid, pointed, 'piece') }];
  const placed = builds.at(-1)?.actions.filter(({ op, at }) => op === 'place' && grid.get(at)) ?? [];
  if (PRONOUN.test(text) && placed.length) return [{ name: 'that', cells: placed.map(({ at }) => at) }];
  if (PRONOUN.test(text) || WHOLE.test(text))
    return grid.cells().length ? [{ name: 'everything', cells: grid.cells() }] : [];

  const words = wordsIn(text);
  const [material] = materialsIn(words);
  const isOfMaterial = (cell: Cell): boolean => !material || fits(material, grid.get(cell)!) > 0;
  const singular = words.map((word) => word.replace(/(?<=x)es$|(?<!s)s$/, ''));
  const named =
    words.at(-1) === 'blocks'
      ? []
      : groupsNamed(
          grid,
          singular.map((word) => SYNONYMS[word] ?? word),
        );
  const fitting = named.filter(({ cells }) => cells.some(isOfMaterial));
  if (fitting.length) {
    const heights = fitting.map(({ cells }) => boundsOf(cells).size[1]);
    const extreme = words.some((word) => /^(?:tall|high|bigg?)(?:er|est)?$/.test(word))
      ? Math.max(...heights)
      : words.some((word) => /^(?:short|small)(?:er|est)?$/.test(word))
        ? Math.min(...heights)
        : undefined;
    const shared = fitting.map(({ name }, index) =>
      extreme ? Number(heights[index] === extreme) : wordsIn(name).filter((word) => words.includes(word)).length,
    );
    return fitting.filter((_, index) => shared[index] === Math.max(...shared));
  }
  const isMaterialAlone =
    material &&
    /^(?:the |all (?:the )?)?$/.test(
      words
        .join(' ')
        .replace(material.typed, '')
        .replace(/ ?(?:blocks?|ones?)$/, ''),
    );
  const cells = isMaterialAlone ? grid.cells().filter(isOfMaterial) : [];
  return cells.length ? [{ name: `the ${material!.typed.replace(/ blocks?$/, '')} blocks`, cells }] : [];
}

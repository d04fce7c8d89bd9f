// Classic lessons are few, so each is shown in many forms.
import { turnTokens, type View } from '../../../agent/ensemble/planner/view.js';
import { COORDINATES, isRelative } from '../../../agent/ensemble/view.js';
import type { Lexicon, Token } from '../../../agent/lexicon/lexicon.js';
import { blockFor } from '../../../agent/lexicon/materials.js';
import { type Cell, shift, turnCell } from '../../../agent/world/cell.js';
import { CLASSIC_ZONE, COLORS, isColor } from '../../../agent/world/classic.js';
import { type Action, cellOf, Grid } from '../../../agent/world/grid.js';
import type { Random } from '../../../agent/world/random.js';
import { DEFAULT_ZONE_SIZE, Zone } from '../../../agent/world/zone.js';
import { drawMaterial, sayMaterial } from './programs/materials.js';

/** A view, and a change in its frame. */
export interface Example {
  view: View;
  actions: Action[];
}

const MIRRORED: Record<string, string> = { east: 'west', west: 'east', left: 'right', right: 'left' };
const UNTURNABLE =
  /^(?:facing|face|looking|look|turn|horizontal(?:ly)?|wide|deep|side|sides|sideways|away|ahead|rear|us|my|x|z|by|[nesw]|clockwise)$/;
const ABSOLUTE =
  /^(?:corners?|center|centered|middle|edges?|map|grid|border|world|board|zone|area|walls?|across|mirror\w*|opposite|mid|floor|ground|symmetr\w*|minus|x|plot|field|arena|flip|reflect)$/;

const wordsOf = ({ utterances }: View): string[] => utterances.flatMap(({ tokens }) => tokens.map(({ word }) => word));

interface Mapping {
  cell(cell: Cell): Cell;
  block(color: string): string;
  tokens(tokens: Token[]): Token[];
  zone: Zone;
}

function mapped({ view, actions }: Example, mapping: Mapping): Example {
  const changed = (list: readonly Action[]): Action[] =>
    list.map(({ op, at, block }) => ({ op, at: mapping.cell(at), block: mapping.block(block) }));
  return {
    actions: changed(actions),
    view: {
      ...view,
      turns: 0,
      grid: new Grid(
        view.grid.blocks().map((block) => [...mapping.cell(cellOf(block)), mapping.block(block[3])]),
        mapping.zone,
      ),
      utterances: view.utterances.map(({ segment, tokens }) => ({ segment, tokens: mapping.tokens(tokens) })),
      builds: view.builds.map((build) => ({ actions: changed(build.actions) })),
      firstBuild: changed(view.firstBuild).filter(({ at }) => CLASSIC_ZONE.contains(at)),
      pointed: view.pointed && mapping.cell(view.pointed),
      stands: view.stands && mapping.cell(view.stands),
    },
  };
}

/** The same lesson with other colours, and mirrored, turned or shifted as far as its words allow. */
export function varied(random: Random, example: Example): Example {
  const { view, actions } = example;
  const words = wordsOf(view);
  // People often call orange yellow, which can be learnt only where those two keep their names.
  const kept: readonly string[] = random.chance(0.4) ? ['orange', 'yellow'] : [];
  const others = random.shuffled(COLORS.filter((color) => !kept.includes(color)));
  const palette = new Map<string, string>(COLORS.map((color) => [color, kept.includes(color) ? color : others.pop()!]));
  const isMirrored =
    random.chance(0.5) &&
    !words.some((word) => /^(?:[ewrl]|minus|\w*clockwise)$/.test(word)) &&
    !COORDINATES.test(words.join(' '));
  const isUnturnable =
    words.some((word) => isRelative(word) || UNTURNABLE.test(word)) ||
    /(?:top|bottom) (?:edge|corner)|\d , \d/.test(words.join(' '));
  const turns = isUnturnable ? 0 : random.int(0, 3);
  const turned = ([x, y, z]: Cell): Cell => turnCell([isMirrored ? 0 - x : x, y, z], turns);
  let offset: Cell = [random.int(-2, 2), 0, random.int(-2, 2)];
  const used = [
    ...view.grid.cells(),
    ...[actions, ...view.builds.map((build) => build.actions)].flat().map(({ at }) => at),
  ];
  const isFixed = view.pointed || !view.grid.cells().length || words.some((word) => ABSOLUTE.test(word));
  if (isFixed || !used.every((cell) => CLASSIC_ZONE.contains(shift(turned(cell), offset)))) offset = [0, 0, 0];

  const dyed = (text: string): string => text.replace(/^[a-z]+/, (word) => palette.get(word) ?? word);
  const reworded = (token: Token): Token => {
    if (token.material) return { ...token, material: dyed(token.material), word: dyed(token.word) };
    return isMirrored && Object.hasOwn(MIRRORED, token.word) ? { ...token, word: MIRRORED[token.word]! } : token;
  };
  return mapped(example, {
    cell: (cell) => shift(turned(cell), offset),
    block: dyed,
    tokens: (tokens) => turnTokens(tokens.map(reworded), turns),
    zone: CLASSIC_ZONE,
  });
}

/** The same lesson in the open world, in real materials; undefined when its words are about the classic zone. */
export function opened(random: Random, lexicon: Lexicon, example: Example): Example | undefined {
  const { view } = example;
  const isAboutZone = wordsOf(view).some(
    (word) => ABSOLUTE.test(word) || /^(?:way|max|possible|limit|ceiling|wool)$/.test(word),
  );
  if (isAboutZone || !view.grid.cells().length) return undefined;
  const tokens = new Map(
    COLORS.map((color) => [
      color as string,
      lexicon.read(random.chance(0.25) ? color : sayMaterial(random, drawMaterial(random, true)))[0]!,
    ]),
  );
  const blocks = new Map([...tokens].map(([color, token]) => [color, blockFor(token)]));
  if (new Set(blocks.values()).add(undefined).size <= COLORS.length) return undefined;
  const { actions, view: own } = mapped(example, {
    cell: (cell) => cell,
    block: (color) => blocks.get(color)!,
    tokens: (said) =>
      said.map((token) => (token.isColor && isColor(token.material!) ? tokens.get(token.material!)! : token)),
    zone: new Zone(DEFAULT_ZONE_SIZE, random.chance(0.5) ? 'grass_block' : undefined),
  });
  return { actions, view: { ...own, isOpen: true, firstBuild: [], stands: [random.int(-4, 4), 0, random.int(7, 16)] } };
}

// The scene as lines of text. A member reads each line as one token: its words, and a list of facts.
import type { Token } from '../../lexicon/lexicon.js';
import { fits } from '../../lexicon/materials.js';
import { isWordFor } from '../../lexicon/nouns.js';
import { type Group, groupOf, ROLES, type Scene } from '../../program/scene.js';
import { AXES, type Cell, cellKey } from '../../world/cell.js';
import { CLASSIC_ZONE, HEIGHT, WIDTH } from '../../world/classic.js';
import { type Action, Grid } from '../../world/grid.js';
import { nameOf } from '../../world/material.js';
import { BLOCK_FACTS, blockFacts, neighbourColumns } from '../block-facts.js';
import { counting, type Fact, fact, factsInWords } from '../facts.js';
import { GROUP_FACTS, gapBetween, groupFacts, TURN_FACTS, turnFacts } from './group-facts.js';

const MARKERS = ['centre', 'here', 'me', 'removed', 'block'] as const;
export const LINE_ROLES = ['turn', ...MARKERS, ...ROLES] as const;

const offsets = (length: number): string[] =>
  counting(length).map((place) => String(Number(place) - 1 - (length >> 1)));
const CELL_FACTS = [
  fact('x', offsets(WIDTH)),
  fact('y', ['0', ...counting(HEIGHT - 1)]),
  fact('z', offsets(WIDTH)),
  ...BLOCK_FACTS,
];

/** The facts of a line about the turn, a cell and a group. */
export const LINE_FACTS: Fact[][] = [TURN_FACTS, CELL_FACTS, GROUP_FACTS];
export const factsKindOf = (role: Line['role']): number =>
  role === 'turn' ? 0 : (MARKERS as readonly string[]).includes(role) ? 1 : 2;

export interface Line {
  role: (typeof LINE_ROLES)[number];
  min: Cell;
  max: Cell;
  noun?: string;
  /** The noun of what it is a part of, or a thing's kind. */
  whole?: string;
  materials: string[];
  facts: number[];
  /** Lines with equal numbers are of one piece. */
  piece?: number;
  /** What a program means when it points here. */
  group?: Group;
}

export const MAX_LINES = 96;
const MAX_GROUPS = { fine: 12, coarse: 30 };
const MAX_REMOVED = 6;
/** Above this, single blocks of an open world are not listed. */
const MAX_FINE_BLOCKS = 60;

/** Whether single blocks are listed, so that a plan may be drawn between corner cells. */
export function isFine({ grid, isOpen, groups, pointed }: Scene): boolean {
  if (!isOpen) return true;
  const isSmall = groups.every(
    ({ cells, min, max, thing }) =>
      !thing && cells.length <= MAX_FINE_BLOCKS && CLASSIC_ZONE.contains(min) && CLASSIC_ZONE.contains(max),
  );
  const covers = AXES.every((axis) => grid.zone.size[axis] >= CLASSIC_ZONE.size[axis]);
  return (
    covers &&
    isSmall &&
    groups.length > 0 &&
    grid.cells().length <= MAX_FINE_BLOCKS &&
    (!pointed || CLASSIC_ZONE.contains(pointed))
  );
}

/** A thing goes by its own name, and neither a lid nor a house's corner post is a platform or a pillar. */
function takesOtherWords(group: Group | undefined): boolean {
  if (group?.thing) return group.thing.kind === 'watchtower';
  const owner = group?.owner;
  return !owner || (owner.noun !== 'house' && !(group.noun === 'floor' && group.min[1] > owner.min[1]));
}

export const namesNoun = (token: Token, { noun, group }: Pick<Line, 'noun' | 'group'>): boolean =>
  noun !== undefined &&
  noun !== 'block' &&
  (token.word === noun ||
    token.word === `${noun}s` ||
    token.feature === noun ||
    token.thing === noun ||
    (!!token.thing && token.thing === group?.thing?.kind) ||
    token.saved === noun ||
    (token.word === 'platform' && noun === 'box' && group?.size[1] === 2) ||
    (takesOtherWords(group) && isWordFor(token.word, noun)));

/** "The cottage walls" and "the roof of the barn" are no other building's, where such a one stands. */
export function isAnothersPart({ role, owner }: Group, part: Token, words: readonly Token[], scene: Scene): boolean {
  if (role !== 'part') return false;
  const index = words.indexOf(part);
  const after = words[index + 1]?.word === 'of' ? words.slice(index + 2, index + 5) : [];
  const named = [words[index - 1], ...after].find((token) => token?.thing)?.thing;
  return scene.things.some(({ word }) => word === named) && owner!.noun !== named;
}

/** The groups that the words could be about: all structures, and the parts and pieces that are named or marked. */
function listedGroups(scene: Scene, tokens: readonly Token[], isFine: boolean): Group[] {
  const materials = tokens.filter(({ material }) => material);
  const marks = [scene.pointed, scene.last.cells[0]].filter((cell) => cell !== undefined);
  const scored = scene.groups.flatMap((group, index) => {
    const isMaterial = materials.some((token) => fits(token, group.materials[0]!));
    const isNamed = tokens.some((token) => namesNoun(token, { noun: group.noun, group }));
    const isMarked = marks.some((cell) => gapBetween(group, { min: cell, max: cell }) < 0);
    const isDetail = group.role === 'part' || (group.role === 'piece' && group.owner!.noun === 'house');
    if (
      (isDetail && !isNamed && !(isMaterial && group.role === 'piece' && group.cells.length > 3)) ||
      (isFine && group.cells.length === 1)
    )
      return [];
    const score =
      (group.owner ? 0 : 3) +
      2 * Number(isMaterial) +
      3 * Number(isNamed) +
      2 * Number(isMarked) +
      Math.log(group.cells.length) / 3;
    return [{ group, score, index }];
  });
  const kept = scored.sort((a, b) => b.score - a.score).slice(0, MAX_GROUPS[isFine ? 'fine' : 'coarse']);
  return kept.sort((a, b) => a.index - b.index).map(({ group }) => group);
}

/** `tokens` are the pending words. */
export function linesOf(scene: Scene, tokens: readonly Token[], firstBuild: readonly Action[]): Line[] {
  const { grid, pointed, stands, builds } = scene;
  const fine = isFine(scene);
  const small = !fine
    ? undefined
    : scene.isOpen
      ? new Grid(
          grid
            .blocks()
            .filter(([x, y, z]) => CLASSIC_ZONE.contains([x, y, z]))
            .map(([x, y, z, block]) => [x, y, z, nameOf(block)]),
        )
      : grid;
  const cellLine = (
    role: Line['role'],
    cell: Cell,
    material?: string,
    facts = small && CLASSIC_ZONE.contains(cell) ? neighbourColumns(small, cell) : [],
  ): Line => ({
    role,
    min: cell,
    max: cell,
    materials: material ? [nameOf(material)] : [],
    facts: [
      ...AXES.map((axis) =>
        fine ? Math.max(0, Math.min(CLASSIC_ZONE.size[axis] - 1, cell[axis] - CLASSIC_ZONE.min[axis])) + 1 : 0,
      ),
      ...facts,
    ],
  });
  const factsOf = groupFacts(scene);
  const lines: Line[] = [
    { role: 'turn', min: grid.zone.min, max: grid.zone.max, materials: [], facts: turnFacts(scene, fine) },
    ...(pointed ? [cellLine('here', pointed, grid.get(pointed))] : []),
    ...(stands ? [cellLine('me', stands)] : []),
    ...listedGroups(scene, tokens, fine).map((group): Line => {
      const { role, min, max, noun, materials, owner, thing } = group;
      return { role, min, max, noun, whole: owner?.noun ?? thing?.kind, materials, facts: factsOf(group), group };
    }),
  ];
  if (!small) return lines;

  const removed = (builds[0]?.actions ?? []).filter(({ op, at }) => op === 'remove' && CLASSIC_ZONE.contains(at));
  const present = new Set(small.blocks().map((block) => block[3]));
  const named = new Set(
    [...present].filter((material) => tokens.some((token) => token.material && fits(token, material))),
  );
  const singles = new Map(
    scene.groups.filter(({ cells }) => cells.length === 1).map((group) => [cellKey(group.min), group]),
  );
  return [
    ...lines,
    cellLine('centre', [0, 0, 0]),
    ...removed
      .filter((_, index) => index < MAX_REMOVED / 2 || index >= removed.length - MAX_REMOVED / 2)
      .map(({ at, block }) => cellLine('removed', at, block)),
    ...blockFacts({ grid: small, recent: builds.map(({ actions }) => actions), firstBuild, pointed }, named).map(
      ({ cell, piece, facts }): Line => {
        const line = cellLine('block', cell, small.get(cell), facts);
        line.piece = piece;
        line.group = singles.get(cellKey(cell)) ?? groupOf(grid, 'piece', [cell], undefined, 'block');
        return line;
      },
    ),
  ];
}

/** "structure tower, stone bricks, 2,0,3 to 4,11,5: width:3 height:12 …" */
export function lineInWords({ role, noun, whole, materials, min, max, facts }: Line): string {
  const what = [role, noun, whole && whole !== noun && `of ${whole}`].filter(Boolean).join(' ');
  const where = cellKey(min) === cellKey(max) ? `${min}` : `${min} to ${max}`;
  return `${[what, materials[0]?.replaceAll('_', ' '), where].filter(Boolean).join(', ')}: ${factsInWords(LINE_FACTS[factsKindOf(role)]!, facts).join(' ')}`;
}

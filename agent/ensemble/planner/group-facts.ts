// What members are told of a structure, a thing, a piece or a part, and of the turn as a whole.
import { keysOf } from '../../program/groups.js';
import { SIDE_NAMES } from '../../program/language.js';
import { BUILD_KINDS } from '../../program/last-build.js';
import type { Group, Scene } from '../../program/scene.js';
import { AXES, type Axis, type Cell, cellKey, SIDES } from '../../world/cell.js';
import { type Bounds, boundsOf } from '../../world/pieces.js';
import { counting, type Fact, fact, STANDINGS } from '../facts.js';

const LENGTHS = [...counting(12), '13-20', '21-40', 'over-40'];
export const lengthClass = (length: number): number =>
  length <= 12 ? length : length <= 20 ? 13 : length <= 40 ? 14 : 15;

/** A group is compared with those of its noun, of its noun and material, of its material, and of its rank. */
const RIVALS = ['alike', 'twins', 'material', 'all'];
const MEASURES = ['height', 'size', 'length', 'distance'];

export const GROUP_FACTS: Fact[] = [
  ...['width', 'height', 'depth'].map((name) => fact(name, LENGTHS)),
  fact('runs', ['', 'across', 'away']),
  fact('form', ['', 'solid', 'hollow', 'holed']),
  fact('materials', counting(4)),
  fact('base', ['', 'raised', 'sunk']),
  fact('x', ['left-edge', 'left', 'centre', 'right', 'right-edge']),
  fact('z', ['far-edge', 'far', 'centre', 'near', 'near-edge']),
  fact('from-me', ['left', 'ahead', 'right', 'behind']),
  fact('last-build', ['', 'all', 'holds', 'within', 'touches']),
  fact('builds-ago', counting(3)),
  fact('pointed', ['', 'yes', 'beside']),
  ...['roof', 'windows', 'door'].map((part) => fact(`has-${part}`, ['', 'yes'])),
  ...RIVALS.flatMap((rivals) => [
    fact(rivals, counting(5)),
    ...SIDE_NAMES.map((side, index) => fact(`${rivals}-from-${side}`, counting(index >> 1 === 1 ? 2 : 5, true))),
    ...MEASURES.map((measure) => fact(`${rivals}-${measure}`, STANDINGS)),
  ]),
];

export const TURN_FACTS: Fact[] = [
  fact('world', ['classic', 'open']),
  fact('ground', ['', 'yes']),
  fact('blocks-listed', ['', 'yes']),
  fact('structures', ['0', ...counting(5)]),
  fact('last-build', BUILD_KINDS),
  fact('moved', SIDE_NAMES),
  fact('moved-by', LENGTHS),
  fact('pointed', ['', 'empty', 'block']),
];

export function turnFacts({ isOpen, grid, groups, last, pointed }: Scene, isFine: boolean): number[] {
  const way = last.moved && SIDES.findIndex((side) => AXES.some((axis) => side[axis] * last.moved![axis] > 0));
  return [
    ...[isOpen, !!grid.zone.ground, isFine].map((flag) => 1 + Number(flag)),
    1 + Math.min(5, groups.filter(({ owner, role }) => !owner && role !== 'build').length),
    1 + BUILD_KINDS.indexOf(last.kind),
    way === undefined ? 0 : way + 1,
    last.moved ? lengthClass(Math.max(...last.moved.map(Math.abs))) : 0,
    pointed ? 2 + Number(!!grid.get(pointed)) : 1,
  ];
}

/** The empty cells between two boxes, along the axis that parts them most; negative when they overlap. */
export const gapBetween = (a: Omit<Bounds, 'size'>, b: Omit<Bounds, 'size'>): number =>
  Math.max(...AXES.map((axis) => Math.max(a.min[axis] - b.max[axis], b.min[axis] - a.max[axis]))) - 1;

const centreOf = ({ min, max }: Bounds, axis: Axis): number => (min[axis] + max[axis]) / 2;

export function distanceFrom(cell: Cell, { min, max }: Bounds): number {
  return Math.hypot(...([0, 2] as const).map((axis) => Math.max(0, min[axis] - cell[axis], cell[axis] - max[axis])));
}

/** Where the architect is taken to be when the turn does not say. */
export const standpointOf = ({ stands, grid }: Scene): Cell => stands ?? [0, 0, grid.zone.max[2] + 4];

/** How many of the rivals lie further towards a side. Those within a block of each other are level. */
export const rankFrom = (group: Group, rivals: readonly Group[], side: number): number =>
  rivals.filter(
    (rival) =>
      (centreOf(rival, (side >> 1) as Axis) - centreOf(group, (side >> 1) as Axis)) * (side & 1 ? 1 : -1) > 0.6,
  ).length;

export const measuresOf = (scene: Scene): ((group: Group) => number)[] => [
  ({ size }) => size[1],
  ({ size }) => size[0] * size[1] * size[2],
  ({ size }) => Math.max(size[0], size[2]),
  (group) => Math.round(distanceFrom(standpointOf(scene), group)),
];

/** Returns a function that gives each group's facts, in the order of `GROUP_FACTS`. */
export function groupFacts(scene: Scene): (group: Group) => number[] {
  const { grid, last, pointed, builds, groups } = scene;
  const lastKeys = keysOf(last.cells);
  const placed = builds.map(({ actions }) => keysOf(actions.filter(({ op }) => op === 'place').map(({ at }) => at)));
  const lastGroup = last.cells.length ? boundsOf(last.cells) : undefined;
  const me = standpointOf(scene);
  const measures = measuresOf(scene);
  return (group) => {
    const { min, max, size, cells, form, materials, noun } = group;
    const across = (axis: Axis): number =>
      Math.abs(centreOf(group, axis)) <= 1
        ? 3
        : centreOf(group, axis) < 0
          ? min[axis] === grid.zone.min[axis]
            ? 1
            : 2
          : max[axis] === grid.zone.max[axis]
            ? 5
            : 4;
    const isNearLast = !!lastGroup && gapBetween(group, lastGroup) <= 0;
    const shared = isNearLast ? cells.filter((cell) => lastKeys.has(cellKey(cell))).length : 0;
    const lastFact = !shared ? (isNearLast ? 5 : 1) : shared < cells.length ? 3 : shared < lastKeys.size ? 4 : 2;
    const pointedGap = pointed ? gapBetween(group, { min: pointed, max: pointed }) : 9;
    const alike = groups.filter((other) => other.noun === noun);
    const isMaterial = (other: Group): boolean => other.materials[0] === materials[0];
    const peers = groups.filter(
      (other) => !other.owner === !group.owner && other.role !== 'part' && other.role !== 'build',
    );
    const facts = [
      ...size.map(lengthClass),
      size[0] === size[2] ? 1 : size[0] > size[2] ? 2 : 3,
      !form ? 1 : !form.isExact ? 4 : form.isHollow || form.shape === 'walls' ? 3 : 2,
      Math.min(4, materials.length),
      min[1] === 0 ? 1 : min[1] > 0 ? 2 : 3,
      ...[across(0), across(2)],
      min[2] > me[2] ? 4 : max[0] < me[0] - 1 ? 1 : min[0] > me[0] + 1 ? 3 : 2,
      lastFact,
      placed.findIndex((keys) => keys.has(cellKey(cells[0]!)) || keys.has(cellKey(cells.at(-1)!))) + 1,
      pointedGap < 0 && cells.some((cell) => cellKey(cell) === cellKey(pointed!)) ? 2 : pointedGap <= 0 ? 3 : 1,
      ...['roof', 'windows', 'door'].map((name) => 1 + Number(group.parts.some((part) => part.noun === name))),
    ];
    for (const rivals of [alike, alike.filter(isMaterial), peers.filter(isMaterial), peers]) {
      facts.push(Math.max(1, Math.min(5, rivals.length)));
      const isAlone = rivals.every((rival) => rival === group);
      for (let side = 0; side < 6; side++)
        facts.push(isAlone ? 0 : Math.min(side >> 1 === 1 ? 2 : 5, 1 + rankFrom(group, rivals, side)));
      for (const measure of measures) {
        const own = measure(group);
        facts.push(
          isAlone
            ? 0
            : 1 +
                Number(rivals.some((rival) => measure(rival) < own)) +
                2 * Number(rivals.some((rival) => measure(rival) > own)),
        );
      }
    }
    return facts;
  };
}

// Flags on a pole.
import { range } from '../canvas.js';
import { familyOf } from '../families.js';
import type { Kind } from '../kind.js';

/** The dye at a column and a row, counted from the top of the pole. */
type Pattern = (column: number, row: number, width: number, height: number) => string;

const band = (dyes: string, place: number, length: number): string => {
  const list = dyes.split(' ');
  return list[Math.floor(((place + 0.5) * list.length) / length)]!;
};
const upright =
  (dyes: string): Pattern =>
  (column, _, width) =>
    band(dyes, column, width);
const level =
  (dyes: string): Pattern =>
  (_, row, __, height) =>
    band(dyes, row, height);

/** A cross whose upright is at `share` of the width, with an edge of another dye where one is named. */
const crossed =
  (field: string, cross: string, share: number, edge?: string): Pattern =>
  (column, row, width, height) => {
    const near = Math.min(Math.abs(column - Math.floor(width * share)), Math.abs(row - (height >> 1)));
    const half = Math.floor(height / 12);
    return near <= half ? cross : edge && near <= half + 1 ? edge : field;
  };

const fromCentre = (column: number, row: number, width: number, height: number): [number, number] => [
  Math.abs(column - (width - 1) / 2) / height,
  Math.abs(row - (height - 1) / 2) / height,
];

const PATTERNS: Record<string, [pattern: Pattern, width?: number, height?: number]> = {
  french: [upright('blue white red')],
  italian: [upright('green white red')],
  irish: [upright('green white orange')],
  belgian: [upright('black yellow red')],
  romanian: [upright('blue yellow red')],
  nigerian: [upright('green white green')],
  german: [level('black red yellow')],
  dutch: [level('red white blue')],
  austrian: [level('red white red')],
  russian: [level('white blue red')],
  hungarian: [level('red white green')],
  spanish: [level('red yellow yellow red'), 11, 8],
  polish: [level('white red')],
  indonesian: [level('red white')],
  ukrainian: [level('blue yellow')],
  rainbow: [level('red orange yellow green blue purple')],
  swedish: [crossed('blue', 'yellow', 0.35), 11, 7],
  danish: [crossed('red', 'white', 0.35), 11, 7],
  finnish: [crossed('white', 'blue', 0.35), 11, 7],
  norwegian: [crossed('red', 'blue', 0.35, 'white'), 13, 9],
  english: [crossed('white', 'red', 0.5), 11, 7],
  japanese: [(...place) => (Math.hypot(...fromCentre(...place)) <= 0.3 ? 'red' : 'white'), 13, 9],
  swiss: [
    (...place) =>
      Math.min(...fromCentre(...place)) < 0.11 && Math.max(...fromCentre(...place)) < 0.32 ? 'white' : 'red',
    7,
    7,
  ],
  american: [
    (column, row, width, height) => {
      if (column >= width * 0.4 || row >= height * 0.54)
        return Math.floor((row * Math.min(13, height)) / height) % 2 ? 'white' : 'red';
      return column % 2 && row % 2 ? 'white' : 'blue';
    },
    17,
    9,
  ],
  british: [
    (column, row, width, height) => {
      const own = crossed('blue', 'red', 0.5, 'white')(column, row, width, height);
      const [x, y] = fromCentre(column, row, width, height);
      const offDiagonal = Math.abs((x * height) / width - y) * height;
      return own !== 'blue' ? own : offDiagonal < 0.35 ? 'red' : offDiagonal < 1.1 ? 'white' : own;
    },
    21,
    11,
  ],
};

/** Its size is that of the cloth. */
export const flag: Kind = {
  isUpright: true,
  isHeldByLeft: true,
  size: [9, 6, 1],
  least: [3, 2, 1],
  most: [61, 36, 1],
  tied: [0, 1],
  locked: true,
  main: 'red_wool',
  parts: ['flag', 'stripes', 'background', 'pole'],
  accents: ['stripes', 'background'],
  tidy(design, { size, scale }, _, isNew) {
    const [, width, height] = PATTERNS[design.features.pattern ?? ''] ?? [];
    const isUntouched = isNew && !size?.some(Boolean);
    const factor = /large|huge/.test(scale ?? '') ? 2 : 1;
    if (width && height && isUntouched) design.body = [(width * factor) | 1, (height * factor) | (height & 1), 1];
  },
  draw(canvas, brief) {
    const { width, height, main } = brief;
    const name = brief.style('pattern');
    const pattern = Object.hasOwn(PATTERNS, name) ? PATTERNS[name]![0] : undefined;
    const stripes = [main, brief.chosen('stripes'), brief.chosen('background')].filter(Boolean).join(' ');
    const foot = brief.style('pole') === 'none' ? 0 : Math.max(4, Math.round(height * 0.8));
    for (const column of range(0, width - 1))
      for (const row of range(0, height - 1))
        canvas
          .brush('flag', pattern ? `${pattern(column, row, width, height)}_wool` : band(stripes, row, height))
          .at(column, foot + height - 1 - row, 0);
    canvas.brush('pole', familyOf(brief.material('pole', 'birch_planks')).fence).column(-1, 0, 1, foot + height);
    canvas.brush('pole', 'stone_bricks').at(-1, 0, 0);
  },
};

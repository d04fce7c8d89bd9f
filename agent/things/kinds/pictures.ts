// Flat pictures and lettering, upright or lying on the ground.
import type { Material } from '../../world/material.js';
import { outlineOf, rectangle } from '../areas.js';
import { type Canvas, range } from '../canvas.js';
import type { Brief, Kind } from '../kind.js';
import { Impossible } from '../thing.js';
import { FONT } from './font.js';

type Pixel = [part: string, material: Material] | undefined;

/** `row` counts from the top. An upright picture is as thick as its depth, and one that lies is one block thick. */
function drawPicture(
  canvas: Canvas,
  brief: Brief,
  columns: number,
  rows: number,
  pixelAt: (column: number, row: number) => Pixel,
): void {
  const isLying = brief.style('pose') !== 'upright';
  const filled = range(0, rows - 1).filter((row) => range(0, columns - 1).some((column) => pixelAt(column, row)));
  for (const row of filled)
    for (const column of range(0, columns - 1)) {
      const [pixel, y] = [pixelAt(column, row), filled.at(-1)! - row];
      if (pixel && isLying) canvas.brush(...pixel).at(column, 0, row);
      else if (pixel) canvas.brush(...pixel).box([column, y, 0], [column, y, brief.depth - 1]);
    }
}

const POSES = { pose: ['upright', 'lying', 'flat'] };

const sampled =
  (rows: string[]) =>
  (x: number, y: number): string =>
    rows[Math.floor(((1 - y) / 2) * rows.length)]![Math.floor(((x + 1) / 2) * rows[0]!.length)]!;

/** Small stars are drawn cell by cell, as a true one that is sampled so coarsely loses its points. */
const SMALL_STARS: Record<number, string[]> = {
  5: ['..#..', '#####', '.###.', '.###.', '.#.#.'],
  7: ['...#...', '..###..', '#######', '.#####.', '..###..', '.##.##.', '.#...#.'],
  9: ['....#....', '...###...', '#########', '.#######.', '..#####..', '..#####..', '.###.###.', '.##...##.'],
};

function starAt(x: number, y: number, half: number): string {
  const small = SMALL_STARS[Math.round(1 / half) | 1];
  if (small) return sampled(small)(x, y);
  const [px, py] = [x * 0.95, y * 0.9 + 0.1];
  // A point is in a pentagram when it is behind four of its five lines.
  const behind = range(0, 4).filter((line) => px * Math.sin(line * 1.2566) + py * Math.cos(line * 1.2566) < 0.35);
  return behind.length >= 4 ? '#' : '.';
}

/** For x and y from -1 to 1, and half a cell's size: `#` for the main material, `o` for the other, `.` for nothing. */
const PICTURES: Record<string, (x: number, y: number, half: number) => string> = {
  heart: (x, y) =>
    Math.hypot(Math.abs(x) - 0.5, y - 0.42) <= 0.56 || (y < 0.3 && Math.abs(x) <= (y + 1) * 0.9) ? '#' : '.',
  star: starAt,
  crescent: (x, y) => (Math.hypot(x * 0.85 - 0.15, y) <= 1 && Math.hypot(x * 0.85 - 0.62, y) > 0.76 ? '#' : '.'),
  cross: (x, y, half) =>
    Math.abs(x) <= Math.max(0.19, half) || Math.abs(y - 0.29) <= Math.max(0.14, half * 0.7) ? '#' : '.',
  arrow: (x, y) => ((x > 0.1 ? Math.abs(y) <= (1 - x) * 1.15 : Math.abs(y) < 0.33) ? '#' : '.'),
  creeper: sampled(['########', '########', '#oo##oo#', '#oo##oo#', '###oo###', '##oooo##', '##oooo##', '##o##o##']),
  smiley(x, y, half) {
    const isEye = Math.abs(Math.abs(x) - 0.35) <= Math.max(0.1, half) && Math.abs(y - 0.29) <= Math.max(0.18, half);
    const isMouth = y < -0.15 && Math.abs(Math.hypot(x, y) - 0.6) <= Math.max(0.08, half * 0.95);
    return Math.hypot(x, y) > 1 ? '.' : isEye || isMouth ? 'o' : '#';
  },
};

export const picture: Kind = {
  isUpright: true,
  size: [9, 9, 1],
  least: [5, 5, 1],
  most: [65, 64, 9],
  tied: [0, 1],
  locked: true,
  grows: [0, 1],
  main: 'red_wool',
  parts: ['background', 'rim'],
  accents: ['rim'],
  styles: POSES,

  draw(canvas, brief) {
    const { width, height, main } = brief;
    const name = brief.style('picture');
    const inkAt = Object.hasOwn(PICTURES, name) ? PICTURES[name]! : PICTURES.heart!;
    const ink = (column: number, row: number): string =>
      column < 0 || row < 0 || column >= width || row >= height
        ? '.'
        : inkAt((2 * column + 1) / width - 1, 1 - (2 * row + 1) / height, 1 / width);
    drawPicture(canvas, brief, width, height, (column, row) => {
      const own = ink(column, row);
      const isEdge = [ink(column - 1, row), ink(column + 1, row), ink(column, row - 1), ink(column, row + 1)].includes(
        '.',
      );
      if (own === '.') return undefined;
      if (own === 'o') return ['rim', brief.material('rim', main === 'black_wool' ? 'white_wool' : 'black_wool')];
      return isEdge && brief.chosen('rim') ? ['rim', brief.chosen('rim')!] : ['background', main];
    });
  },
};

const MOST_LETTERS = 80;

/** The text as rows of `#` and `.`, broken between words into lines of at most `columns`. */
function lettering(text: string, columns: number): string[] {
  const letters = [...text.normalize('NFD').replace(/\p{M}/gu, '').replace(/’/g, "'").toUpperCase().trim()];
  const unknown = letters.find((letter) => !/\s/.test(letter) && !Object.hasOwn(FONT, letter));
  if (!letters.length) throw new Impossible('What should it say? Put the words in quotes.');
  if (letters.length > MOST_LETTERS) throw new Impossible(`I can write up to ${MOST_LETTERS} letters at once.`);
  if (unknown)
    throw new Impossible(`I have no letter "${unknown}". I can write A to Z, digits and simple punctuation.`);
  const rowsOf = (line: string): string[] =>
    range(0, 4).map((row) => [...line].map((letter) => FONT[letter]!.split(' ')[row]).join('.'));
  const lines: string[] = [];
  for (const word of letters.join('').split(/\s+/))
    if (lines.length && rowsOf(`${lines.at(-1)} ${word}`)[0]!.length <= columns) lines.push(`${lines.pop()} ${word}`);
    else lines.push(word);
  const rows = lines.flatMap((line) => ['', ...rowsOf(line)]).slice(1);
  const widest = Math.max(...rows.map((row) => row.length));
  return rows.map((row) => ('.'.repeat((widest - row.length) >> 1) + row).padEnd(widest, '.'));
}

/** Its height is that of a letter, and its width the most that a line may take. */
export const text: Kind = {
  size: [65, 5, 1],
  least: [1, 5, 1],
  most: [65, 60, 9],
  grows: [1],
  main: 'white_wool',
  parts: ['letters', 'background'],
  accents: ['background'],
  styles: POSES,
  tidy(design, { size, scale, text: words }, before) {
    const step = { tiny: -2, small: -1, natural: 0, large: 1, huge: 2 }[scale ?? 'natural'];
    const unit = Math.max(1, size?.[1] ? Math.floor(design.body[1] / 5) : before.body[1] / 5 + step);
    const limit = size?.[0] ?? (words || unit * 5 !== before.body[1] ? 65 : design.body[0]);
    design.body = [lettering(design.text ?? '', limit / unit)[0]!.length * unit, unit * 5, design.body[2]];
  },
  draw(canvas, brief) {
    const unit = Math.floor(brief.height / 5);
    const rows = lettering(brief.text, brief.width / unit);
    const background = brief.chosen('background');
    const margin = background ? 1 : 0;
    if (rows[0]!.length * rows.length * unit * unit > 20_000)
      throw new Impossible('That text is too large for any zone.');
    drawPicture(canvas, brief, rows[0]!.length * unit + 2 * margin, rows.length * unit + 2 * margin, (column, row) => {
      if (rows[Math.floor((row - margin) / unit)]?.[Math.floor((column - margin) / unit)] === '#')
        return ['letters', brief.main];
      return background ? ['background', background] : undefined;
    });
  },
};

export const chessboard: Kind = {
  size: [8, 1, 8],
  least: [2, 1, 2],
  most: [64, 1, 64],
  tied: [0, 2],
  locked: true,
  main: 'black_concrete',
  parts: ['floor', 'background', 'rim'],
  accents: ['background', 'rim'],
  tidy({ body }, { scale, size }, before) {
    if (!scale || size?.[0] || before.body[0] % 8) return;
    body[0] = body[2] = Math.max(8, before.body[0] + { tiny: -16, small: -8, natural: 0, large: 8, huge: 16 }[scale]);
  },
  draw(canvas, brief) {
    const { width, depth, main } = brief;
    const square = width % 8 || width !== depth ? 1 : width / 8;
    const light = brief.material('background', /white|quartz/.test(main) ? 'black_concrete' : 'white_concrete');
    for (const [x, y, z] of rectangle(width, depth, 0)) {
      const isDark = (Math.floor(x / square) + Math.floor(z / square)) % 2;
      canvas.brush(isDark ? 'floor' : 'background', isDark ? main : light).at(x, y, z);
    }
    if (brief.chosen('rim'))
      canvas.brush('rim', brief.chosen('rim')!).fill(outlineOf(rectangle(width + 2, depth + 2, 0, -1, -1)));
  },
};

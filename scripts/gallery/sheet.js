// Lays pictures out in rows, each on a patch of grass and with its caption.
import { writeFileSync } from 'node:fs';
import jpeg from 'jpeg-js';
import { FONT } from '#agent/things/kinds/font.js';
import { cellKey } from '#agent/world/cell.js';
import { boundsOf, boxCells } from '#agent/world/pieces.js';
import { render } from './render.js';

const PAPER = [228, 238, 247];
const CAPTION = 18;
/** Each pixel is the mean of this many across and down. */
const SAMPLES = 2;

function onGrass(blocks) {
  const { min, max } = boundsOf(blocks.map(({ at }) => at));
  const taken = new Set(blocks.map(({ at }) => cellKey(at)));
  const ground = boxCells([min[0] - 1, Math.min(-1, min[1]), min[2] - 1], [max[0] + 1, -1, max[2] + 1])
    .filter((at) => !taken.has(cellKey(at)))
    .map((at) => ({ at, material: at[1] === -1 ? 'grass_block' : 'dirt' }));
  return [...ground, ...blocks.filter(({ material }) => material !== 'air')];
}

/** Each picture is `{caption, blocks}`, and may have a `yaw` and a `pitch`. */
export function writeSheet(path, pictures, { columns = 6, side = 260 } = {}) {
  const [width, height] = [columns * side, Math.ceil(pictures.length / columns) * (side + CAPTION)];
  const data = new Uint8Array(width * height * 4).map((_, index) => PAPER[index % 4] ?? 255);
  for (const [index, { caption, blocks, ...view }] of pictures.entries()) {
    const [left, top] = [(index % columns) * side, Math.floor(index / columns) * (side + CAPTION)];
    const size = side * SAMPLES;
    const pixels = render(onGrass(blocks), {
      width: size,
      height: size,
      background: PAPER,
      mostScale: size / 9,
      ...view,
    });
    const sums = new Float32Array(side * side * 3);
    for (let place = 0; place < pixels.length; place++) {
      const [x, y] = [Math.floor(place / 3) % size, Math.floor(place / 3 / size)];
      sums[(Math.floor(y / SAMPLES) * side + Math.floor(x / SAMPLES)) * 3 + (place % 3)] +=
        pixels[place] / SAMPLES ** 2;
    }
    const plot = (x, y, color) => data.set(color, ((top + y) * width + left + x) * 4);
    for (let place = 0; place < side * side; place++)
      plot(place % side, Math.floor(place / side), sums.subarray(place * 3, place * 3 + 3));
    for (let y = 0; y < 10; y++) {
      const row = [...caption.toUpperCase()].map((letter) => (FONT[letter] ?? FONT[' ']).split(' ')[y >> 1]).join('.');
      for (let x = 0; x < Math.min(side, row.length * 2); x++)
        if (row[x >> 1] === '#') plot(x + Math.max(0, side / 2 - row.length), side + y, [40, 48, 60]);
    }
  }
  writeFileSync(path, jpeg.encode({ data, width, height }, 80).data);
}

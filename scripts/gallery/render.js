// Draws blocks in parallel projection, with shadows, and without a browser.
import { ATLAS, facesOf } from './models.js';

const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const minus = (a, b) => a.map((value, axis) => value - b[axis]);
const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];

/** Looks from the south, `yaw` degrees round to the east and `pitch` up, and fits the faces into the picture. */
function cameraFor(faces, yaw, pitch, width, height, mostScale = Infinity) {
  const [a, b] = [yaw, pitch].map((degrees) => (degrees * Math.PI) / 180);
  const toward = [Math.sin(a) * Math.cos(b), Math.sin(b), Math.cos(a) * Math.cos(b)];
  const right = [Math.cos(a), 0, -Math.sin(a)];
  const down = cross(right, toward);
  const [across, up] = [right, down].map((axis) => {
    const places = faces.flatMap(({ corners }) => corners.map((corner) => dot(corner, axis))).sort((p, q) => p - q);
    return { middle: (places[0] + places.at(-1)) / 2, length: places.at(-1) - places[0] + 1 };
  });
  const scale = Math.min(mostScale, width / across.length, height / up.length);
  const project = (point) => [
    (dot(point, right) - across.middle) * scale + width / 2,
    (dot(point, down) - up.middle) * scale + height / 2,
    dot(point, toward),
  ];
  return { toward, project, width, height };
}

/** Calls `plot` for each pixel of a face that is not clear, with its place in the face and its texel. */
function scan({ corners, texture, turns }, { project, width, height }, plot) {
  const [origin, end, foot] = corners.map(project);
  const [u, v] = [minus(end, origin), minus(foot, origin)];
  const area = u[0] * v[1] - u[1] * v[0];
  if (area < 1e-6) return;
  const span = (axis, most) => [
    Math.max(0, Math.floor(origin[axis] + Math.min(0, u[axis]) + Math.min(0, v[axis]))),
    Math.min(most - 1, Math.ceil(origin[axis] + Math.max(0, u[axis]) + Math.max(0, v[axis]))),
  ];
  const [[x0, x1], [y0, y1]] = [span(0, width), span(1, height)];
  for (let y = y0; y <= y1; y++)
    for (let x = x0; x <= x1; x++) {
      const s = ((x + 0.5 - origin[0]) * v[1] - (y + 0.5 - origin[1]) * v[0]) / area;
      const t = ((y + 0.5 - origin[1]) * u[0] - (x + 0.5 - origin[0]) * u[1]) / area;
      if (s <= 0 || s >= 1 || t <= 0 || t >= 1) continue;
      const p = turns === 0 ? s : turns === 1 ? t : turns === 2 ? 1 - s : 1 - t;
      const q = turns === 0 ? t : turns === 1 ? 1 - s : turns === 2 ? 1 - t : s;
      const [column, row] = [(texture.u + p * texture.su) * ATLAS.width, (texture.v + q * texture.sv) * ATLAS.height];
      const texel = (Math.floor(row) * ATLAS.width + Math.floor(column)) * 4;
      if (ATLAS.data[texel + 3] > 20) plot(y * width + x, origin[2] + s * u[2] + t * v[2], texel, s, t);
    }
}

/** The red, green and blue of each pixel, row by row. `blocks` are `{at, material}`. */
export function render(blocks, { width, height, background, mostScale, yaw = 32, pitch = 27 }) {
  const isClear = (material) => +/water|glass|ice/.test(material);
  const faces = blocks
    .toSorted((a, b) => isClear(a.material) - isClear(b.material) || a.at[1] - b.at[1])
    .flatMap(({ at, material }) =>
      facesOf(material).map((face) => ({
        ...face,
        isClear: isClear(material),
        corners: face.corners.map((corner) => corner.map((length, axis) => length + at[axis])),
      })),
    );
  const sun = cameraFor(faces, -28, 48, 900, 900);
  const nearestToSun = new Float32Array(sun.width * sun.height).fill(-Infinity);
  for (const face of faces.filter((own) => !own.isClear))
    scan(face, sun, (pixel, depth) => {
      nearestToSun[pixel] = Math.max(nearestToSun[pixel], depth);
    });

  const eye = cameraFor(faces, yaw, pitch, width, height, mostScale);
  const nearest = new Float32Array(width * height).fill(-Infinity);
  const pixels = new Uint8ClampedArray(width * height * 3).map((_, index) => background[index % 3]);
  for (const face of faces) {
    const [origin, end, foot] = face.corners;
    const normal = cross(minus(foot, origin), minus(end, origin));
    const sunlight = Math.max(0, dot(normal, sun.toward) / Math.hypot(...normal));
    const [first, ...others] = face.corners.map(sun.project);
    const [u, v] = others.map((corner) => minus(corner, first));
    scan(face, eye, (pixel, depth, texel, s, t) => {
      if (depth < nearest[pixel] - 1e-4) return;
      const place = Math.floor(first[1] + s * u[1] + t * v[1]) * sun.width + Math.floor(first[0] + s * u[0] + t * v[0]);
      const isLit = first[2] + s * u[2] + t * v[2] > nearestToSun[place] - 0.15;
      const light = (sunlight ? 0.8 : 0.7) + (isLit ? 0.42 * sunlight : 0);
      const opacity = face.isClear ? ATLAS.data[texel + 3] / 255 : 1;
      for (let channel = 0; channel < 3; channel++)
        pixels[pixel * 3 + channel] +=
          (ATLAS.data[texel + channel] * face.tint[channel] * light - pixels[pixel * 3 + channel]) * opacity;
      nearest[pixel] = depth;
    });
  }
  return pixels;
}

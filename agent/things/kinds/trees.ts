// Trees by species. The seed makes each one its own.
import type { Cell } from '../../world/cell.js';
import type { Material } from '../../world/material.js';
import type { Random } from '../../world/random.js';
import { type Brush, type Canvas, clamp, range } from '../canvas.js';
import { familyOf, logOf } from '../families.js';
import { AUTO, type Brief, type Kind } from '../kind.js';

interface Sapling {
  /** The foot of its trunk. */
  x: number;
  z: number;
  height: number;
  /** Of its crown. */
  radius: number;
  trunk: Brush;
  leaves: Brush;
  random: Random;
}

/** A ragged ellipsoid. Each column of it is whole, and the rim thins out, so that no leaf hangs alone. */
export function drawClump(leaves: Brush, [cx, cy, cz]: Cell, radius: number, thickness: number, random: Random): void {
  const reach = Math.floor(radius);
  for (let dx = -reach; dx <= reach; dx++)
    for (let dz = -reach; dz <= reach; dz++) {
      const left = 1 - (dx * dx + dz * dz) / (radius + 0.45) ** 2;
      if (left <= 0) continue;
      const half = thickness * Math.sqrt(left);
      const [below, above] = [
        half * 0.8 + random.next() * 0.8 - 0.3,
        Math.min(thickness, half + random.next() * 0.8 - 0.2),
      ];
      for (let y = Math.max(cy ? 1 : 0, cy - Math.max(0, Math.floor(below))); y <= cy + Math.max(0, above); y++)
        leaves.under(cx + dx, y, cz + dz);
    }
}

/** A limb whose blocks touch face to face. */
function drawLimb(trunk: Brush, from: Cell, to: Cell): void {
  const at: Cell = [...from];
  const steps = Math.max(...to.map((end, axis) => Math.abs(end - from[axis]!)));
  for (let step = 1; step <= steps; step++)
    for (const axis of [0, 2, 1] as const) {
      at[axis] = from[axis] + Math.round(((to[axis] - from[axis]) * step) / steps);
      trunk.at(...at);
    }
}

function drawTrunk({ x, z, height, trunk, random }: Sapling, top: number): void {
  const girth = height >= 14 ? 1 : 0;
  trunk.box([x, 0, z], [x + girth, top - girth, z + girth]).column(x, z, 0, top);
  if (girth)
    for (const [dx, dz] of [
      [-1, 0],
      [2, 1],
      [1, -1],
      [0, 2],
    ] as const)
      trunk.column(x + dx, z + dz, 0, random.int(0, 1));
}

/** Clumps on limbs around the trunk. `flatness` is a clump's thickness for its radius. */
function broadleaf(tree: Sapling, flatness: number): void {
  const { x, z, height, radius, trunk, leaves, random } = tree;
  const own = radius < 3 ? radius : radius * 0.7;
  const thickness = clamp(Math.round(own * flatness), 1, Math.max(1, Math.floor(height / 4)));
  const top = height - 1 - thickness;
  drawTrunk(tree, top);
  const limbs = radius < 3 ? 0 : random.int(2, 4) + Math.floor(radius / 3);
  const start = random.next() * 2 * Math.PI;
  const clump = Math.max(2, Math.round(radius * 0.4));
  const ends = range(1, limbs).map((limb): Cell => {
    const [angle, reach] = [start + ((limb + random.next() * 0.5) * 2 * Math.PI) / limbs, radius - clump];
    // One can walk under the lowest of them.
    const y = Math.max(Math.min(top, 3 + thickness), top - random.int(0, Math.round(height * 0.25)));
    return [x + Math.round(Math.cos(angle) * reach), y, z + Math.round(Math.sin(angle) * reach)];
  });
  for (const end of ends) drawLimb(trunk, [x, Math.max(2, end[1] - (radius >> 1)), z], end);
  drawClump(leaves, [x, top, z], own, thickness, random);
  drawClump(leaves, [x, height - 1, z], 1, 0, random);
  for (const end of ends) drawClump(leaves, end, clump, clamp(Math.round(clump * flatness), 1, thickness), random);
}

function conifer({ x, z, height, radius, trunk, leaves, random }: Sapling): void {
  const bare = height > 7 ? random.int(2, Math.ceil(height / 5)) : 1;
  trunk.column(x, z, 0, height - 3);
  for (let y = bare; y < height; y++) {
    const share = (height - 1 - y) / (height - 1 - bare);
    const reach = Math.max(y < height - 2 ? 1 : 0, radius * share - ((y - bare) % 2 ? 1.1 : 0)) + random.next() * 0.4;
    for (const dx of range(-radius, radius))
      for (const dz of range(-radius, radius)) if (Math.hypot(dx, dz) <= reach + 0.1) leaves.under(x + dx, y, z + dz);
  }
}

function palm({ x, z, height, radius, trunk, leaves, random }: Sapling): void {
  const top: Cell = [x + random.pick([-1, 1]), height - 2, z];
  trunk.column(x, z, 0, height >> 1).column(top[0], z, height >> 1, top[1] - 1);
  leaves.column(top[0], z, top[1], top[1] + 1);
  for (const [dx, dz] of [
    [1, 0],
    [-1, 0],
    [0, 1],
    [0, -1],
    [1, 1],
    [-1, 1],
    [1, -1],
    [-1, -1],
  ] as const) {
    const reach = Math.max(1, dx && dz ? Math.round(radius * 0.55) : radius - random.int(0, 1));
    const bend: Cell = [top[0] + dx * (reach - 1), top[1] - (dx && dz ? 1 : 0), z + dz * (reach - 1)];
    drawLimb(leaves, top, bend);
    drawLimb(leaves, bend, [top[0] + dx * reach, bend[1] - 1, z + dz * reach]);
  }
  trunk.at(top[0], top[1] - 1, z);
}

function willow(tree: Sapling, canvas: Canvas): void {
  const { x, z, height, radius, leaves, random } = tree;
  broadleaf(tree, 0.7);
  for (const dx of range(-radius, radius))
    for (const dz of range(-radius, radius)) {
      const lowest = range(1, height).find((y) => canvas.partAt([x + dx, y, z + dz]) === 'leaves');
      if (lowest && Math.hypot(dx, dz) > radius * 0.6 && (dx + dz) % 2 === 0)
        leaves.column(x + dx, z + dz, random.int(1, Math.max(1, lowest - 2)), lowest);
    }
}

const NETHER_LEAVES: Record<string, Material> = {
  crimson: 'nether_wart_block',
  warped: 'warped_wart_block',
  bamboo: 'jungle_leaves',
};

/** A wood stands for its leaves, and any other block for itself. */
function leavesOf(material: Material): Material {
  const { wood } = familyOf(material);
  return wood ? (NETHER_LEAVES[wood] ?? `${wood}_leaves`) : material;
}

function drawTree(canvas: Canvas, brief: Brief, [x, height, z]: Cell, radius: number): void {
  const { wood } = familyOf(brief.main);

  // A tree of gold or of pink wool has that for its crown.
  const trunk = canvas.brush('trunk', wood || !brief.chosen('leaves') ? logOf(wood ?? 'oak') : brief.main);
  const tree = {
    x,
    z,
    height,
    radius,
    trunk,
    leaves: canvas.brush('leaves', leavesOf(brief.material('leaves', brief.main))),
    random: brief.random,
  };
  if (brief.style('look') === 'palm') palm(tree);
  else if (brief.style('look') === 'willow') willow(tree, canvas);
  else if (wood === 'spruce') conifer({ ...tree, radius: clamp(Math.round(height / 3.6), 1, radius) });
  else if (wood === 'birch') broadleaf({ ...tree, radius: Math.max(2, Math.round(radius * 0.7)) }, 1.5);
  else broadleaf(tree, /acacia|jungle/.test(wood ?? '') ? 0.35 : wood === 'oak' ? 0.9 : 0.7);
}

const BAUBLES = ['glowstone', 'red_wool', 'sea_lantern', 'gold_block'];

export const tree: Kind = {
  size: [9, 10, 9],
  least: [3, 4, 3],
  most: [33, 48, 33],
  tied: [1, 0, 2],
  locked: true,
  main: 'oak_log',
  parts: ['trunk', 'leaves'],
  accents: ['leaves'],
  counts: { lights: 0 },
  draw(canvas, brief) {
    const { width, height, depth, random } = brief;
    const [x, z, radius] = [width >> 1, depth >> 1, (Math.min(width, depth) - 1) >> 1];
    drawTree(canvas, brief, [x, height, z], radius);
    if (!brief.count('lights')) return;
    for (const y of range(1, height - 2))
      for (const dx of range(-radius, radius))
        for (const dz of range(-radius, radius)) {
          const isOuter = canvas.partAt([x + dx, y, z + dz]) === 'leaves' && !canvas.get([x + dx, y + 1, z + dz]);
          if (isOuter && random.chance(0.3)) canvas.brush('lights', random.pick(BAUBLES)).at(x + dx, y, z + dz);
        }
    if (canvas.get([x, height - 1, z])) canvas.brush('lights', 'glowstone').at(x, height - 1, z);
  },
};

export const forest: Kind = {
  size: [19, 8, 19],
  least: [11, 5, 5],
  most: [65, 16, 65],
  tied: [0, 2],
  grows: [0, 2],
  main: 'oak_log',
  parts: ['trunk', 'leaves'],
  counts: { trees: AUTO },
  draw(canvas, brief) {
    const { width, height, depth, random } = brief;
    const places = (length: number): number[] =>
      range(2, length - 3, 6).map((place) => Math.min(length - 3, place + random.int(0, 2)));
    const sites = places(width).flatMap((_, row) => places(depth).map((z) => [places(width)[row]!, z] as const));
    const chosen = random.shuffled(sites).slice(0, Math.max(1, brief.count('trees', sites.length)));
    for (const [x, z] of chosen)
      drawTree(canvas, brief, [x, Math.max(5, height - random.int(0, 2)), z], height > 7 ? 2.6 : 2);
    canvas.counts.trees = chosen.length;
  },
};

export const bush: Kind = {
  size: [3, 2, 3],
  least: [1, 1, 1],
  most: [11, 6, 11],
  tied: [0, 1, 2],
  locked: true,
  main: 'flowering_azalea_leaves',
  parts: ['leaves'],
  draw(canvas, { width, height, depth, main, random }) {
    const leaves = canvas.brush('leaves', leavesOf(main));
    drawClump(leaves, [width >> 1, 0, depth >> 1], (Math.min(width, depth) - 1) / 2, height - 1, random);
    leaves.column(width >> 1, depth >> 1, 0, height - 1);
  },
};

// Plays a planned route with no server, under the embedded server's rules and a line-of-sight check of its own.
import minecraftData from 'minecraft-data';
import { Vec3 } from 'vec3';
import { shift } from '#agent/world/cell.js';
import { CLASSIC_ZONE } from '#agent/world/classic.js';
import { BlockCatalog } from '#src/minecraft/building/block-catalog.js';
import { isAsPlanned } from '#src/minecraft/building/block-states.js';
import { Route } from '#src/minecraft/building/planning/route.js';
import { judgeClick, judgeMove, judgeReach } from '#src/server/rules.js';
import { Level } from '#src/server/vanilla/level.js';
import { rightClick } from '#src/server/vanilla/placing.js';
import { DIRECTIONS, isFullCube, STEPS, StateList } from '#src/server/vanilla/states.js';

const registry = minecraftData('1.21.4');
export const states = new StateList(registry);
export const catalog = new BlockCatalog(registry);

export function box([x0, y0, z0], [x1, y1, z1]) {
  const cells = [];
  for (let x = x0; x <= x1; x++) for (let y = y0; y <= y1; y++) for (let z = z0; z <= z1; z++) cells.push([x, y, z]);
  return cells;
}

export const without = (cells, others) => {
  const keys = new Set(others.map(String));
  return cells.filter((cell) => !keys.has(`${cell}`));
};
export const made = (cells, material) => cells.map((cell) => [...cell, material]);

const vec = (cell) => new Vec3(...cell);

/** Grass below y = 0, and these blocks. */
export function levelWith(blocks = []) {
  const cells = new Map(blocks.map(([x, y, z, text]) => [`${[x, y, z]}`, states.parse(text).state]));
  const grass = states.named('grass_block');
  const level = new Level(states, {
    get: ({ x, y, z }) => cells.get(`${x},${y},${z}`) ?? (y < 0 ? grass : states.air),
    put: ({ x, y, z }, state) => cells.set(`${x},${y},${z}`, state),
  });
  const infoAt = (cell) => catalog.ofId(level.get(vec(cell)).id);
  return Object.assign(level, { cells, infoAt, blockAt: (cell) => infoAt(cell).material });
}

function click(level, feet, { op, target, face, point, item, sneaks }) {
  const eye = shift(feet.toArray(), [0, 1.62, 0]);
  const ray = shift(point, eye, -1);
  for (let part = 0; part < 100; part++) {
    const cell = shift(eye, ray, part / 100).map(Math.floor);
    if (`${cell}` !== `${target}` && level.get(vec(cell)).boxes.length > 0) return 'hidden';
  }
  const position = vec(target);
  if (op === 'dig') return judgeReach(feet, position) ?? level.set([position, states.air]);
  const outcome = rightClick(level, {
    position,
    face: DIRECTIONS.find((direction) => STEPS[direction].equals(vec(face))),
    cursor: vec(point).minus(position),
    yaw: (Math.atan2(-ray[0], ray[2]) * 180) / Math.PI,
    pitch: (Math.atan2(-ray[1], Math.hypot(ray[0], ray[2])) * 180) / Math.PI,
    isSneaking: sneaks,
    item: item ?? 'white_wool',
  });
  const rule = judgeClick(feet, position, level.get(position) === states.air, outcome, [feet]);
  return rule ?? (outcome.kind === (op === 'use' ? 'toggle' : 'place') ? level.set(...outcome.blocks) : outcome.kind);
}

/**
 * Changes `standing` by `blocks`, where air digs. `faults` lists every broken rule, and `wrong` every cell that ends up
 * otherwise than planned without being given up.
 */
export function simulate({ standing = [], blocks, start = [0, 0, 7], zone = CLASSIC_ZONE, ...options }) {
  const level = levelWith(standing);
  const expected = new Map([...standing, ...blocks].map(([x, y, z, material]) => [`${[x, y, z]}`, material]));
  const changes = blocks.map(([x, y, z, to]) => ({ at: [x, y, z], from: level.blockAt([x, y, z]), to }));
  let feet = vec(shift(start, [0.5, 0, 0.5]));
  const mayOpen = (cell) => /wool|planks/.test(level.blockAt(cell));
  const world = { zone, catalog, infoAt: level.infoAt };
  const route = new Route({ world, feet: feet.toArray(), changes, mayOpen, ...options });

  const faults = [];
  const clicks = [];
  let ticks = 0;
  for (const tick of route.ticks()) {
    if (++ticks > 1000 + 200 * blocks.length) throw new Error('The route does not end');
    const next = vec(tick.feet);
    const { x, y, z } = next.minus(feet);
    if (Math.hypot(x, z) > 1.081 || Math.abs(y) > 0.376) faults.push(`flew too fast at ${next}`);
    if (judgeMove(feet, next, (position) => isFullCube(level.get(position)))) faults.push(`flew through ${next}`);
    feet = next;
    if (!tick.click) continue;
    clicks.push(tick.click);
    const fault = zone.contains(tick.click.at) ? click(level, feet, tick.click) : 'outside the zone';
    if (fault) faults.push(`${tick.click.op} ${tick.click.to} at ${tick.click.at}: ${fault}`);
  }

  const givenUp = new Set(route.failures.map(({ at }) => `${at}`));
  const wrong = [...new Set([...expected.keys(), ...level.cells.keys()])].flatMap((key) => {
    const cell = key.split(',').map(Number);
    const [actual, wanted] = [level.blockAt(cell), expected.get(key) ?? (cell[1] < 0 ? 'grass_block' : 'air')];
    return givenUp.has(key) || isAsPlanned(actual, wanted) ? [] : `${key} is ${actual}, not ${wanted}`;
  });
  const supports = clicks.filter(({ op, isTemporary }) => op === 'place' && isTemporary).length;
  return { faults, wrong, failures: route.failures, clicks, supports, ticks, level };
}

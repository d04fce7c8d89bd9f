// Runs programs that are written as text: `#stone` and `#5` are mentions, and `@tower` or `@tower2` a group of the scene.
import { readJson } from '#agent/input/text-file.js';
import { Lexicon } from '#agent/lexicon/lexicon.js';
import { VERBS, withTerm } from '#agent/program/language.js';
import { runProgram } from '#agent/program/run.js';
import { sceneOf } from '#agent/program/scene.js';
import { catalogue } from '#agent/things/catalogue.js';
import { Grid } from '#agent/world/grid.js';
import { boundsOf, boxCells } from '#agent/world/pieces.js';
import { Zone } from '#agent/world/zone.js';
import { packagePath } from '#src/package-path.js';

export const lexicon = new Lexicon(readJson(packagePath('models/words.json')), catalogue);

export const box = (from, to, material) => boxCells(from, to).map((cell) => [...cell, material]);

export const worldOf = (blocks = [], more = {}) => ({
  grid: new Grid(blocks, new Zone([33, 32, 33], more.ground)),
  ...{ isOpen: true, builds: [], things: [], stands: [0, 0, 14] },
  ...more,
});

/** The account and the grid after the program, with its `actions`, and the `world` that the next turn would see. */
export function run(world, text, saved) {
  const scene = sceneOf(world);
  const tokens = [];
  const steps = [];
  for (const word of text.split(' ')) {
    const [, noun, nth = 1] = /^@([a-z]+)(\d)?$/.exec(word) ?? [];
    const line = noun && scene.groups.indexOf(scene.groups.filter((group) => group.noun === noun)[nth - 1]);
    if (line === -1) throw new Error(`The scene has no ${word}, only ${scene.groups.map((group) => group.noun)}`);
    const mention =
      word[0] === '#' && tokens.push(lexicon.read(word.slice(1).replaceAll('+', ' '), Object.keys(saved ?? {}))[0]) - 1;
    if (VERBS.includes(word)) steps.push([]);
    steps.push(withTerm(steps.pop(), noun ? { line } : mention === false ? word : { mention }));
  }
  const result = runProgram({ scene, lines: scene.groups, tokens, saved }, steps);
  if (!result) return undefined;
  const actions = world.grid.changeTo(result.grid);
  const { grid, things, moved } = result;
  return { ...result, actions, world: { ...world, grid, things, builds: [{ actions, moved }, ...world.builds] } };
}

/** "15 from 0,0,0 to 4,2,0", of the cells that were placed, or removed. */
export function extent({ actions }, op = 'place') {
  const cells = actions.filter((action) => action.op === op).map(({ at }) => at);
  return cells.length ? `${cells.length} from ${boundsOf(cells).min} to ${boundsOf(cells).max}` : 'none';
}

// The beam tries programs that no lesson has, so the interpreter must take anything that the grammar allows.
import test from 'ava';
import { KEYS, VERBS } from '#agent/program/language.js';
import { runProgram } from '#agent/program/run.js';
import { sceneOf } from '#agent/program/scene.js';
import { Random } from '#agent/world/random.js';
import { madeWorld } from '#src/lab/curriculum/programs/worlds.js';
import { lexicon } from '../../programs.js';

const tokens = lexicon.read('red stone , oak door , water , house with roof windows fence 3 0 minus 2 7 "hi"');
const CLAUSE_KEYS = [...KEYS.keys()].filter((key) => !VERBS.includes(key));

function anyStep(random, scene) {
  const clause = (key) => {
    const allowed = [...KEYS.get(key)];
    const values = Array.from({ length: allowed.length ? random.pick([1, 1, 1, 2, 3]) : 0 }, (_, index) => {
      const pointers = allowed.filter((value) => value === 'line' || value === 'mention');
      const value = random.pick(!index && pointers.length && random.chance(0.6) ? pointers : allowed);
      if (value === 'line') return { line: random.int(0, scene.groups.length) };
      return value === 'mention' ? { mention: random.int(0, tokens.length - 1) } : value;
    });
    return { key, values };
  };
  const keys = Array.from({ length: random.int(0, 3) }, () =>
    random.pick(random.chance(0.3) ? ['of', 'pattern'] : CLAUSE_KEYS),
  );
  return [random.pick([...VERBS, 'make', 'make']), ...keys].map(clause);
}

test('any program gives a plan, a refusal in words, or nothing', (t) => {
  const random = new Random(1);
  let plans = 0;
  for (let worlds = 0; worlds < 12; worlds++) {
    const scene = sceneOf({ ...madeWorld(random, worlds % 4 > 0), builds: [] });
    for (let programs = 0; programs < 300; programs++) {
      const steps = Array.from({ length: random.pick([1, 1, 2]) }, () => anyStep(random, scene));
      const result = runProgram({ scene, lines: scene.groups, tokens }, steps);
      if (!result) continue;
      const actions = scene.grid.changeTo(result.grid);
      const said = [result.problem ?? result.words, ...new Set(actions.map(({ block }) => block))].join(' ');
      t.notRegex(said, /undefined|NaN|Infinity/, JSON.stringify(steps));
      plans += Number(actions.length > 0);
    }
  }
  t.true(plans > 100);
});

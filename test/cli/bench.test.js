import test from 'ava';
import { seatsOf } from '#src/game/classroom.js';
import { askmason } from '../askmason.js';

test.serial('bench decide times the ensemble beside ten T5-small', async (t) => {
  const { stdout, status } = await askmason([
    'bench',
    'decide',
    '--sets',
    'everyday',
    '--turns',
    '1',
    '--baseline-turns',
    '1',
  ]);
  for (const row of ['Median', 'A full zone', 'T5-small.* times ours']) t.regex(stdout, new RegExp(row));
  t.is(status, 0);
});

test.serial('in a classroom, each zone gets what its own architect says', async (t) => {
  const { stdout } = await askmason(['bench', 'classroom', '--zones', '2', '--turns', '10']);
  t.regex(stdout, /as ordered.*\| 2 of 2 .*\n.*wrong zone +\| 0 .*\n\| Disconnects +\| 0 .*\n.*would refuse +\| 0 /);
});

test('zones lie in a square, with a numbered bot in each', (t) => {
  t.deepEqual(seatsOf({ username: 'Mason', origin: [0, 5, 0] }, 3).map(Object.values), [
    ['Mason1', [0, 5, 0]],
    ['Mason2', [48, 5, 0]],
    ['Mason3', [0, 5, 48]],
  ]);
  const wide = seatsOf({ username: 'Mason', origin: [0, 5, 0] }, 4, [33, 32, 15]);
  t.deepEqual(wide.at(-1).origin, [70, 5, 52]);
});

// The shipped members, on the lines that the README and the docs give.
import test from 'ava';
import { openShippedMind } from '#src/runners/open-mind.js';

const mind = await openShippedMind({});
test.after.always(() => mind.close());

const decide = (text) =>
  mind.decide({
    version: 2,
    ground: 'grass_block',
    stands: [0, 0, 14],
    blocks: [],
    dialog: [{ role: 'architect', text }],
  });
const placedBy = ({ actions }) => actions.filter(({ op }) => op === 'place').map(({ block }) => block);

test('a material and a size are built as said', async (t) => {
  const wall = await decide('Make a stone wall 5 long and 3 high');
  t.is(wall.decision, 'build');
  t.deepEqual(placedBy(wall), Array(15).fill('stone'));
  t.deepEqual(placedBy(await decide('a light blue concrete pillar 20 high')), Array(20).fill('light_blue_concrete'));
});

test("the README's first instruction builds a cottage, and a bare house is offered", async (t) => {
  const cottage = await decide('build me a small oak cottage');
  t.is(cottage.decision, 'build');
  t.true(placedBy(cottage).some((block) => block.includes('_door')));
  t.like(await decide('build me a house'), { decision: 'ask', aspect: 'confirm' });
});

test('what is not there, or is no building, changes nothing', async (t) => {
  for (const text of ['destroy the tower', 'kill that pig', 'nice weather today'])
    t.not((await decide(text)).decision, 'build', text);
});

test('a refusal does not contradict itself, and what is not seen is named in good English', async (t) => {
  for (const text of ['destroy all chickens', 'dig until you find copper'])
    t.notRegex((await decide(text)).reply, /only place and remove/, text);
  t.is((await decide('what color is this wall?')).reply, 'I do not see the wall.');
  t.is((await decide('how many windows does that house have?')).reply, 'I do not see the house.');
});

test('more things than fit are offered at a number that does, and trees that are to be chopped are not built', async (t) => {
  t.like(await decide('build 15 huts'), { aspect: 'confirm' });
  t.deepEqual(placedBy(await decide('chop down some trees so i can get some wood')), []);
});

test('a circle is round', async (t) => {
  const { actions } = await decide('a red circle with radius 4 in the middle');
  const distances = actions.map(({ at: [x, , z] }) => Math.hypot(x, z));
  t.true(actions.length > 20 && distances.every((distance) => distance > 3 && distance < 4.6));
});

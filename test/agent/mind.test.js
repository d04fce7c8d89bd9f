// The shipped ensemble, through the whole decision.
import { join } from 'node:path';
import test from 'ava';
import fc from 'fast-check';
import { CELL_COUNT, CLASSIC_ZONE } from '#agent/world/classic.js';
import { Grid } from '#agent/world/grid.js';
import { parseListing } from '#agent/world/grid-text.js';
import { openShippedMind } from '#src/runners/open-mind.js';
import { folderWith } from '../askmason.js';
import { anyGrid } from '../grids.js';
import { architect, BLUE_BLOCK, builder, built, place, RED_ON_BLUE, remove, tower, turnOf } from '../turns.js';

const mind = await openShippedMind({});

/** Says each line, and keeps Mason's questions and replies in the dialog. */
async function talk(blocks, ...lines) {
  const turn = turnOf(blocks);
  const decisions = [];
  for (const text of lines) {
    turn.dialog.push(architect(text));
    decisions.push(await mind.decide(turn));
    const said = decisions.at(-1).question ?? decisions.at(-1).reply;
    if (said) turn.dialog.push(builder(said));
  }
  return decisions;
}

test('a clear instruction is built', async (t) => {
  t.like(await mind.decide(turnOf(BLUE_BLOCK, 'put three red blocks on top of the blue block')), {
    decision: 'build',
    actions: RED_ON_BLUE,
    question: null,
    aspect: null,
  });
});

test('what is missing is asked for, one thing at a time, and then built', async (t) => {
  const [first] = await talk(BLUE_BLOCK, 'put some blocks on the blue one');
  const answers = first.aspect === 'color' ? ['red', '3'] : ['3', 'red'];
  const [, second, third] = await talk(BLUE_BLOCK, 'put some blocks on the blue one', ...answers);
  t.deepEqual([first.aspect, second.aspect].sort(), ['color', 'count']);
  t.like(third, { decision: 'build', actions: RED_ON_BLUE });
});

test('a question about two like things names them', async (t) => {
  const [question, answer] = await talk(
    [...tower(-2, 0, 2), ...tower(2, 0, 2)],
    'remove the red tower',
    'the left one',
  );
  t.like(question, { decision: 'ask', aspect: 'referent' });
  t.regex(question.question, /red tower.*west one or the east one/i);
  t.like(answer, { decision: 'build', actions: [remove(-2, 1, 0), remove(-2, 0, 0)] });
});

test('a colour that is not there, or not one of the six, is said to be so', async (t) => {
  t.regex((await talk(tower(0, 0, 3), 'remove the green tower'))[0].question, /green/);
  t.regex(
    (await talk(BLUE_BLOCK, 'put a pink block on the blue one'))[0].question,
    /red, orange, yellow, green, blue and purple/,
  );
});

test("left is the architect's left", async (t) => {
  t.deepEqual(
    (await mind.decide({ ...turnOf(BLUE_BLOCK, 'put a red block to the left of the blue block'), facing: 'east' }))
      .actions,
    [place(0, 0, -1)],
  );
});

test('"you choose" is built, with a note on the choice', async (t) => {
  const [, chosen] = await talk(BLUE_BLOCK, 'put two blocks on top of the blue block', 'you choose');
  t.deepEqual(
    chosen.actions.map(({ at }) => at),
    [
      [0, 1, 0],
      [0, 2, 0],
    ],
  );
  t.regex(chosen.note, /^I chose to put a tower of 2/);
});

test('a new instruction, or "never mind", drops the pending one', async (t) => {
  t.deepEqual(
    (await talk(BLUE_BLOCK, 'put some red blocks on the blue one', 'build a green block in the northeast corner'))[1]
      .actions,
    [place(5, 0, -5, 'green')],
  );
  t.like((await talk(BLUE_BLOCK, 'put some red blocks on the blue one', 'never mind'))[1], {
    decision: 'reply',
    actions: [],
  });
});

test('a question in return builds nothing, and an order that stands alone is read alone', async (t) => {
  const offer = builder('Shall I put a tower of 3 red blocks on top of the blue block?', { proposal: RED_ON_BLUE });
  const after = (text) => mind.decide(turnOf(BLUE_BLOCK, 'put three red blocks on the blue block', offer, text));
  t.like(await after('how many blocks are there'), { decision: 'reply', reply: 'I see 1 blue block.' });
  t.like(await after('remove the blue block'), { decision: 'build', actions: [remove(0, 0, 0, 'blue')] });
});

test('"make it red" answers the question, and recolours nothing', async (t) => {
  t.like((await talk(BLUE_BLOCK, 'put a tower on the blue block', 'make it red'))[1], {
    decision: 'ask',
    aspect: 'count',
  });
});

test('orange blocks are not taken for yellow ones without a question', async (t) => {
  const [{ question }] = await talk(tower(0, 0, 3, 'orange'), 'Destroy all yellow blocks.');
  t.regex(question, /yellow/);
});

test('after two questions without progress it gives an example, which works', async (t) => {
  const [first, second, third] = await talk(BLUE_BLOCK, 'put some red blocks on the blue one', 'hmm', 'i dont know');
  t.not(first.question, second.question);
  const example = /"(.+)"/.exec(third.reply)[1];
  t.like((await talk(BLUE_BLOCK, 'put some red blocks on the blue one', 'hmm', 'i dont know', example))[3], {
    decision: 'build',
    actions: RED_ON_BLUE,
  });
});

test('"yes" builds the proposal, and works it out again when it is missing', async (t) => {
  const said = 'put three red blocks on top of the blue block';
  const offer = builder('Shall I put a tower of 3 red blocks on top of the blue block?');
  t.like(await mind.decide(turnOf(BLUE_BLOCK, said, offer, 'yes')), {
    decision: 'build',
    actions: RED_ON_BLUE,
    confidence: 1,
  });
  t.deepEqual(
    (await mind.decide(turnOf(BLUE_BLOCK, said, { ...offer, proposal: [place(0, 0, 0), place(1, 0, 0)] }, 'yep')))
      .actions,
    [place(1, 0, 0)],
  );
});

test('"undo that" takes the last build back', async (t) => {
  t.deepEqual((await mind.decide(turnOf(tower(0, 0, 1), 'a red block', built(place(0, 0, 0)), 'undo that'))).actions, [
    remove(0, 0, 0),
  ]);
});

test('small talk, a preview and a house change nothing', async (t) => {
  for (const text of ['hello!', 'this will look like a table', 'build me a house'])
    t.like((await talk(BLUE_BLOCK, text))[0], { decision: 'reply', actions: [] }, text);
});

test('words that it does not know, and a lone "yes", change nothing', async (t) => {
  for (const text of ['qwfp zxcv', '把红色方块放在蓝色上', '???', 'yes'])
    t.like((await talk(BLUE_BLOCK, text))[0], { decision: 'reply', actions: [] }, text);
});

test('what would not fit in the zone gets a question', async (t) => {
  t.regex((await talk(BLUE_BLOCK, 'put 20 red blocks on the blue block'))[0].question, /11 wide and 9 high/);
});

test('another bank gives another question', async (t) => {
  const questionBank = join(folderWith(t, { 'bank.txt': 'Which colour, pray tell?\nWhere, then?\n' }), 'bank.txt');
  const own = await openShippedMind({ questionBank });
  const turn = turnOf(BLUE_BLOCK, 'put two blocks on top of the blue block');
  t.is((await own.decide(turn)).question, 'Which colour, pray tell?');
  t.not((await mind.decide(turn)).question, 'Which colour, pray tell?');
});

test('an explanation holds the plans, the measures and what was read', async (t) => {
  const { plans, actions, measures, input } = await mind.decide(turnOf(BLUE_BLOCK, 'put 3 red on the blue'), {
    explain: true,
  });
  t.deepEqual(plans[0].actions, actions);
  t.true(Object.values(measures).every(Number.isFinite));
  t.deepEqual(parseListing(input.listing).blocks(), BLUE_BLOCK);
  t.is(input.words, '<latest> put 3 red on the blue');
});

test('every plan is possible, on any grid up to a full zone', async (t) => {
  const full = new Grid(Array.from({ length: CELL_COUNT }, (_, index) => [...CLASSIC_ZONE.cellAt(index), 'red']));
  const texts = fc.constantFrom(
    'move the red blocks 3 east',
    'fill the floor with blue',
    'remove the top block',
    'copy it on top',
    'zzz 💥',
  );
  const isPossible = async (grid, text) => {
    const now = grid.clone();
    for (const { op, at, block: color } of (await mind.decide(turnOf(grid.blocks(), text))).actions) {
      if (op === 'place' ? !now.isFree(at) : now.get(at) !== color) return false;
      now.set(at, op === 'place' ? color : undefined);
    }
    return true;
  };
  await t.notThrowsAsync(
    fc.assert(fc.asyncProperty(anyGrid(), texts, isPossible), {
      numRuns: 15,
      seed: 1,
      examples: [
        [full, 'remove the top layer'],
        [full, 'add a blue block'],
      ],
    }),
  );
});

import { readFileSync } from 'node:fs';
import test from 'ava';
import { situationOf } from '#agent/dialog/situation.js';
import { gridOf } from '#agent/dialog/turn.js';
import { catalogue } from '#agent/things/catalogue.js';
import { Zone } from '#agent/world/zone.js';
import { recordedGames } from '#src/journal/recorded-turns.js';
import { writeSchematic } from '#src/minecraft/building/schematics/write.js';
import { askmason, jsonLines } from '../askmason.js';
import { SCRIPTED } from '../cli/running-command.js';
import { decide } from './scripted-agent.js';
import { shareWorld } from './world.js';

const SIZE = [33, 32, 33];
shareWorld(test, { size: SIZE, place: 'commands', isOperator: true });

function box([x0, y0, z0], [x1, y1, z1], block) {
  const blocks = [];
  for (let x = x0; x <= x1; x++)
    for (let y = y0; y <= y1; y++) for (let z = z0; z <= z1; z++) blocks.push([x, y, z, block]);
  return blocks;
}

/** Has the next turn decided as this thing from the catalogue. */
function nextBuilds({ agent }, word, corner) {
  const scripted = agent.decide;
  const design = catalogue.design(word, {}, { room: SIZE, hasGround: true, seed: 1 });
  const thing = { ...design, id: 1, corner, facing: 'south' };
  agent.decide = async (turn) => {
    agent.decide = scripted;
    const after = gridOf(turn);
    for (const { at, material } of catalogue.blocksOf(thing)) after.set(at, material);
    const actions = gridOf(turn).changeTo(after);
    return { ...decide(turn), decision: 'build', actions, line: { role: 'builder', things: [thing] } };
  };
  return thing;
}

test.serial(
  'a house on a slope with grass, a tree and a chest is asked about once, and undo leaves all as it was',
  async (t) => {
    const { world } = t.context;
    await world.setBlocks([
      ...box([0, 0, -8], [8, 0, 8], 'dirt'),
      ...box([0, 1, -8], [2, 1, 8], 'grass_block'),
      ...box([3, 1, -8], [8, 1, 8], 'dirt'),
      ...box([3, 2, -8], [8, 2, 8], 'grass_block'),
      ...box([-3, 0, -3], [-1, 0, 3], 'short_grass'),
      [1, 2, 0, 'poppy'],
      ...box([-6, 3, -5], [-2, 4, -1], 'birch_leaves[distance=1,persistent=false]'),
      ...box([-4, 0, -3], [-4, 3, -3], 'birch_log'),
      [-3, 0, 1, 'chest[facing=east]'],
    ]);
    const before = await world.blocks();
    const thing = nextBuilds(world, 'house', [-4, 1, -4]);
    const question = await world.tell('build me a house');
    t.log(question);
    t.regex(
      question,
      /^That would change \d+ blocks that are not mine: .*\d+ grass blocks.*Shall I go ahead\? Say yes or no\.$/,
    );
    t.regex(question, /birch leaves/);
    t.deepEqual(await world.blocks(), before);

    t.log(await world.tell('yes'));
    const built = await world.blocks();
    t.true(built.some((block) => block.startsWith('-3,0,1,chest')));
    t.true(built.some((block) => /_door\[/.test(block)));
    t.true(
      built.some((block) => /^-2,0,0,(?!short_grass)/.test(block)),
      'a foundation',
    );
    await world.tell('hello');
    t.deepEqual(situationOf(world.agent.turns.at(-1).dialog).things, [thing]);

    t.regex(await world.tell('undo'), /^Undo: /);
    t.deepEqual(await world.blocks(), before);
    await world.tell('hello');
    t.deepEqual(situationOf(world.agent.turns.at(-1).dialog).things, []);
    t.regex(await world.tell('redo'), /^Redo: /);
    t.deepEqual(await world.blocks(), built);
  },
);

test.serial('a yes holds for the whole of one structure, and for no other; a no changes nothing', async (t) => {
  const { world } = t.context;
  await world.setBlocks([...box([0, 0, 0], [4, 1, 0], 'bricks'), [0, 0, 4, 'bricks']]);
  const asked = 'That would change 1 block that is not mine: 1 bricks. Shall I go ahead? Say yes or no.';
  t.is(await world.tell('box 0,0,0 of glass'), asked);
  t.is(await world.tell('no'), 'Left as it is.');
  t.is(await world.tell('box 0,1,0 of glass'), asked);
  t.is(await world.tell('ok'), 'Replaced 1 brick block with glass.');
  t.is(await world.tell('box 4,1,0 air'), 'Removed 1 brick block.');
  t.is(await world.tell('box 0,1,0 of oak_planks'), 'Replaced 1 glass block with oak planks.');
  t.is(await world.tell('box 0,0,4 air'), asked);
  await world.tell('no, something else');
  t.true((await world.blocks()).includes('0,0,4,bricks'));
});

test.serial('an offer says whose blocks it would change, so that one yes does for both', async (t) => {
  const { world } = t.context;
  const scripted = world.agent.decide;
  t.teardown(() => Object.assign(world.agent, { decide: scripted }));
  const dig = (x) => [{ op: 'remove', at: [x, -1, 0], block: 'grass_block' }];
  const next = (decision) => {
    world.agent.decide = async (turn) => ({ ...decide(turn), ...decision });
  };
  const digs = 'That would change 1 block that is not mine: 1 grass block.';
  for (const [offered, built, reply] of [
    [0, 0, 'Removed 1 grass block.'],
    [5, 6, `${digs} Shall I go ahead? Say yes or no.`],
  ]) {
    next({ decision: 'ask', aspect: 'confirm', question: 'A hole?', actions: dig(offered) });
    t.is(await world.tell('dig'), `A hole? ${digs}`);
    next({ decision: 'build', actions: dig(built) });
    t.is(await world.tell('yes'), reply);
  }
  t.deepEqual(await world.blocks(), ['0,-1,0,air']);
});

test.serial('a late correction amends a build here too, and any other line waits for the build to stand', async (t) => {
  const { world } = t.context;
  world.game.say({ text: 'box -10,0,-10 10,8,10 of stone_bricks' });
  await world.until(({ activity }) => activity === 'building');
  t.is(await world.tell('make that 1'), 'Placed 441 stone brick blocks.');
  t.is((await world.blocks()).length, 441);
  t.is(world.replies.length, 1);
  world.game.say({ text: 'box -10,1,-10 10,8,10 of glass' });
  await world.until(({ activity }) => activity === 'building');
  t.is(await world.tell('a box 0,9,0 of bricks on top'), 'Placed 1 brick block.');
  t.is(world.agent.turns.at(-1).blocks.length, 9 * 441);
});

test.serial('clear takes only its own blocks, and a block that undo gave back is not its own', async (t) => {
  const { world } = t.context;
  await world.setBlocks([[0, 0, 0, 'bricks']]);
  await world.tell('box 0,0,0 of glass');
  await world.tell('yes', 'undo');
  t.is(await world.tell('clear'), "I have built nothing here, and leave other people's blocks alone.");
  await world.tell('box 2,0,0 3,0,0 of oak_planks');
  t.is(await world.tell('clear'), 'Remove the 2 blocks that I have placed in the zone? Say yes or no.');
  await world.tell('yes');
  t.deepEqual(await world.blocks(), ['0,0,0,bricks']);
});

test.serial('its own flowers count as blocks, while wild ones, and ground that it has put back, do not', async (t) => {
  const { world } = t.context;
  await world.setBlocks([[1, 0, 0, 'dandelion']]);
  t.is(await world.tell('box 1,0,0 of poppy'), 'Placed 1 poppy block.');
  t.is(await world.tell('box 1,0,0 air'), 'Removed 1 poppy block.');
  await world.tell('box 3,-1,0 air');
  await world.tell('yes', 'box 3,-1,0 of grass_block');
  t.is(await world.tell('clear'), 'The zone is empty already.');
});

test.serial('it says plainly what it will not do', async (t) => {
  const { world } = t.context;
  await world.setBlocks([[0, 0, 0, 'chest']]);
  const before = await world.blocks();
  const refusals = {
    'box 0,0,0 air': /I never touch the chest there/,
    'box 3,0,0 of tnt': /I never place tnt\./,
    'box 3,4,0 of sand': /the sand would fall\./,
    'box 3,0,0 of water': /the water would flow out\./,
  };
  for (const [line, refusal] of Object.entries(refusals)) t.regex(await world.tell(line), refusal);
  t.deepEqual(await world.blocks(), before);
});

test.serial(
  'an upload is kept and loaded with its states; one that is too large names the size that it needs',
  async (t) => {
    const { world } = t.context;
    const stairs = 'oak_stairs[facing=east,half=top]';
    const barn = writeSchematic([[1, 0, 0, stairs]], new Zone([3, 3, 3]));
    t.is(await world.game.upload('../My Big_Barn.SCHEM', barn), 'my big barn');
    t.is(await world.tell(), 'Placed 1 oak stair block.');
    t.regex((await world.blocks())[0], /^1,0,0,oak_stairs\[facing=east,half=top/);
    t.is(await world.game.upload('my big barn.schem', barn), 'my big barn');
    t.is(await world.tell(), 'The zone holds that build already.');

    const empty = writeSchematic([], new Zone([3, 3, 3]));
    t.is(await world.game.upload('my big barn.schem', empty), 'my big barn 2');
    t.regex(await world.tell(), /^That file holds no block that I can build with/);
    const wide = writeSchematic(box([-20, 0, 0], [20, 0, 0], 'stone'), new Zone([41, 1, 1]));
    await t.throwsAsync(world.game.upload('wide.schem', wide), { message: /It needs --size 41x32x33\.$/ });
    await t.throwsAsync(world.game.upload('notes.schem', Buffer.from('hello')), { message: /^That file is damaged/ });
    t.deepEqual(world.game.state().saved.sort(), ['my big barn', 'my big barn 2']);
    t.is((await world.blocks()).length, 1);
  },
);

test.serial('the agent gets a saved build when its name is said, and replay gets each turn back whole', async (t) => {
  const { world } = t.context;
  const { agent, game } = world;
  agent.options.length = 0;
  await world.tell('box -12,0,-12 12,7,12 of stone_bricks');
  t.is(game.state().blocks.length, 5000);
  await world.tell('hello', 'save Plinth');
  game.say({ text: 'box 0,8,0 of oak_log[axis=x]', facing: 'east', stands: [-20, 0, 0], at: [0, 8, 0] });
  await world.tell();
  const length = () => readFileSync(game.journal.file).length;
  await world.tell('another plinth');
  const before = length();
  await world.tell('and a Plinth');
  t.true(length() - before < 1000);
  t.deepEqual(
    agent.options.map(({ saved }) => saved?.plinth.length),
    [undefined, undefined, undefined, 5000, 5000],
  );

  const [{ turns }] = recordedGames(readFileSync(game.journal.file, 'utf8'), 'game');
  t.deepEqual(
    turns.map(({ turn }) => turn),
    agent.turns,
  );
  t.deepEqual(
    turns.map(({ saved }) => saved),
    agent.options.map(({ saved }) => saved),
  );
  t.like(turns[2].turn, { version: 2, zone: SIZE, ground: 'grass_block', stands: [-20, 0, 0], facing: 'east' });
  const log = [{ op: 'place', at: [0, 8, 0], block: 'oak_log[axis=x]' }];
  t.deepEqual(turns[2].built, log);
  const { stdout } = await askmason(['replay', game.journal.file, ...SCRIPTED, '--agent-version', '2', '--json']);
  t.like(jsonLines(stdout)[2], { version: 2, decision: 'build', actions: log });
});

test.serial('a saved well comes back into the ground, and not on top of it', async (t) => {
  const { world } = t.context;
  nextBuilds(world, 'well', [0, 0, 0]);
  await world.tell('a well');
  await world.tell('yes');
  const built = await world.blocks();
  t.true(
    built.some((block) => /^\d,-\d,\d,water/.test(block)),
    world.replies.join(' '),
  );
  for (const line of ['save shaft', 'undo', 'load shaft', 'yes']) await world.tell(line);
  t.deepEqual(await world.blocks(), built);
});

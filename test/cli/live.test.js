import test from 'ava';
import { Vec3 } from 'vec3';
import { playLive } from '#src/cli/live.js';
import { decide } from '../game/scripted-agent.js';
import { eventually, joinAs, temporaryHome } from '../game/world.js';

temporaryHome();

test.serial('an onlooker hears the recorded lines, sees Mason build, and then sees the recorded grid', async (t) => {
  const lines = ['/op me', 'clear', 'box 0,0,0 red'].map((text) => ({ role: 'architect', text }));
  const built = { role: 'builder', actions: [{ op: 'place', at: [3, 0, 3], block: 'blue' }] };
  const second = [...lines, built, { role: 'architect', text: 'box 3,1,3' }];
  const turns = [
    { blocks: [], facing: 'east', dialog: lines },
    { blocks: [[3, 0, 3, 'blue']], dialog: second },
    { blocks: [[3, 0, 3, 'blue']], dialog: [...second, { role: 'architect', text: 'hello' }] },
  ];
  const printed = [];
  console.error = (line) => printed.push(line);

  // The replay stands still while the agent decides, which is the onlooker's moment to look.
  let onlooker;
  const sees = (x, z, name) =>
    eventually(onlooker.bot, 'blockUpdate', () => onlooker.bot.blockAt(new Vec3(x, 5, z)).name === name);
  const moments = [
    async () => {
      const [, host, port] = /join (\S+):(\d+)/.exec(printed[0]);
      onlooker = await joinAs('Onlooker', { host, port: Number(port) });
      t.teardown(onlooker.close);
    },
    () => sees(0, 0, 'red_wool'),
    () => Promise.all([sees(0, 0, 'air'), sees(3, 3, 'blue_wool'), onlooker.hears(/Which colour/)]),
  ];
  const given = [];
  const agent = {
    async decide(turn) {
      await moments[given.push(turn) - 1]();
      return decide(turn);
    },
  };
  const decisions = [];
  await playLive([{ name: 'game', turns }], agent, { pagePort: '0' }, (_game, _index, step) =>
    decisions.push(step.decision),
  );

  t.deepEqual(printed.slice(1), []);
  t.deepEqual(given, turns);
  t.like(decisions, [{ decision: 'build' }, { decision: 'ask' }, { decision: 'reply' }]);
  t.deepEqual(onlooker.heard.filter((line) => line.startsWith('<')).slice(0, 6), [
    '<Architect> op me',
    '<Architect> clear',
    '<Architect> box 0,0,0 red',
    '<Mason> @Architect Placed 1 red block.',
    '<Architect> box 3,1,3',
    '<Mason> @Architect Which colour?',
  ]);
});

test.serial('open and classic games are acted out together, and each ends with its last recorded move', async (t) => {
  const gameOf = (name, world, text, block) => {
    const gold = { decision: 'build', actions: [{ op: 'place', at: [-2, 0, 0], block }] };
    return { name, turns: [{ ...world, blocks: [[1, 0, 1, block]], dialog: [{ role: 'architect', text }], gold }] };
  };
  const games = [
    gameOf('open', { version: 2, zone: [17, 4, 5], ground: 'grass_block' }, 'box 8,0,0 of bricks', 'glass'),
    gameOf('classic', {}, 'box 0,0,5 red', 'blue'),
    gameOf('last', {}, 'hello', 'blue'),
  ];
  const printed = [];
  console.error = (line) => printed.push(line);
  let onlooker;
  const seen = [];
  const agent = {
    async decide(turn) {
      if (!onlooker) {
        const [, host, port] = /join (\S+):(\d+)/.exec(printed[0]);
        onlooker = await joinAs('Onlooker', { host, port: Number(port) });
        t.teardown(onlooker.close);
        const isInSight = (x) => onlooker.bot.blockAt(new Vec3(x, 5, 0));
        await eventually(onlooker.bot, 'chunkColumnLoad', () => [-2, 8].every(isInSight));
        onlooker.bot.on('blockUpdate', (_, { position: { x, z }, name }) => seen.push(`${x},${z},${name}`));
      }
      if (turn.dialog[0].text === 'hello')
        await eventually(onlooker.bot, 'blockUpdate', () => seen.includes('-2,0,blue_wool'));
      return decide(turn);
    },
  };
  await playLive(games, agent, { pagePort: '0' }, () => {});
  const expected = ['1,1,glass', '8,0,bricks', '-2,0,glass', '1,1,blue_wool', '0,5,red_wool', '-2,0,blue_wool'];
  t.deepEqual([...new Set(seen.filter((block) => !block.endsWith(',air')))], expected);
  t.deepEqual(printed.slice(1), []);
});

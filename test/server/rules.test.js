import test from 'ava';
import { Vec3 } from 'vec3';
import { judgeClick, judgeMove, judgeReach, judgeText, SpamCounter } from '#src/server/rules.js';

const at = (...coordinates) => new Vec3(...coordinates);
const floorAndPost = ({ x, y, z }) => y < 0 || (x === 1 && z === 0 && y === 0);

test('reach runs from the eye to the nearest point of the block', (t) => {
  t.is(judgeReach(at(0.5, 0, 0.5), at(5, 1, 0)), undefined);
  t.is(judgeReach(at(0.4, 0, 0.5), at(5, 1, 0)), 'reach');
});

test('a block may go beside a player, but not where their box overhangs', (t) => {
  const outcome = { kind: 'place', blocks: [[at(2, 0, 2), { boxes: [[0, 0, 0, 1, 1, 1]] }]] };
  const place = (player) => judgeClick(at(3.5, 0, 3.5), at(2, -1, 2), false, outcome, [player]);
  t.is(place(at(1.7, 0, 2.5)), undefined);
  t.is(place(at(1.8, 0, 2.5)), 'inside-player');
  t.is(place(at(2.5, 1, 2.5)), undefined);
});

test('a player may step up, and leave a block, but not pass through one', (t) => {
  t.is(judgeMove(at(0.5, 0, 0.5), at(1.5, 1, 0.5), floorAndPost), undefined);
  t.is(judgeMove(at(1.5, 0, 0.5), at(2.5, 0, 0.5), floorAndPost), undefined);
  t.is(judgeMove(at(0.5, 0, 0.5), at(2.5, 0, 0.5), floorAndPost), 'through-blocks');
  t.is(judgeMove(at(0.5, 0, 0.5), at(0.5, -0.1, 0.5), floorAndPost), 'through-blocks');
});

test('chat is refused for length, colour codes and control characters', (t) => {
  t.is(judgeText('é'.repeat(256)), undefined);
  for (const text of ['x'.repeat(257), '§c', 'a\nb', '\x7f']) t.is(judgeText(text), 'chat-text');
});

test('ten lines at once pass, and one a second passes for ever', (t) => {
  const burst = new SpamCounter();
  t.is(Array.from({ length: 11 }, () => burst.judge(0)).indexOf('chat-rate'), 10);
  const steady = new SpamCounter();
  t.false(Array.from({ length: 500 }, (_, second) => steady.judge(second * 1000)).includes('chat-rate'));
});

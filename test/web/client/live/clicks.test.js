import test from 'ava';
import { cellFor, meaningOf } from '#src/web/client/live/clicks.js';

const side = { at: [0, 0, 0], beside: [1, 0, 0], block: 'oak_log[axis=x]' };
const asked = (aspect, question = '?', text = 'build a wall') => ({
  asking: true,
  decision: { aspect, question },
  chat: [{ role: 'architect', text }],
});

test('a click answers a question about a place, a block or a material', (t) => {
  const here = { text: 'here', at: [1, 0, 0] };
  t.deepEqual(meaningOf(side, asked('location')), here);
  t.deepEqual(meaningOf(side, asked('other', 'Where do you want it?')), here);
  t.deepEqual(meaningOf(side, asked('confirm', 'In the centre?', 'put a red block over there')), here);
  t.deepEqual(meaningOf(side, asked('referent')), { text: 'this one', at: [0, 0, 0] });
  t.deepEqual(meaningOf(side, asked('color')), { text: 'oak log' });
  t.deepEqual(meaningOf({ ...side, mark: { plan: 1 } }, asked('count')), { plan: 1 });
});

test('a stray click builds nothing: it only points', (t) => {
  t.is(meaningOf(side, asked('confirm', 'A cottage, in front of you?')), 'point');
  t.is(meaningOf(side, asked('count')), 'point');
  t.is(meaningOf(side, { ...asked('location'), asking: false }), 'point');
});

test('"here" is the cell beside the clicked face, and "this one" is the block', (t) => {
  for (const text of ['put a torch here', 'a red block', 'move that tower there', 'a tree at this spot'])
    t.is(cellFor(text, side), side.beside, text);
  for (const text of ['make this one red', 'remove the block here', 'put two on that'])
    t.is(cellFor(text, side), side.at, text);
});

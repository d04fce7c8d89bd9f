import test from 'ava';
import { competingPieces } from '#src/web/client/pieces.js';
import { place, tower } from '../scripted-agent.js';

const numbered = (...plans) => plans.map((actions, plan) => ({ plan, actions }));

test('of towers that differ in height, each owns its top block', (t) => {
  const pieces = competingPieces([], numbered(tower('red', 0, 0, 2), tower('red', 0, 0, 3), tower('red', 0, 0, 1)));
  t.deepEqual(
    pieces.map(({ plan }) => plan),
    [2, 2, 0, 1],
  );
});

test('of plans that differ only in colour, the likeliest shows', (t) => {
  const pieces = competingPieces([], numbered(place('red', [0, 0, 0]), place('blue', [0, 0, 0])));
  t.like(pieces, [{ color: 'red', look: 'ghost', plan: 0 }]);
});

test('a removal strikes its block, and a recolouring lies over it', (t) => {
  const remove = (x) => ({ op: 'remove', at: [x, 0, 0], block: 'blue' });
  const blocks = [0, 1, 2].map((x) => [x, 0, 0, 'blue']);
  t.like(competingPieces(blocks, numbered([remove(0)], [remove(1), ...place('red', [1, 0, 0])])), [
    { look: 'struck', plan: 0 },
    { look: 'ghost', color: 'red', over: 'blue', plan: 1 },
    { look: 'solid', plan: undefined },
  ]);
});

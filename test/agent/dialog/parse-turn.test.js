import test from 'ava';
import { parseTurn } from '#agent/dialog/parse-turn.js';
import { architect, turnOf } from '../../turns.js';

test('capitals and nulls are read, and gold and unknown keys dropped', (t) => {
  const turn = parseTurn({
    id: 7,
    facing: 'East',
    blocks: [[0, 0, 0, 'BLUE']],
    dialog: [{ role: 'Architect', text: 'hi', at: null }],
    gold: {},
    extra: 1,
  });
  t.deepEqual(JSON.parse(JSON.stringify(turn)), {
    id: 7,
    facing: 'east',
    blocks: [[0, 0, 0, 'blue']],
    dialog: [architect('hi')],
  });
});

const faults = {
  'blocks[0]: [9,0,0,"red"] is outside the zone; x and z run from -5 to 5, and y from 0 to 8': turnOf([
    [9, 0, 0, 'red'],
  ]),
  'blocks[0][3]: expected one of red, orange, yellow, green, blue, purple, got "pink"': turnOf([[0, 0, 0, 'pink']]),
  'blocks: cell [0,0,0] is both red and blue; keep one': turnOf([
    [0, 0, 0, 'red'],
    [0, 0, 0, 'blue'],
  ]),
  'dialog[0].text: longer than 10000 characters; shorten it': turnOf([], 'a'.repeat(10_001)),
  'dialog: more than 5000 lines; keep the latest ones': turnOf([], ...Array(5001).fill('hi')),
  'dialog[0]: give it "text" or "actions"': turnOf([], { role: 'builder' }),
  'version: expected 1 or 2 (a later version needs a newer askmason), got 3': { ...turnOf([]), version: 3 },
  'expected a turn, {"blocks": […], "dialog": […]}, got null': null,
};
for (const [message, turn] of Object.entries(faults))
  test(`refuses with: ${message}`, (t) => {
    t.throws(() => parseTurn(turn), { name: 'InputError', message });
  });

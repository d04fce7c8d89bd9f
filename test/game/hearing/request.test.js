import test from 'ava';
import { commandOf } from '#src/game/hearing/request.js';

test('a command is the whole line, however it is capitalised or ended', (t) => {
  for (const text of ['stop', 'STOP!!', 'please stop', 'Stop, please.', ' stop '])
    t.deepEqual(commandOf(text), { verb: 'stop' }, text);
  t.deepEqual(commandOf('Save My-Tower'), { verb: 'save', name: 'My-Tower' });
  t.deepEqual(commandOf('zone here'), { verb: 'zone here' });
});

test('an instruction that begins like a command is left to the agent', (t) => {
  for (const text of ['clear the top row', 'stop at the blue one', 'save room for a door', 'why not red'])
    t.is(commandOf(text), undefined, text);
});

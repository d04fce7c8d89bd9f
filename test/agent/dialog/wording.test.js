import test from 'ava';
import { isOtherLanguage } from '#agent/dialog/languages.js';
import { isRequest } from '#agent/dialog/requests.js';
import { statedFacing, wordsIn } from '#agent/dialog/wording.js';

test('a view is stated only by words that are about the architect', (t) => {
  const facingIn = (text) => statedFacing(wordsIn(text));
  for (const text of ['facing west, add a block', 'turn west and add one', 'turn to the west', 'look towards the west'])
    t.is(facingIn(text), 'west', text);
  for (const text of [
    'turn the west tower blue',
    'turn the westmost one red',
    'look the west tower is wrong',
    'the top face west of it',
  ])
    t.is(facingIn(text), undefined, text);
});

test('a request is told from a remark', (t) => {
  for (const text of [
    'can you make a bridge',
    'please dig a hole',
    "I'd like a pond",
    'put a torch here',
    'find some gold',
  ])
    t.true(isRequest(text), text);
  for (const text of ['take your time', 'can you hear me', 'this will be a table']) t.false(isRequest(text), text);
});

test('English with a foreign word or quotation in it is still English', (t) => {
  for (const text of ['write "hola que tal amigos" on the wall', 'build the Tour de France logo', 'en route', 'red'])
    t.false(isOtherLanguage(text), text);
  t.false(isOtherLanguage('now dig a pon'), 'a slip that spells a foreign order');
});

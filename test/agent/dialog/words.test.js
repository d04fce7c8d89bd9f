import test from 'ava';
import { RESERVED_WORDS, Vocabulary } from '#agent/dialog/words.js';

const vocabulary = new Vocabulary([
  ...RESERVED_WORDS,
  ...'put blocks tower on top of the red purple north west most x . right directly to'.split(' '),
]);
const read = (text) => vocabulary.read(text).join(' ');

test('numbers, sizes and compass words have one spelling', (t) => {
  t.is(
    read('Put THREE reds, 3x4, on the northwestmost tower!'),
    'put 3 red blocks , 3 x 4 , on the north west most tower .',
  );
});

test('typing slips are mended, and words run together are parted', (t) => {
  t.is(read('put purpel blcoks ontop of thetower'), 'put purple blocks on top of the tower');
});

test('an emphatic "right" is no direction', (t) => {
  t.is(read('put red right on top'), 'put red directly on top');
  t.is(read('to the right on top'), 'to the right on top');
});

test('a strange word stays as it is, and has the unknown id', (t) => {
  t.is(read('constructor'), 'constructor');
  t.is(vocabulary.idOf('constructor'), RESERVED_WORDS.indexOf('<unknown>'));
});

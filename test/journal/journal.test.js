import { appendFileSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import test from 'ava';
import { parseTurn } from '#agent/dialog/parse-turn.js';
import { toVersion1 } from '#agent/world/version-1.js';
import { Journal } from '#src/journal/journal-writer.js';
import { isJournal } from '#src/journal/read-journal.js';
import { journalRecordings } from '#src/replay/journal-games.js';
import { temporaryHome } from '../game/world.js';

const home = temporaryHome();
const ORIGIN = [0, 5, 0];
const architect = 'Alex';

function build(journal, at, purpose = 'turn') {
  const [from, to] = purpose === 'undo' ? ['red_wool', 'air'] : ['air', 'red_wool'];
  const actions = [{ op: 'place', at, block: 'red' }];
  if (purpose === 'turn') {
    journal.write({ type: 'line', architect, text: 'a red block', facing: 'east' });
    journal.write({ type: 'decision', architect, blocks: [], decision: 'build', actions });
  }
  journal.write({ type: 'begin', architect, purpose, changes: [{ at, from, to }] });
  journal.write({ type: 'end', done: [{ at, from, to }], left: [] });
  return actions;
}

function sample(name) {
  const journal = new Journal(ORIGIN, join(home, name));
  const actions = build(journal, [0, 0, 0]);
  build(journal, [1, 0, 0]);
  build(journal, [1, 0, 0], 'undo');
  return { journal, actions, text: readFileSync(journal.file, 'utf8') };
}

test('a journal replays as turns, with no gold for a turn that was taken back', (t) => {
  const { text, actions } = sample('replay');
  t.true(isJournal(text));
  t.false(isJournal('{"blocks": [], "dialog": [{"role": "architect", "text": "\\"type\\":\\"journal\\""}]}'));
  const line = { role: 'architect', name: architect, text: 'a red block', facing: 'east' };
  const turns = [
    { blocks: [], facing: 'east', dialog: [line], gold: { decision: 'build', actions } },
    { blocks: [], facing: 'east', dialog: [line, { role: 'builder', actions }, line] },
  ];
  t.deepEqual(journalRecordings(text, 'game'), [{ name: 'game', turns }]);
});

test('a mark, CRLF, blank lines, a torn last line and entries of a later type change nothing', (t) => {
  const { text } = sample('variants');
  const saved = `\uFEFF${text.replaceAll('\n', '\r\n\r\n')}{"type":"weather"}\r\n{"type":"li`;
  t.true(isJournal(saved));
  t.deepEqual(journalRecordings(saved, 'game'), journalRecordings(text, 'game'));
});

test('a damaged line, a later version and a block that is not Mason’s are each named', (t) => {
  const { text } = sample('damaged');
  const fails = (changed, message) =>
    t.throws(() => journalRecordings(changed, 'game'), { name: 'InputError', message });
  fails(text.replace('"line"', '"line'), 'game, line 2: not valid JSON; mend or delete that line');
  fails(text.replace('"version":1', '"version":2'), 'game, line 1: journal version 2 is not 1; use a newer askmason');
  fails(
    text.replace('red_wool', 'tnt'),
    'game, line 4: changes[0].to: not a block that Mason uses; mend or delete that line',
  );
});

test('a restart takes up the latest game, after a line that a crash cut short', (t) => {
  const { journal, text } = sample('resume');
  appendFileSync(journal.file, '{"type":"beg');
  const resumed = new Journal([9, 9, 9], join(home, 'resume'));
  t.deepEqual(resumed.history, journal.history);
  t.deepEqual(resumed.history.turnFor(architect, []), journal.history.turnFor(architect, []));
  t.is(readFileSync(journal.file, 'utf8'), text);

  resumed.beginGame([1, 2, 3]);
  const next = new Journal(ORIGIN, join(home, 'resume'));
  t.is(basename(next.file), 'game-0002.jsonl');
  t.deepEqual([next.history.origin, next.history.undoable], [[1, 2, 3], []]);
});

test('a folder that cannot be written is one line', (t) => {
  const { journal } = sample('unwritable');
  t.throws(() => new Journal(ORIGIN, journal.file), {
    name: 'InputError',
    message: /^Cannot keep a journal in .*ASKMASON_HOME/,
  });
});

test('a very long game stays within the turn format', (t) => {
  const journal = new Journal(ORIGIN);
  for (let turn = 0; turn < 3000; turn++) build(journal, [0, 0, 0]);
  for (let line = 0; line < 6000; line++) journal.write({ type: 'line', architect, text: 'hello' });
  t.notThrows(() => parseTurn(toVersion1(journal.history.turnFor(architect, []))));
});

test('a confirming question carries its proposal, and forgetting keeps a standing order', (t) => {
  const journal = new Journal(ORIGIN);
  const actions = [{ op: 'place', at: [0, 0, 0], block: 'red' }];
  journal.write({ type: 'line', architect, text: 'all red from now on' });
  journal.write({ type: 'decision', architect, blocks: [], decision: 'reply', actions: [], text: 'Fine.' });
  journal.write({ type: 'line', architect, text: 'a block' });
  journal.write({
    type: 'decision',
    architect,
    blocks: [],
    decision: 'ask',
    aspect: 'confirm',
    actions,
    text: 'Here?',
  });
  const dialog = () => journal.history.turnFor(architect, []).dialog;
  t.deepEqual(dialog().at(-1), { role: 'builder', text: 'Here?', proposal: actions });
  journal.write({ type: 'forget', architect });
  t.deepEqual(
    dialog().map(({ text }) => text),
    ['all red from now on', 'Fine.'],
  );
});

import { appendFileSync, cpSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import test from 'ava';
import { situationOf } from '#agent/dialog/situation.js';
import { MAX_DIALOG_LINES } from '#agent/dialog/turn.js';
import { Zone } from '#agent/world/zone.js';
import { Journal } from '#src/journal/journal-writer.js';
import { isJournal } from '#src/journal/read-journal.js';
import { recordedGames } from '#src/journal/recorded-turns.js';
import { temporaryHome } from '../game/world.js';

const home = temporaryHome();
const RELEASED = fileURLToPath(new URL('../fixtures/released/327f4b1/home/journals', import.meta.url));
const PLACE = { origin: [0, 5, 0] };
const architect = 'Alex';

function build(journal, at, purpose = 'turn', { isStopped = false, line } = {}) {
  const [from, to] = purpose === 'undo' ? ['red_wool', 'air'] : ['air', 'red_wool'];
  const actions = [{ op: 'place', at, block: 'red' }];
  const changes = [{ at, from, to }];
  if (purpose === 'turn') {
    journal.write({ type: 'line', architect, text: 'a red block', facing: 'east' });
    journal.write({ type: 'decision', architect, blocks: [], decision: 'build', actions, ...(line && { line }) });
  }
  journal.write({ type: 'begin', architect, purpose, changes });
  journal.write({ type: 'end', done: isStopped ? [] : changes, left: isStopped ? changes : [] });
  return actions;
}

function sample(name) {
  const journal = new Journal(PLACE, join(home, name));
  const actions = build(journal, [0, 0, 0]);
  build(journal, [1, 0, 0]);
  build(journal, [1, 0, 0], 'undo');
  return { journal, actions, text: readFileSync(journal.file, 'utf8') };
}

const turnsOf = (journal) => recordedGames(readFileSync(journal.file, 'utf8'), 'game')[0].turns;

test('a journal gives each turn as the agent got it, and what became of its build', (t) => {
  const { journal, text, actions } = sample('replay');
  t.true(isJournal(text));
  t.false(isJournal('{"blocks": [], "dialog": [{"role": "architect", "text": "\\"type\\":\\"journal\\""}]}'));
  const line = { role: 'architect', name: architect, text: 'a red block', facing: 'east' };
  t.like(turnsOf(journal), [
    { turn: { blocks: [], facing: 'east', dialog: [line] }, built: actions, isUndone: false },
    { turn: { dialog: [line, { role: 'builder', actions }, line] }, isUndone: true },
  ]);
  build(journal, [1, 0, 0], 'redo');
  build(journal, [2, 0, 0], 'turn', { isStopped: true });
  t.like(turnsOf(journal).slice(1), [{ isUndone: false }, { left: 1 }]);
  t.deepEqual(turnsOf(journal)[2].built, []);
});

test('the first release’s journals open whole, and stay in version 1 when they go on', (t) => {
  const folder = join(home, 'released');
  cpSync(RELEASED, folder, { recursive: true });
  const demo = new Journal(PLACE, join(folder, 'demo'));
  t.like(demo.history.builds, { undoable: { length: 3 }, redoable: { length: 1 } });
  t.deepEqual(
    turnsOf(demo).map(({ decision, built, isUndone }) => [decision.decision, built.length, isUndone]),
    [
      ['ask', 0, false],
      ['build', 3, false],
      ['build', 1, false],
      ['build', 1, false],
      ['build', 1, true],
    ],
  );
  const joined = new Journal(PLACE, join(folder, '127.0.0.1_44149_Mason_0_5_0'));
  t.deepEqual(joined.history.builds.undoable[0].changes, [{ at: [0, 0, 0], from: 'air', to: 'red_concrete' }]);
  build(joined, [1, 0, 0]);
  t.regex(readFileSync(joined.file, 'utf8'), /"at":\[1,0,0\],"color":"red"/);
});

test('a mark, CRLF, blank lines, a torn last line and entries of a later type change nothing', (t) => {
  const { text } = sample('variants');
  const saved = `\uFEFF${text.replaceAll('\n', '\r\n\r\n')}{"type":"weather"}\r\n{"type":"li`;
  t.true(isJournal(saved));
  t.deepEqual(recordedGames(saved, 'game'), recordedGames(text, 'game'));
});

test('half an entry that a full disk glued to the next is passed over, even in mid-letter', (t) => {
  const { journal, text } = sample('glued');
  const [header, ...rest] = text.split('\n');
  const torn = Buffer.from('{"type":"line","architect":"Alex","text":"é').subarray(0, -1);
  const parts = [`${header}\n`, torn, torn, rest.join('\n'), '{"type":"beg'];
  writeFileSync(journal.file, Buffer.concat(parts.map((part) => Buffer.from(part))));
  const resumed = new Journal(PLACE, join(home, 'glued'));
  build(resumed, [2, 0, 0]);
  t.deepEqual(turnsOf(resumed).slice(0, 2), recordedGames(text, 'game')[0].turns);
  t.is(turnsOf(resumed).length, 3);
});

test('a damaged line, a later version and a block that is not Mason’s are each named', (t) => {
  const { text } = sample('damaged');
  const fails = (changed, message) => t.throws(() => recordedGames(changed, 'game'), { name: 'InputError', message });
  fails(text.replace('"line"', '"line'), 'game, line 2: not valid JSON; fix or delete that line');
  fails(text.replace('"version":1', '"version":3'), /^game, line 1: journal version 3 is not 1 or 2; use a newer/);
  fails(
    text.replace('"version":1', '"version":2,"zone":[4,4,4]'),
    /^game, line 1: a zone's width and depth must be odd/,
  );
  fails(text.replace('red_wool', 'tnt'), /^game, line 4: changes\[0\]\.to: not a block that Mason uses/);
});

test('a restart takes up the latest game, after a line that a crash cut short', (t) => {
  const { journal, text } = sample('resume');
  appendFileSync(journal.file, '{"type":"beg');
  const resumed = new Journal({ origin: [9, 9, 9] }, join(home, 'resume'));
  t.deepEqual(resumed.history, journal.history);
  t.deepEqual(resumed.history.turnFor(architect, []), journal.history.turnFor(architect, []));
  resumed.write({ type: 'forget', architect });
  t.regex(readFileSync(journal.file, 'utf8').slice(text.length), /^\{"type":"forget"/);

  resumed.beginGame({ origin: [1, 2, 3] });
  const next = new Journal(PLACE, join(home, 'resume'));
  t.is(basename(next.file), 'game-0002.jsonl');
  t.deepEqual([next.history.origin, next.history.builds.undoable], [[1, 2, 3], []]);
});

test('a zone of another size begins a new game at the same place', (t) => {
  sample('resized');
  const { history, file } = new Journal({ zone: new Zone([11, 9, 11], 'sand') }, join(home, 'resized'));
  t.like(history, { origin: PLACE.origin, zone: { ground: 'sand' } });
  t.like(JSON.parse(readFileSync(file, 'utf8').split('\n')[0]), { version: 2, zone: [11, 9, 11], ground: 'sand' });
});

test('a new zone takes over its own blocks and whole things from the latest zone that held them', (t) => {
  const folder = join(home, 'moved');
  const zone = new Zone([11, 9, 11], 'sand');
  const journal = new Journal({ origin: [0, 0, 0], zone }, folder);
  const hut = { id: 7, kind: 'hut', corner: [2, 0, 0], size: [3, 3, 3], facing: 'south' };
  build(journal, [2, 0, 0], 'turn', { line: { role: 'builder', things: [hut] } });
  build(journal, [4, 0, 0]);
  const held = ({ history }) => [history.builds.ownBlocks, history.dialog.things];
  journal.moveGame({ origin: [8, 0, 0], zone });
  t.deepEqual(held(journal), [[[-4, 0, 0, 'red_wool']], []]);
  journal.write({ type: 'begin', architect, purpose: 'command', changes: [] });
  journal.write({ type: 'end', done: [{ at: [-4, 0, 0], from: 'red_wool', to: 'air' }], left: [] });
  journal.moveGame({ origin: [900, 0, 0], zone });
  t.deepEqual(held(journal), [[], []]);
  journal.moveGame({ origin: [1, 0, 0], zone });
  const back = [[[1, 0, 0, 'red_wool']], [{ ...hut, id: 1, corner: [1, 0, 0] }]];
  t.deepEqual(held(journal), back);
  t.deepEqual(held(new Journal({ zone: new Zone([21, 9, 21], 'grass_block') }, folder)), back);
});

test('a folder that cannot be written is one line', (t) => {
  const { journal } = sample('unwritable');
  t.throws(() => new Journal(PLACE, journal.file), {
    name: 'InputError',
    message: /^Cannot keep a journal in .*ASKMASON_HOME/,
  });
});

test('a very long game stays within the turn format, and keeps its things', (t) => {
  const journal = new Journal(PLACE);
  const things = [{ id: 1, kind: 'tree' }];
  build(journal, [1, 0, 0], 'turn', { line: { role: 'builder', things } });
  for (let turn = 0; turn < 3000; turn++) build(journal, [0, 0, 0]);
  for (let line = 0; line < 6000; line++) journal.write({ type: 'line', architect, text: 'hello' });
  const turn = journal.history.turnFor(architect, []);
  t.deepEqual(situationOf(turn.dialog).things, things);
  t.true(turn.dialog.length < MAX_DIALOG_LINES);
});

test('a question outlasts small talk, and forgetting it keeps a standing order', (t) => {
  const journal = new Journal(PLACE);
  const actions = [{ op: 'place', at: [0, 0, 0], block: 'red' }];
  const exchange = (said, decided) => {
    journal.write({ type: 'line', architect, text: said });
    journal.write({ type: 'decision', architect, blocks: [], decision: 'reply', actions: [], ...decided });
  };
  exchange('all red from now on', { text: 'Fine.' });
  exchange('a block', { decision: 'ask', aspect: 'confirm', actions, text: 'Here?' });
  const dialog = () => journal.history.turnFor(architect, []).dialog;
  t.deepEqual(dialog().at(-1), { role: 'builder', text: 'Here?', proposal: actions });
  exchange('hi', { text: 'Hello!', line: { role: 'builder', text: 'Hello!', effect: 'aside' } });
  t.is(journal.history.questions.get(architect).text, 'Here?');
  journal.write({ type: 'forget', architect });
  t.deepEqual(
    dialog().map(({ text }) => text),
    ['all red from now on', 'Fine.'],
  );
});

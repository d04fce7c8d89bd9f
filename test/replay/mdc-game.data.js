// The corpus has each game twice: as snapshots of the world, and as a transcript.
import { readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import test from 'ava';
import { readJson, readText } from '#agent/input/text-file.js';
import { OBSERVATIONS, observedGame, transcribedGames } from '#src/replay/mdc-game.js';
import { scriptOf } from '#src/web/replay-frames.js';

const LOGS = join(process.env.ASKMASON_DATA, 'mdc/data/logs');
const files = readdirSync(LOGS, { recursive: true }).map((path) => join(LOGS, path));
/** In each of these the transcript lacks one placement that has a snapshot of its own. */
const LINE_MISSING = [
  'B35-A44-C114-1523650699269',
  'B36-A35-C140-1523917326878',
  'B25-A51-C37-1524264875322',
  'B38-A28-C45-1522944467345',
  'B31-A41-C49-1523030061094',
];
const quiet = () => {};

/** Each build's actions, by the number of chat lines before it. */
const movesOf = ({ turns }) =>
  new Map(
    turns
      .filter(({ gold }) => gold.decision === 'build')
      .map(({ dialog, gold }) => [
        dialog.filter(({ text }) => text !== undefined).length,
        gold.actions
          .map(({ op, at, block }) => `${op} ${at} ${block}`)
          .sort()
          .join(),
      ]),
  );

/**
 * The transcript has one event for each snapshot, so it loses or misplaces the rest of a snapshot that holds several.
 * This gives the number of chat lines before each such snapshot.
 */
function crowdedSnapshots(states) {
  const cellsOf = ({ BlocksInGrid }) =>
    new Set(BlocksInGrid.map(({ Type, AbsoluteCoordinates: { X, Y, Z } }) => `${X} ${Y} ${Z} ${Type}`));
  return states.slice(1).flatMap((state, index) => {
    const [before, after] = [cellsOf(states[index]), cellsOf(state)];
    const changes =
      [...before].filter((cell) => !after.has(cell)).length + [...after].filter((cell) => !before.has(cell)).length;
    const heard = states[index].ChatHistory.length;
    return changes > 1 || (changes && state.ChatHistory.length > heard) ? [heard] : [];
  });
}

test('both forms of a game give the same moves, up to a snapshot that holds several events', (t) => {
  const transcribed = new Map(
    files
      .filter((path) => basename(path) === 'dialogue-with-actions.txt')
      .flatMap((path) => transcribedGames(readText(path), path, quiet))
      .map((game) => [game.name, movesOf(game)]),
  );
  const tally = { same: 0, crowded: 0, unexplained: [] };
  for (const path of files.filter((file) => basename(file) === OBSERVATIONS)) {
    const [name, json] = [basename(dirname(path)), readJson(path)];
    const [observed, written] = [movesOf(observedGame(json, name, quiet)), transcribed.get(name)];
    const differing = [...observed.keys(), ...written.keys()].filter((at) => observed.get(at) !== written.get(at));
    const first = Math.min(...differing);
    if (!differing.length) tally.same++;
    else if (crowdedSnapshots(json.WorldStates).some((at) => at === first || at === first - 1)) tally.crowded++;
    else if (!LINE_MISSING.includes(name)) tally.unexplained.push(`${name}, after line ${first}`);
  }
  t.deepEqual(tally, { same: 395, crowded: 119, unexplained: [] });
});

test('an empty snapshot is no move', (t) => {
  const path = files.find((file) => file.endsWith(join('B1-A3-C2-1522434666266', OBSERVATIONS)));
  const { turns } = observedGame(readJson(path), 'game', quiet);
  t.true(turns.every(({ gold }) => (gold.actions ?? []).length < 40));
});

test('a replay shows every chat line of every game, once and in order', (t) => {
  for (const path of files.filter((path) => basename(path) === OBSERVATIONS)) {
    const json = readJson(path);
    const shown = scriptOf(observedGame(json, path, quiet)).flatMap(({ lines, move }) =>
      [...lines, ...(move?.decision === 'ask' ? [move] : [])].map(({ text }) => text),
    );
    const said = json.WorldStates.at(-1).ChatHistory.map((line) => line.trim().replace(/^<\w+> ?/, ''));
    t.deepEqual(shown, said, path);
  }
});

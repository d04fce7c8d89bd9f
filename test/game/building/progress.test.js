import test from 'ava';
import { ProgressReport } from '#src/game/building/progress.js';

/** A build of `total` blocks that is estimated at `seconds`, and takes `taken`. */
function run(total, seconds, taken) {
  const [said, shown] = [[], []];
  const parts = {
    body: { estimate: () => ({ method: 'hand', seconds }) },
    display: { showProgress: (progress) => shown.push(progress) },
    reply: (text) => said.push(text),
  };
  let now = 0;
  const changes = Array.from({ length: total }, (_, index) => ({ at: [index % 10, Math.floor(index / 10), 0] }));
  const report = new ProgressReport(parts, changes, () => now);
  for (let done = 1; done <= total; done++) {
    now = (taken * done) / total;
    report.note({ done, total });
  }
  return { said, shown };
}

test('a long build says how long it will take, and reports each quarter', (t) => {
  t.deepEqual(run(400, 240, 240).said, [
    'That is 400 blocks, and will take about 4 minutes by hand.',
    '100 of 400 blocks are done, with about 3 minutes to go.',
    '200 of 400 blocks are done, with about 2 minutes to go.',
    '300 of 400 blocks are done, with about 60 seconds to go.',
  ]);
});

test('a short build shows its progress only on the page', (t) => {
  const { said, shown } = run(20, 2, 2);
  t.deepEqual(said, []);
  t.deepEqual(shown[10], {
    done: 10,
    total: 20,
    secondsLeft: 1,
    box: [
      [0, 0, 0],
      [9, 1, 0],
    ],
  });
});

test('a build that is slower than its estimate corrects the time left', (t) => {
  t.is(run(400, 100, 400).shown[300].secondsLeft, 81);
});

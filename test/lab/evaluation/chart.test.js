import test from 'ava';
import { DOMParser } from 'linkedom';
import { svgOf } from '#src/lab/evaluation/chart.js';

test('a chart is an SVG file with its words, and a line through each series', (t) => {
  const lines = {
    'Rising & <steady>': [
      [0, 0],
      [40, 0.5],
      [80, 1],
    ],
    Level: [
      [0, 0.5],
      [80, 0.5],
    ],
  };
  const text = svgOf({ title: 'Doubt', x: 'length', y: 'mean', right: 80, lines });
  const svg = new DOMParser().parseFromString(text, 'image/svg+xml').documentElement;
  t.is(svg.getAttribute('xmlns'), 'http://www.w3.org/2000/svg');
  const words = [...svg.querySelectorAll('text')].map(({ textContent }) => textContent);
  for (const word of ['Doubt', 'length', 'mean', '80', 'Rising & <steady>', 'Level'])
    t.true(words.includes(word), word);
  const [rising, level] = [...svg.querySelectorAll('[aria-label=line] path')].map((path) =>
    path
      .getAttribute('d')
      .slice(1)
      .split('L')
      .map((point) => Number(point.split(',')[1])),
  );
  t.true(rising[0] > rising[1] && rising[1] > rising[2]);
  t.deepEqual(level, [rising[1], rising[1]]);
});

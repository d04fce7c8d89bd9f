import { catalogue } from '#agent/things/catalogue.js';

export const place = (color, ...cells) => cells.map((at) => ({ op: 'place', at, block: color }));
export const tower = (color, x, from, to) =>
  place(color, ...Array.from({ length: to - from + 1 }, (_, index) => [x, from + index, 0]));

/** The actions that build a thing of the catalogue, facing south. */
export function thing(word, corner, order = {}) {
  const design = catalogue.design(word, order, { room: [65, 64, 65], hasGround: true, seed: 1 });
  const blocks = catalogue.blocksOf({ ...design, id: 1, corner, facing: 'south' });
  return blocks.flatMap(({ at, material }) => {
    const digging = at[1] < 0 ? [{ op: 'remove', at, block: 'grass_block' }] : [];
    return material === 'air' ? digging : [...digging, { op: 'place', at, block: material }];
  });
}

const build = (actions) => ({ decision: 'build', actions, plans: [{ actions, probability: 0.97 }] });

function ask(question, aspect, answers, ...choices) {
  const plans = choices.map((actions, index) => ({ actions, probability: 0.9 / choices.length - index * 0.04 }));
  const doubt = { [aspect]: 0.81, location: 0.12 };
  return {
    decision: 'ask',
    question,
    aspect,
    answers,
    actions: choices[0],
    plans,
    confidence: 0.44,
    unclear: 0.7,
    reason: 'confidence',
    doubt,
  };
}

const SCRIPT = {
  'put three red blocks on top of the blue block': build(tower('red', 0, 1, 3)),
  'put some blocks on the blue one': ask(
    'Which colour should they be?',
    'color',
    ['red', 'green'],
    tower('red', 0, 1, 2),
    tower('green', 0, 1, 2),
  ),
  green: build(tower('green', 0, 1, 2)),
  'put a yellow block on top of the tower': ask(
    'Which tower?',
    'referent',
    ['the left one', 'the right one'],
    place('yellow', [-2, 3, 0]),
    place('yellow', [2, 3, 0]),
  ),
  'start with a tower of three blue blocks in the middle': build(tower('blue', 0, 0, 2)),
  'build another one like it': ask(
    'Where should it go?',
    'location',
    [],
    tower('blue', 2, 0, 2),
    tower('blue', -2, 0, 2),
  ),
  'to the right of the first, with a gap of two': build(tower('blue', 2, 0, 2)),
  'put a red block here': ask('Shall I put it in the centre?', 'confirm', [], place('red', [0, 1, 0])),
  'remove it': {
    ...ask('Remove the blue block?', 'confirm', [], [{ op: 'remove', at: [0, 0, 0], block: 'blue' }]),
    confidence: 0.9,
    unclear: 0.1,
    reason: 'costly',
  },
  'make a row': {
    ...ask('How long?', 'count', ['3'], place('red', [1, 0, 0])),
    confidence: 0.9,
    unclear: 0.1,
    gap: 0.8,
    reason: 'gap',
  },
  'build me an oak cottage with a spruce roof': build(thing('cottage', [-5, 0, -4])),
  'build a castle': ask('A stone brick castle, in front of you?', 'confirm', [], thing('castle', [-12, 0, -14])),
  'plant a tree by the house': {
    ...ask(
      'On which side of the house?',
      'location',
      ['left', 'right'],
      thing('tree', [-14, 0, -2]),
      thing('tree', [8, 0, -2]),
    ),
    input: {
      words: 'plant a tree by the house',
      listing: '',
      summary: '',
      scene: ['cottage oak 7 by 9', 'roof spruce'],
    },
  },
};

/** An agent that knows a few lines by heart, and keeps the turns that it was given. */
export function scriptedAgent() {
  const turns = [];
  return {
    turns,
    async decide(turn) {
      turns.push(turn);
      const words = turn.dialog.findLast(({ role }) => role === 'architect')?.text ?? '';
      return {
        question: null,
        aspect: null,
        confidence: 0.95,
        unclear: 0.04,
        ms: 12,
        threshold: 0.6,
        gap: 0.02,
        cuts: { unclear: 0.5, gap: 0.5 },
        reason: null,
        doubt: {},
        answers: [],
        measures: {},
        input: { words, listing: 'put initial blue block.', summary: `${turn.blocks.length} blocks` },
        ...(SCRIPT[words] ?? { decision: 'reply', reply: 'Nothing to do.', actions: [], plans: [] }),
      };
    },
    async close() {},
  };
}

// Members that propose the programs which a test gives them, so that the rest of the agent can be tested exactly.
import { readBank } from '#agent/asking/questions/bank.js';
import { readAsking } from '#agent/asking/scores.js';
import { Vocabulary } from '#agent/dialog/words.js';
import { FIRST_WORD, STOP, tokenOfTerm } from '#agent/ensemble/planner/draft.js';
import { PlannerDecoder } from '#agent/ensemble/planner/family.js';
import { inputOf, MAX_WORDS } from '#agent/ensemble/planner/rows.js';
import { viewOf } from '#agent/ensemble/planner/view.js';
import { READINGS } from '#agent/ensemble/reading.js';
import { Lexicon } from '#agent/lexicon/lexicon.js';
import { Mind } from '#agent/mind.js';
import { catalogue } from '#agent/things/catalogue.js';
import { packagePath } from '#src/package-path.js';

const WORDS =
  `<pad> <unknown> a the me it one of to in on and no yes with for please build make remove put add want can you high long wide
  left right this both instead dragon wall tower sphere center here hot chocolate fly my bigger small ball write`.split(
    /\s+/,
  );
const lexicon = new Lexicon(WORDS, catalogue);

/** `#stone` points at that word, and `@hut` at the leftmost hut, with `@hut:1` for the next. */
function termOf({ tokens, lines }, text) {
  if (text[0] === '#') return { mention: tokens.findLastIndex(({ typed }) => typed === text.slice(1)) };
  if (text[0] !== '@') return text;
  const [noun, place = 0] = text.slice(1).split(':');
  const fitting = lines.filter((group) => group?.noun === noun).sort((a, b) => a.min[0] - b.min[0]);
  return { line: lines.indexOf(fitting[place]) };
}

class ScriptedDecoder extends PlannerDecoder {
  constructor(input, { programs = [], reading = 'clear' } = {}) {
    super(input);
    this.reading = reading;
    this.paths = programs.map((program) => [
      ...program.split(' ').map((text) => tokenOfTerm(termOf(input, text))),
      STOP,
    ]);
  }

  async next(states) {
    return states.map((state) => {
      const taken = [];
      for (let own = state; own.parent; own = own.parent) taken.unshift(tokenOfTerm(own.draft.term));
      const open = this.paths.filter((path) => taken.every((token, index) => path[index] === token));
      const shares = new Float32Array(FIRST_WORD + MAX_WORDS);
      for (const path of open.length ? open : [[STOP]]) shares[path[taken.length]] += 1 / (open.length || 1);
      return [shares];
    });
  }

  readings() {
    return Object.fromEntries(READINGS.map((reading) => [reading, Number(reading === this.reading)]));
  }

  release() {}
}

/** `script` gives, for each latest line of the architect, a program or `{programs, reading}`, or a function of the turn for one. */
export function scriptedMind(script) {
  const family = {
    kind: 'planner',
    vocabulary: new Vocabulary(WORDS),
    async encode(turn, _, { saved, material } = {}) {
      const own = script[turn.dialog.at(-1).text];
      const entry = typeof own === 'function' ? own(turn) : own;
      const input = {
        ...inputOf(viewOf(turn, lexicon, Object.keys(saved ?? {})), lexicon),
        saved,
        colorsAre: material,
      };
      return new ScriptedDecoder(input, typeof entry === 'string' ? { programs: [entry] } : entry);
    },
  };
  const { model, thresholds } = readAsking({ has: () => false });
  return new Mind(family, model, thresholds, readBank(packagePath('models/questions.csv')), 'balanced');
}

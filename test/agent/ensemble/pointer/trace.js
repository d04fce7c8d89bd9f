// For the Python tests: prints what the members in a model folder read of some turns, and what onnxruntime makes of it.
// It goes a token at a time, beside a stray hypothesis, as the beam does.
import { ModelFolder } from '#agent/ensemble/model-folder.js';
import { contextOf } from '#agent/ensemble/pointer/context.js';
import { openPointerFamily } from '#agent/ensemble/pointer/family.js';
import { stepRow, touchedRow } from '#agent/ensemble/pointer/steps.js';
import { Random } from '#agent/world/random.js';
import { DialogMaker } from '#src/lab/curriculum/classic/dialogs.js';
import { goldPath } from '#src/lab/curriculum/gold-path.js';

const family = await openPointerFamily(new ModelFolder(process.argv[2]), 'cpu');
const maker = new DialogMaker(new Random(5));
for (let made = 0; made < 6; made++) {
  const { turn, goals } = maker.next();
  const decoder = await family.encode(turn);
  const { words, cells, anchors } = contextOf(decoder.view, family.vocabulary);
  const trace = { words, cells, steps: [], touched: [], tokens: [] };
  let state = decoder.start;
  for (const { accepted } of goldPath(decoder.view, goals)) {
    const stray = state === decoder.start ? [] : [decoder.advance(decoder.start, 9)];
    trace.tokens.push((await decoder.next([...stray, state])).at(-1).map((member) => [...member]));
    trace.steps.push(stepRow(state.draft));
    trace.touched.push(touchedRow(state.draft, anchors));
    state = accepted[0] === decoder.stop ? state : decoder.advance(state, accepted[0]);
  }
  decoder.release();
  console.log(JSON.stringify(trace));
}

// For the Python tests: prints what the members in a model folder read of some turns, and what onnxruntime makes of it.
// It goes a token at a time, beside a stray hypothesis, as the beam does.
import { Batcher } from '#agent/ensemble/batch.js';
import { ModelFolder } from '#agent/ensemble/model-folder.js';
import { emptyDraft, extended } from '#agent/ensemble/planner/draft.js';
import { inputOf } from '#agent/ensemble/planner/rows.js';
import { stepRow, touchedLines } from '#agent/ensemble/planner/step-rows.js';
import { viewOf } from '#agent/ensemble/planner/view.js';
import { openGraphs } from '#agent/ensemble/runtime.js';
import { Random } from '#agent/world/random.js';
import { DialogMaker } from '#src/lab/curriculum/classic/dialogs.js';
import { programPath, strokePath } from '#src/lab/curriculum/gold-path.js';
import { ProgramDialogs } from '#src/lab/curriculum/programs/dialogs.js';
import { readPhrasebook } from '#src/lab/curriculum/programs/phrasebook.js';
import { lexicon } from '../../../programs.js';

const folder = new ModelFolder(process.argv[2]);
const batcher = new Batcher(await openGraphs(folder.read('encoder.onnx'), folder.read('decoder.onnx'), 'cpu'));
const classic = new DialogMaker(new Random(5));
const programs = new ProgramDialogs(new Random(5), readPhrasebook(), lexicon);

function lesson(isProgram) {
  const {
    turn,
    goals,
    steps = [],
    input = inputOf(viewOf(turn, lexicon), lexicon),
  } = (isProgram ? programs : classic).next();
  return { input, path: isProgram ? programPath(input, steps) : strokePath(input, goals, 40) };
}

for (let made = 0; made < 6; made++) {
  const { input, path } = lesson(made % 2);
  const { batch, turn } = await batcher.join(input);
  const [words, cells] = [input.words, input.cells].map((rows) => rows.map((row) => [...row]));
  const trace = { words, cells, steps: [], touched: [], tokens: [] };
  const stepOf = (draft, ancestors) => ({ row: stepRow(input, draft), touched: touchedLines(input, draft), ancestors });
  const ancestors = [];
  for (const { draft } of path) {
    const stray = ancestors.length ? [stepOf(extended(input, emptyDraft(input), 'remove'), [0])] : [];
    const step = stepOf(draft, [...ancestors]);
    ancestors.unshift(batch.length + stray.length);
    trace.tokens.push((await batch.step(turn, [...stray, step])).tokens.at(-1).map((member) => [...member]));
    trace.steps.push(step.row);
    trace.touched.push(step.touched);
  }
  batch.release(turn);
  console.log(JSON.stringify(trace));
}

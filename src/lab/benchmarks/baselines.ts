// What the ensemble is timed against. The graphs in models/timing have the true shapes and arithmetic, and constant
// weights that are laid out at full size as they load.
import { readFileSync } from 'node:fs';
import type { Tensor } from 'onnxruntime-node';
import { Batch, type DecoderInput } from '../../../agent/ensemble/batch.js';
import { BEAM_WIDTH, beamSearch } from '../../../agent/ensemble/beam.js';
import type { Family } from '../../../agent/ensemble/family.js';
import type { PlannerFamily, PlannerState } from '../../../agent/ensemble/planner/family.js';
import { stepRow, touchedLines } from '../../../agent/ensemble/planner/step-rows.js';
import { type Graphs, openGraphs } from '../../../agent/ensemble/runtime.js';
import { Grid } from '../../../agent/world/grid.js';
import { actionsText, gridListing } from '../../../agent/world/grid-text.js';
import { packagePath } from '../../package-path.js';
import type { RecordedTurn } from '../../replay/recording.js';

const T5_MEMBERS = 10;
const T5_MAX_INPUT = 512;

async function timesOf(
  name: string,
  family: Pick<Family, 'provider'>,
  turns: readonly RecordedTurn[],
  time: (graphs: Graphs, turn: RecordedTurn) => Promise<number>,
): Promise<number[]> {
  const read = (part: string): Buffer => readFileSync(packagePath(`models/timing/${name}-${part}.onnx`));
  const graphs = await openGraphs(read('encoder'), read('decoder'), family.provider);
  const times: number[] = [];
  for (const turn of turns) times.push(await time(graphs, turn));
  await graphs.encoder.release();
  await graphs.decoder.release();
  return times;
}

/** At each step of the real beam, each member in turn reads the turn and the whole prefix again for every hypothesis. */
export const uncachedTimes = (family: PlannerFamily, turns: readonly RecordedTurn[]): Promise<number[]> =>
  timesOf('member', family, turns, async (graphs, turn) => {
    const decoder = await family.encode(turn);
    const beams: PlannerState[][] = [];
    const next = decoder.next.bind(decoder);
    decoder.next = (states) => {
      beams.push(states);
      return next(states);
    };
    await beamSearch(decoder).finally(() => decoder.release());
    const stepsTo = ({ draft, parent }: PlannerState): DecoderInput[] => {
      const before = parent ? stepsTo(parent) : [];
      return [
        ...before,
        {
          row: stepRow(decoder.input, draft),
          touched: touchedLines(decoder.input, draft),
          ancestors: [...before.keys()].reverse(),
        },
      ];
    };
    const prefixes = beams.map((states) => states.map(stepsTo));
    const began = performance.now();
    for (const beam of prefixes)
      for (let member = 0; member < family.members; member++) {
        const batch = new Batch(
          graphs,
          beam.map(() => decoder.input),
        );
        await batch.encode();
        await Promise.all(beam.map((steps, index) => batch.step(index, steps)));
      }
    return performance.now() - began;
  });

/** A token for each word and stop, which is fewer than T5's own tokeniser gives. */
const tokensIn = (text: string): number => (text.match(/\w+|[^\w\s]/g) ?? []).length + 1;

/** Ten T5-small with a cached decoder and a beam of five, for as many steps as the gold actions have tokens. */
export const t5Times = (family: Pick<Family, 'provider'>, turns: readonly RecordedTurn[]): Promise<number[]> =>
  timesOf('t5', family, turns, async ({ runtime, encoder, decoder }, { blocks, dialog, gold }) => {
    const input = Math.min(
      T5_MAX_INPUT,
      tokensIn([...dialog.map(({ text }) => text ?? ''), gridListing(new Grid(blocks))].join(' ')),
    );
    const ids = (rows: number, length: number): Tensor =>
      new runtime.Tensor('int32', new Int32Array(rows * length), [1, rows, length]);
    const began = performance.now();
    for (let member = 0; member < T5_MEMBERS; member++) {
      const feeds: Record<string, Tensor> = { ...(await encoder.run({ ids: ids(1, input) })), ids: ids(BEAM_WIDTH, 1) };
      for (let step = tokensIn(actionsText(gold!.actions!)); step > 0; step--) {
        const { tokens: _, ...cache } = await decoder.run(feeds);
        for (const [name, tensor] of Object.entries(cache)) feeds[name.replace('next.', '')] = tensor;
      }
    }
    return performance.now() - began;
  });

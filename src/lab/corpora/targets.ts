import { readText } from '../../../agent/input/text-file.js';
import { CLASSIC_ZONE, isColor } from '../../../agent/world/classic.js';
import { type Block, cellOf } from '../../../agent/world/grid.js';
import { SPLITS } from '../../replay/recording.js';
import { corpusPath, readSplits } from './mdc.js';

const DRAW_BLOCK = /type="\S*?_([a-z]+)_rn" x="(\d+)" y="(\d+)" z="(\d+)"/g;
/** The targets stand in a display area around this x and z. */
const CENTRE = 100;

/** MDC's target structures, of all splits. */
export function readTargets(dataDir: string): { name: string; blocks: Block[] }[] {
  const splits = readSplits(dataDir);
  return SPLITS.flatMap((split) => splits[split]).map((name) => {
    const xml = readText(corpusPath(dataDir, `mdc/data/gold-configurations/${name}.xml`));
    const blocks = [...xml.matchAll(DRAW_BLOCK)].flatMap(([, color, x, y, z]): Block[] =>
      isColor(color!) ? [[Number(x) - CENTRE, Number(y) - 1, Number(z) - CENTRE, color]] : [],
    );
    return { name, blocks: blocks.filter((block) => CLASSIC_ZONE.contains(cellOf(block))) };
  });
}

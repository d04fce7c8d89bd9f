import { Vec3 } from 'vec3';
import type { Level } from './level.js';

const MOST_BLOCKS = 32_768;
const COMMAND = /^(?:fill((?: -?\d{1,8}){6})|setblock((?: -?\d{1,8}){3})) (\S+)(?: (keep|replace)(?: (\S+))?)?$/;

/**
 * `/fill` and `/setblock`, with whole coordinates and the modes `keep` and `replace`. Returns vanilla's error, if any.
 * `mayChange` is for a protected area, and for the world's height.
 */
export function fill(level: Level, command: string, mayChange: (position: Vec3) => boolean): string | undefined {
  const [, box, point, text = '', mode, filter] = COMMAND.exec(command) ?? [];
  if (!text) return 'Unknown or incomplete command';
  const [block, replaced] = [text, filter].map((part) => (part ? level.states.parse(part) : undefined));
  if (!block || (filter && !replaced)) return 'Unknown block type';
  const numbers = (box ?? point!.repeat(2)).trim().split(' ').map(Number);
  const [a, b] = [0, 3].map((start) => new Vec3(numbers[start]!, numbers[start + 1]!, numbers[start + 2]!));
  const [low, high] = [a!.min(b!), a!.max(b!)];
  const volume = high.minus(low).offset(1, 1, 1).volume();
  if (volume > MOST_BLOCKS)
    return `Too many blocks in the specified area (maximum ${MOST_BLOCKS}, specified ${volume})`;

  let count = 0;
  for (let z = low.z; z <= high.z; z++)
    for (let y = low.y; y <= high.y; y++)
      for (let x = low.x; x <= high.x; x++) {
        const position = new Vec3(x, y, z);
        const old = level.get(position);
        const isReplaced =
          !replaced || (old.name === replaced.state.name && level.states.with(old, replaced.given) === old);
        if (!isReplaced || (mode === 'keep' && old !== level.states.air) || !mayChange(position)) continue;
        level.set([position, level.shaped(position, block.state, block.given)]);
        if (level.get(position) !== old) count++;
      }
  return count > 0 ? undefined : 'No blocks were filled';
}

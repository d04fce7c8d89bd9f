import { InputError } from '../input/errors.js';
import { AXES, type Cell, shift } from './cell.js';
import { CLASSIC_ZONE, COLORS, HEIGHT, isColor } from './classic.js';
import { listed } from './describe.js';
import { type Action, cellOf, Grid } from './grid.js';

/** For x, y and z: the word for a negative offset, then for a positive one. */
export const OFFSET_WORDS = [
  ['left', 'right'],
  ['lower', 'upper'],
  ['before', 'after'],
];

export function offsetText(offset: Cell): string {
  const parts = AXES.filter((axis) => offset[axis]).map(
    (axis) => `${Math.abs(offset[axis])} ${OFFSET_WORDS[axis]![Number(offset[axis] > 0)]}`,
  );
  return parts.length ? ` ${parts.join(' and ')}` : '';
}

/** Actions in the language of Naszádi et al. The first counts from cell (0, 0, 0), and the others from the first. */
export function actionsText(actions: readonly Action[]): string {
  return actions
    .map(({ op, at, block: color }, index) => {
      const verb = op === 'place' ? 'put' : 'pick';
      return index
        ? `${verb} ${color}${offsetText(shift(at, actions[0]!.at, -1))}.`
        : `${verb} initial ${color} block${offsetText(at)}.`;
    })
    .join(' ');
}

export function parseActions(text: string): Action[] {
  const actions: Action[] = [];
  for (const sentence of text
    .split('.')
    .map((part) => part.trim())
    .filter(Boolean)) {
    const [, verb, color = '', offsets = ''] =
      /^(put|pick)(?: initial)? (\w+)(?: block)?(?: (.*))?$/.exec(sentence) ?? [];
    const at: Cell = [...(actions[0]?.at ?? [0, 0, 0])];
    let isSound = true;
    for (const part of offsets.split(' and ').filter(Boolean)) {
      const [, count, word = ''] = /^(\d+) (\w+)$/.exec(part) ?? [];
      const axis = AXES.find((candidate) => OFFSET_WORDS[candidate]!.includes(word));
      if (axis === undefined) isSound = false;
      else at[axis] += Number(count) * (word === OFFSET_WORDS[axis]![0] ? -1 : 1);
    }
    if (!isSound || !isColor(color) || !CLASSIC_ZONE.contains(at))
      throw new InputError(`"${sentence}" is no action inside the zone; write it like "put red 1 left"`);
    actions.push({ op: verb === 'put' ? 'place' : 'remove', at, block: color });
  }
  return actions;
}

/** The grid as the actions that would build it. */
export const gridListing = (grid: Grid): string =>
  actionsText(grid.blocks().map((block) => ({ op: 'place', at: cellOf(block), block: block[3] })));

export const parseListing = (text: string): Grid => new Grid().after(parseActions(text));

/** Without a thousands separator, as the members were trained on this text. */
const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** The number of levels and blocks, then each level's colours. */
export function gridSummary(grid: Grid): string {
  const blocks = grid.blocks();
  const levels = Array.from({ length: HEIGHT }, (_, y) => ({
    y,
    colors: blocks.filter((block) => block[1] === y).map((block) => block[3]),
  })).filter(({ colors }) => colors.length);
  const sentences = levels.map(({ y, colors }) => {
    const counts = COLORS.filter((color) => colors.includes(color)).map(
      (color) => `${colors.filter((other) => other === color).length} ${color}`,
    );
    return `Level ${y} has ${listed(counts)}.`;
  });
  return [`The grid has ${counted(levels.length, 'level')} and ${counted(blocks.length, 'block')}.`, ...sentences].join(
    ' ',
  );
}

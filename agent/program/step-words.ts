// The phrases in which a step says what it does. An offer is made of them, so they name shape, size, material and place.
import { isCube } from '../things/families.js';
import type { Wish } from '../things/thing.js';
import { AXES, type Cell } from '../world/cell.js';
import { listed, materialAdjective, pluralOf, withArticle } from '../world/describe.js';
import { AIR } from '../world/material.js';
import { has, SIDE_NAMES, type Step, sidesOf } from './language.js';
import { type Band, bandsInWords, patternInWords } from './paint.js';
import type { Place } from './placing.js';
import type { Form } from './shapes.js';

/** "5 long and 3 high", "7 by 9" */
export function sizeInWords({ shape, size: [x, y, z] }: Form): string {
  if (x * y * z === 1) return '';
  if (x * z === 1) return `${y} high`;
  const height = y > 1 ? ` and ${y} ${shape === 'hole' && x > 1 && z > 1 ? 'deep' : 'high'}` : '';
  if (x === 1 || z === 1) return `${x * z} ${/^(?:row|wall|stairs)$/.test(shape) ? 'long' : 'wide'}${height}`;
  if (/^(?:circle|disc|cylinder|sphere|dome|cone)$/.test(shape) && x === z)
    return `${x} across${/cylinder|cone/.test(shape) ? height : ''}`;
  return `${x} by ${z}${height}`;
}

/** "2 left and 1 up" */
export function offsetInWords(offset: Cell): string {
  const names = SIDE_NAMES.with(2, 'down').with(3, 'up').with(5, 'towards you');
  return AXES.filter((axis) => offset[axis])
    .map((axis) => `${Math.abs(offset[axis])} ${names[2 * axis + Number(offset[axis] > 0)]}`)
    .join(' and ');
}

export const placesInWords = (places: readonly Place[]): string =>
  listed([...new Set(places.map(({ words }) => words))]);

export const facingInWords = (side: number): string =>
  side === 5 ? 'you' : side === 4 ? 'away from you' : SIDE_NAMES[side]!;

const NOUNS: Record<string, string> = {
  walls: 'ring of walls',
  stairs: 'staircase',
  merlons: 'battlements',
  diagonal: 'diagonal line',
};
const MAY_BE_HOLLOW = /^(?:box|sphere|dome|cylinder|cone)$/;
/** Nouns that take no article. */
const UNCOUNTED = /(?:(?<!s)s|furniture|water)$/;

export interface Shaped {
  shape: string;
  /** A layer and battlements have none. */
  form?: Form;
  bands: readonly Band[];
  places: readonly Place[];
  /** At each place. */
  count: number;
  offset: Cell;
  /** Some of it would have been outside the zone. */
  isCutOff: boolean;
}

/** "hollow glass dome", "oak door", "trench" */
function nameOfShape(step: Step, { shape, bands }: Shaped): string {
  const { material } = bands[0]!;
  const isDug = !has(step, 'into') && /^(?:window|doorway|box)$/.test(shape);
  if (material === AIR && bands.length === 1)
    return shape === 'row' || shape === 'walls' ? 'trench' : isDug ? 'hole' : (NOUNS[shape] ?? shape);
  if (shape === 'merlons' && !isCube(material)) return `spaced ${pluralOf(bandsInWords(bands, true))}`;
  // A torch is no "torch block".
  if (shape === 'block' ? !isCube(material) : shape === 'doorway' && material.endsWith('_door'))
    return bandsInWords(bands, true);
  const filling = has(step, 'hollow') ? 'hollow' : MAY_BE_HOLLOW.test(shape) && 'solid';
  const words = [has(step, 'inverted') && 'upside-down', filling, bandsInWords(bands, true), NOUNS[shape] ?? shape];
  return words.filter(Boolean).join(' ');
}

export function shapeInWords(step: Step, shaped: Shaped): string {
  const { shape, form, places, count, offset, isCutOff } = shaped;
  const name = nameOfShape(step, shaped);
  const isInWall = places[0]!.relation === 'into';
  const isDug = step[0]!.key === 'cut' && (!isInWall || !!places[0]!.anchor.spot);
  const runsAway = form && form.size[0] === 1 && form.size[2] > 1 && places[0]!.anchor.spot;
  const parts = [
    step[0]!.key === 'cut' ? (isInWall ? 'cut' : 'dig') : shape === 'block' || isInWall ? 'put' : 'build',
    count > 1 ? `${count} ${name.replace(/\w+(?= of |$)/, pluralOf)}` : shape === 'merlons' ? name : withArticle(name),
    form && !name.endsWith(' door') && sizeInWords(form).replace(/high$/, isDug ? 'deep' : 'high'),
    patternInWords(step),
    placesInWords(places),
  ];
  const remarks = [
    runsAway && (sidesOf(step, 'going')[0] === 5 ? 'running towards you' : 'running away from you'),
    offset.some(Boolean) && `shifted ${offsetInWords(offset)}`,
    isCutOff && 'as far as my zone goes',
  ];
  return [parts.filter(Boolean).join(' '), ...remarks.filter(Boolean)].join(', ');
}

/** `name` is that of one of them, and `count` how many there are at each place. */
export function thingsInWords(step: Step, name: string, count: number, places: readonly Place[]): string {
  const what = count > 1 ? `${name} and ${count - 1} more like it` : name;
  const [side] = sidesOf(step, 'facing');
  const pause = / with | like it/.test(what) ? ',' : '';
  return `build ${what}${pause} ${placesInWords(places)}${side === undefined ? '' : `, facing ${facingInWords(side)}`}`;
}

/** "give the cottage a flat roof", "remove the chimney from the cottage" */
export function wishInWords({ feature, count, material, style, side, amount }: Wish, host: string): string {
  if (amount === 'none') return `remove the ${feature} from ${host}`;
  const name = [style, material && materialAdjective(material), feature || 'shape'].filter(Boolean).join(' ');
  const one = name.replace(/(?<!s|stair)s$/, '');
  const several = count !== undefined ? `${count}${amount ? ` ${amount}` : ''}` : amount;
  const isOneFloor = feature === 'floors' && count === undefined;
  const what = isOneFloor
    ? amount === 'fewer'
      ? 'one floor less'
      : material
        ? name
        : 'another floor'
    : several
      ? `${several} ${count === 1 || /furniture|water/.test(name) ? one : pluralOf(name)}`
      : UNCOUNTED.test(name)
        ? name
        : withArticle(name);
  return `give ${host} ${what}${side ? ` on the ${side}` : ''}`;
}

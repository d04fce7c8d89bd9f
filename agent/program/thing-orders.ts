import type { Token } from '../lexicon/token.js';
import type { About, Design, Order, ThingSide, Wish } from '../things/thing.js';
import { type Cell, FACINGS, type Facing } from '../world/cell.js';
import { amountOf, numbersOf } from './amounts.js';
import { numberOf, type Run, tokenOf } from './context.js';
import { has, required, SIDE_NAMES, type Step, valuesOf } from './language.js';
import { bandsOf, namedMaterial } from './paint.js';
import { boxOfNumbers, scaleOf } from './sizing.js';

/** The way that one looks towards each of `SIDES`; south for up and down. */
export const facingOf = (side: number): Facing => FACINGS[[3, 1, 2, 2, 0, 2][side] ?? 2]!;

/** A size as the thing's front sees it, in the zone's axes, or the reverse. */
export const sizeFacing = ([x, y, z]: Cell, facing: Facing): Cell => (/east|west/.test(facing) ? [z, y, x] : [x, y, z]);

export function wishesOf(run: Run, step: Step): Wish[] {
  return step
    .filter(({ key }) => key === 'with')
    .map(({ values }) => {
      const named = tokenOf(run, values[0]);
      const wish: Wish = { feature: named?.feature ?? (named?.style ? '' : required(named?.thing)) };
      // "An oak door" is one mention.
      if (named?.feature && named.material && named.typed.includes(' ')) wish.material = namedMaterial(run, values[0]);
      for (const term of wish.feature ? values.slice(1) : values) {
        const token = tokenOf(run, term);
        if (term === 'more' || term === 'fewer' || term === 'none') wish.amount = term;
        else if (SIDE_NAMES.includes(term as string)) wish.side = term as ThingSide;
        else if (token?.style) wish.style = token.style;
        else if (token?.material) wish.material = namedMaterial(run, term);
        else wish.count = required(numberOf(run, term));
      }
      return wish;
    });
}

/** A style among the few words before a thing's name is part of that mention: "a modern white house". */
export function stylesBefore(run: Run, step: Step, name: Token): Wish[] {
  const index = run.tokens.indexOf(name);
  const before = run.tokens.slice(Math.max(0, index - 3), index);
  const own = before.slice(
    before.findLastIndex(({ word, feature, thing }) => feature ?? thing ?? /^(?:an?|the|with)$/.test(word)) + 1,
  );
  const taken = wishesOf(run, step).map(({ style }) => style);
  return own.flatMap(({ style }) => (style && !taken.includes(style) ? { feature: '', style } : []));
}

const UNDERGROUND: Record<string, string> = {
  ...{ tunnel: 'underground tunnel', room: 'cellar', bunker: 'cellar', house: 'cellar' },
  ...{ hut: 'cellar', warehouse: 'cellar' },
};

/** A room that is "underground" is a cellar, and a tunnel that is dug runs below the ground. */
export function thingMeant({ tokens, grid }: Run, name: Token): string | undefined {
  const index = tokens.indexOf(name);
  const words = tokens.map(({ word }) => word);
  const verb = words.slice(0, index).findLast((word) => /^(?:dig|build|make|put|add|and|then|with)$/.test(word));
  const isBelow = verb === 'dig' || words.slice(Math.max(0, index - 3), index + 3).includes('underground');
  return (isBelow && grid.zone.ground && UNDERGROUND[name.thing ?? '']) || name.thing;
}

/** "A stable with hay" holds it, where "a hay stable" is made of it. */
const isHeld = (run: Run, material: string): boolean =>
  material === 'hay_block' &&
  !run.tokens.some(
    (token, index) =>
      token.material === material && !/^(?:with|some|and|few|in)$/.test(run.tokens[index - 1]?.word ?? ''),
  );

export function orderOf(run: Run, step: Step, about?: About): Order {
  const said = (key: string): number | undefined => {
    const amount = amountOf(run, step, key);
    return amount && Math.min(amount, 999);
  };
  const [long, wide, deep, high] = ['long', 'wide', 'deep', 'high'].map(said);
  const across = has(step, 'radius') ? 2 * said('radius')! + 1 : said('across');
  const box = boxOfNumbers(numbersOf(run, step, 'by'));
  const depth = about?.isDug ? undefined : deep;
  const broad = about?.isDeep ? [wide, long ?? depth] : [wide ?? long, depth ?? (wide && long)];
  const level = about?.setting === 'span' ? [long, wide ?? depth] : broad;
  const text = valuesOf(step, 'says')?.map((term) => tokenOf(run, term)!.text ?? tokenOf(run, term)!.typed);
  const materials = bandsOf(run, step).map(({ material }) => material);
  const held = about?.kind === 'house' ? materials.filter((material) => isHeld(run, material)) : [];
  return {
    size: [
      level[0] ?? box[0] ?? across,
      high ?? (about?.isDug ? deep : undefined) ?? box[1],
      level[1] ?? box[2] ?? across,
    ],
    scale: scaleOf(step),
    materials: materials.filter((material) => !held.includes(material)),
    wishes: [...wishesOf(run, step), ...held.map((material) => ({ feature: 'furniture', material }))],
    text: text?.join(' '),
  };
}

export const hasFewerFloors = ({ features }: Design, { wishes = [] }: Order): boolean =>
  wishes.some(({ feature, count = 0, amount }) => feature === 'floors' && !amount && count > Number(features.floors));

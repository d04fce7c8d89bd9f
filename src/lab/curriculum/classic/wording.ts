// Templates for the words that every instruction uses.

import { NUMBER_WORDS } from '../../../../agent/dialog/words.js';
import type { Axis, Cell } from '../../../../agent/world/cell.js';
import { COLORS } from '../../../../agent/world/classic.js';
import type { Material } from '../../../../agent/world/material.js';
import type { Scene } from './scene.js';

export const PUT =
  '{put|put|put|place|place|place|place|add|add|add|build|build|make|{put down|set|drop|stick|pop|plop|throw|throw down|lay|lay down|set down|chuck|slap|toss|plonk|create|construct|give me|gimme|get me|do|i want|i need|we need|id like|i would like|can i get|can i have|lets have|lets do|how about|placed|built|added|insert|position|spawn|start with|there should be}}';
export const BUILD =
  '{build|build|build|make|make|make|put|place|place|add|create|{construct|put up|set up|do|give me|gimme|make me|build me|i want|i need|we need|id like|can i get|can i have|lets have|lets build|lets make|how about|built|form|draw|lay|lay down|lay out|run|raise|erect|throw up|whip up|start with|stick}}';
export const REMOVE =
  '{remove|remove|remove|delete|destroy|destroy|break|break|get rid of|take away|{take out|take off|take down|knock down|knock off|knock out|knock over|tear down|erase|clear|clear out|clear away|demolish|smash|mine|pick up|ditch|lose|scrap|trash|nuke|yeet|kill|wipe|wipe out|eliminate|chop off|cut|pull out|dig out|removed|destroyed|bin|zap|rip out|axe|punch out}}';
export const BLOCK = '{block|block|block|block|block|block|block|{one|box|wool|wool block|brick|piece|cube}}';
export const BLOCKS =
  '{blocks|blocks|blocks|blocks|blocks|blocks|blocks|{ones|boxes|wool|wool blocks|bricks|pieces|cubes|block}}';
export const ZONE =
  '{zone|map|grid|area|board|field|{floor|build area|platform|plot|space|world|build zone|arena|square}}';
export const OF_ZONE = `[of the ${ZONE}]`;
export const TOWER =
  '{tower|tower|tower|column|column|stack|pillar|{pole|post|vertical line|vertical column|vertical stack|spire|pile}}';
export const UNIT = '{|||blocks|block}';
export const TOWERS = '{towers|towers|columns|stacks|pillars|{poles|posts}}';
export const ROW =
  '{row|row|row|line|line|{horizontal row|horizontal line|straight line|strip|path|bar|stripe|beam|road}}';
export const CENTRE =
  '{middle|middle|center|center|{very center|exact middle|dead center|center square|center spot|mid}}';
export const ON_TOP =
  '{on top of|on top of|on top of|on|on|{above|directly on top of|right on top of|atop|onto|on the top of|directly above|over|at the top of|to the top of}}';
export const SPACES = '{spaces|blocks|blocks|spaces|{squares|cells|spots|steps|tiles|places|}}';
export const SPACE = '{space|block|{square|cell|spot|step|tile|}}';
export const TALL = '{high|tall}';
export const EACH = '{each|each|every|each of the|all the|all of the}';

export const number = (count: number): string =>
  NUMBER_WORDS[count] ? `{${count}|${NUMBER_WORDS[count]}}` : `${count}`;
export const spaces = (count: number): string => `${number(count)} ${count === 1 ? SPACE : SPACES}`;

export interface Way {
  step: Cell;
  axis: Axis;
  sign: number;
  /** "the … side" */
  side: string;
  /** "the … block" */
  most: string;
  /** "move it …" */
  short: string;
  /** "a row …" */
  going: string;
  /** "… the tower" */
  of: string;
  /** "a block …", beside something just mentioned */
  ofIt: string;
}

function compass(step: Cell, point: string, relative: Omit<Way, 'step' | 'axis' | 'sign'>): Way[] {
  const axis = step[0] ? 0 : 2;
  const absolute = {
    side: `{${point}|${point}|${point}ern}`,
    most: `{${point}most|${point}most|${point}|furthest ${point}|most ${point}|farthest ${point}|far ${point}}`,
    short: `{${point}|${point}|to the ${point}|{towards the ${point}|further ${point}|over to the ${point}}}`,
    going: `{going|going|running|heading|{extending|pointing|leading|stretching|that goes|headed|moving|out}} {${point}|${point}|${point}|to the ${point}|towards the ${point}|toward the ${point}}`,
    of: `{${point} of|to the ${point} of|{on|on|to|against|at|touching|next to} the ${point} {side|side|side|face} of}`,
    ofIt: `{to the ${point}|on the ${point} side|on its ${point} side|to its ${point}|${point} of it|${point} of that|on the ${point}}`,
  };
  return [absolute, relative].map((words) => ({ step, axis, sign: step[axis], ...words }));
}

const hand = (side: string): Omit<Way, 'step' | 'axis' | 'sign'> => ({
  side: `{${side}|${side}|${side}|${side} hand}`,
  most: `{${side}most|${side}|${side}|far ${side}|furthest ${side}}`,
  short: `{${side}|to the ${side}|to the ${side}|{to my ${side}|to your ${side}|over to the ${side}|further ${side}}}`,
  going: `{going|going|running|heading|{extending|pointing|stretching|out|that goes}} {${side}|to the ${side}|to the ${side}|to my ${side}|towards the ${side}}`,
  of: `{to the ${side} of|to the ${side} of|${side} of|on the ${side} of|{on|to|against} the ${side} [hand] side of}`,
  ofIt: `{to the ${side}|on the ${side}|on its ${side} [side]|to its ${side}|${side} of it|to the ${side} of that|on the ${side} side|on my ${side}}`,
});

/** Each level direction twice: by the compass, and as the architect sees it. */
export const WAYS: Way[] = [
  ...compass([1, 0, 0], 'east', hand('right')),
  ...compass([-1, 0, 0], 'west', hand('left')),
  ...compass([0, 0, -1], 'north', {
    side: '{back|far|{rear|farthest}}',
    most: '{back|farthest|furthest|far|{rear|backmost|further|farther}}',
    short:
      '{away from me|away from me|further away|back|{farther from me|further back|forward|away from us|back away from me}}',
    going:
      '{going|running|heading|extending|pointing} {away from me|away from me|away|back|forward|straight ahead|towards the back|away from us}',
    of: '{behind|behind|behind|{in back of|on the far side of|at the back of|on the back of}}',
    ofIt: '{behind it|behind that|behind|on the far side|at the back|on its back side}',
  }),
  ...compass([0, 0, 1], 'south', {
    side: '{front|near|{closest|nearest}}',
    most: '{front|closest|nearest|near|{frontmost|closer|nearer}}',
    short: '{towards me|toward me|closer to me|closer|{nearer|towards us|to the front|nearer to me}}',
    going: '{coming|going|running|heading|extending|pointing} {towards me|toward me|towards us|at me|to the front}',
    of: '{in front of|in front of|in front of|{on the near side of|on the front of|on my side of|at the front of}}',
    ofIt: '{in front of it|in front of that|in front|on the near side|on the front|on my side}',
  }),
];
export const UP: Way = {
  step: [0, 1, 0],
  axis: 1,
  sign: 1,
  side: '{top|top|top|upper}',
  most: '{top|top|top|topmost|highest|uppermost|{tallest|upper|very top|higher}}',
  short: '{up|up|up|higher|{upwards|up in the air|higher up}}',
  going: '{going up|vertically|upwards|straight up}',
  of: ON_TOP,
  ofIt: '{on top|on top|on top of it|on top of that|on it|above it|on that}',
};
export const DOWN: Way = {
  step: [0, -1, 0],
  axis: 1,
  sign: -1,
  side: '{bottom|bottom|bottom|lower}',
  most: '{bottom|bottom|bottom|lowest|bottommost|{lower|very bottom|base|ground level}}',
  short: '{down|down|lower|downwards}',
  going: '{going down|hanging down|downwards|straight down}',
  of: '{under|under|below|underneath|beneath|{on the bottom of|directly under|on the underside of|hanging from}}',
  ofIt: '{under it|below it|underneath|beneath that|below|under that}',
};

/** Compass words are likelier than the architect's own sides for north and south. */
export function anyWay(scene: Scene, test: (way: Way) => unknown = () => true): Way {
  const ways = WAYS.map((way, index) => [test(way) ? [1, 0.8, 1, 0.8, 1.2, 0.5, 1.2, 0.5][index]! : 0, way] as const);
  return scene.random.weighted(ways.filter(([weight]) => weight).concat([[0, WAYS[0]!]]));
}
export const wayOf = (scene: Scene, axis: Axis, sign: number): Way =>
  axis === 1 ? (sign > 0 ? UP : DOWN) : anyWay(scene, (way) => way.axis === axis && way.sign === Math.sign(sign));

export const alongAxis = (axis: Axis): string =>
  axis === 0
    ? '{running|going|{|from|oriented|lined up|that runs|stretching}} {east to west|west to east|east-west|west-east|left to right|left to right|{side to side|right to left|sideways|east and west}}'
    : '{running|going|{|from|oriented|lined up|that runs|stretching}} {north to south|south to north|north-south|north-south|{front to back|back to front|north and south|south-north}}';

/** "north east", or "back right" */
export function cornerName(x: number, z: number): string {
  const [across, hand] = x > 0 ? ['east', 'right'] : ['west', 'left'];
  const [along, depth] = z > 0 ? ['south', '{front|near|bottom|front}'] : ['north', '{back|far|top|back}'];
  const initials = `${along[0]}${across[0]}`;
  return `{${along}${across}|${along}${across}|${along} ${across}|${along}-${across}|${initials}|${depth} ${hand}|${depth} ${hand}}`;
}

const FOREIGN_COLORS =
  '{pink|black|white|brown|gray|cyan|gold|silver|magenta|teal|turquoise|beige|rainbow|maroon|glass|stone|wooden|diamond}';

/** How the colour of new blocks is put: before the noun, after the sentence, or not at all. */
export interface Tint {
  color: Material;
  word: string;
  tail: string;
}

export const colorAnswer = (color: Material): string =>
  `{${color}|${color}|${color}|${color} {ones|blocks|wool|please|is good|i guess|works|would be nice}|{make it|make them|use|go with|lets do|in|i want|do|all|how about|should be|i meant|just use} ${color}}`;

export function tintOf(scene: Scene, carried = scene.carried): Tint {
  const { random } = scene;
  const color = random.pick(COLORS);
  if (scene.wanted.includes('color')) {
    scene.withholds('color', colorAnswer(color));
    if (random.chance(0.15)) return { color, word: FOREIGN_COLORS, tail: '' };
    const changed = '{, another color|in a different color|in a new color|, not the same color|in some other color}';
    return {
      color,
      word: '',
      tail: carried ? changed : random.chance(0.05) ? '{in my favorite color|in a nice color}' : '',
    };
  }
  if (carried && random.chance(scene.favoursCarried ? 0.8 : 0.3))
    return { color: carried, word: '', tail: random.chance(0.2) ? '{, same color|in the same color|too|as well}' : '' };
  const model =
    random.chance(0.02) &&
    scene.things.find(
      (thing) =>
        thing.color &&
        thing.shape !== 'block' &&
        scene.things.filter(({ shape }) => shape === thing.shape).length === 1,
    );
  if (model && ['tower', 'wall', 'row'].includes(model.shape))
    return {
      color: model.color!,
      word: '',
      tail: `{, same color as|in the same color as|the color of|matching} the ${model.shape}`,
    };
  if (random.chance(0.03)) {
    const other = scene.otherColor(color);
    const tail = `{, not ${other}, ${color}|, ${color} not ${other}|in ${color}, not ${other}|. dont use ${other}, use ${color}|in ${other}, {no wait|sorry|i mean|actually} ${color}}`;
    return { color, word: '', tail };
  }
  if (random.chance(0.9))
    return { color, word: random.chance(0.02) ? `{dark|light|bright|nice} ${color}` : color, tail: '' };
  const tail = `{in ${color}|, ${color}|{using|with|out of|made of|from} ${color} [${BLOCKS}]|, all ${color}|{and|.|,} make it ${color}|. use ${color}|, ${color} this time}`;
  return { color, word: '', tail };
}

/** "three red blocks" */
export function blocksOf(count: number, word: string, more = ''): string {
  const noun = count === 1 ? BLOCK : BLOCKS;
  const amount =
    count === 1
      ? '{a|a|a|a|one|one|1|{a single|just one|one single}}'
      : count === 2
        ? '{2|two|2|two|2|two|{a couple of|a pair of|a couple}}'
        : number(count);
  if (more && count === 1) return `{another|one more} ${word} ${word ? `{${noun}|}` : `{${noun}|${noun}|}`}`;
  return `${amount} ${more} ${word} ${word ? `{${noun}|${noun}|${noun}|${noun}|}` : more ? `{${noun}|}` : noun}`;
}

export const countAnswer = (count: number, unit = BLOCKS): string =>
  `{${number(count)}|${number(count)}|${number(count)} ${unit}|{make it|just|lets say|do|i want|go with|about|like|maybe|lets do} ${number(count)} [${unit}]|${number(count)} {please|of them|is fine|will do}}`;
export const SOME = '{some|some|a few|several|{a bunch of|a number of|lots of|a handful of|||a load of}}';

/** Puts what is built and where into one sentence, in any of the usual orders. */
export function sentence(scene: Scene, verb: string, what: string, where: string, tail = ''): string {
  return scene.random.weighted([
    [72, `${verb} ${what} ${where} ${tail}`],
    [12, `${what} ${where} ${tail}`],
    [12, `${where} [,] ${verb} ${what} ${tail}`],
    [2, `${verb} ${what} ${tail} {.|,|and} {put it|it goes|it should be|place it|i want it} ${where || 'down'}`],
    [2, `${what} {goes|should go|should be|needs to go|,} ${where} ${tail}`],
  ]);
}

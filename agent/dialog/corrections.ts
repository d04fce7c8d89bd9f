// Which kinds of guess an architect keeps correcting.
import { THING_WORDS } from '../things/words.js';
import { cellKey, SIDES, shift } from '../world/cell.js';
import { actOf, leavesChoice } from './acts/act-of.js';
import type { Build, Situation } from './situation.js';
import { namesMaterial, startsOrder, wordsIn } from './wording.js';

const GUESSES = ['color', 'count', 'location'] as const;
export type Guess = (typeof GUESSES)[number];

const SIGNS = {
  count:
    /\b(?:\d+|tiny|small|big|large|huge|(?:tall|short|high|long|wid|bigg|larg|small|narrow)er|as (?:tall|high|long|wide|big)|same (?:size|height|length)|(?:an?|one|another)(?: \w+){0,2} block)\b/,
  location:
    /\b(?:north|south|east|west|left|right|front|behind|back|center|middle|corners?|edge|here|there|top|on|above|under|below|next|beside|between|around|inside|side|near|closer|further)\b/,
};

/** Whether the lines say something about that aspect. */
export function speaksOf(guess: Guess, lines: readonly string[]): boolean {
  if (guess !== 'color') return lines.some((text) => SIGNS[guess].test(wordsIn(text).join(' ')));
  return lines.some((text) => namesMaterial(text) || /\b(?:same|matching|another|more|copy|extend)\b/i.test(text));
}

const CORRECTS =
  /\b(?:i meant?|i wanted|should (?:be|have been|go)|supposed to|instead|too (?:\w+)|wrong|not (?:that|there))\b|^\W*(?:actually\W+|please )?(?:make|paint|change|move|put|turn) (?:it|that|them|those)\b|^\W*(?:(?:a bit|a little|much|way) )?(?:bigg|larg|small|tall|short|long|wid|high|low)er\b/i;

function touches(later: Build, earlier: Build): boolean {
  const cells = new Set(earlier.actions.map(({ at }) => cellKey(at)));
  return later.actions.some(
    ({ at }) => cells.has(cellKey(at)) || SIDES.some((side) => cells.has(cellKey(shift(at, side)))),
  );
}

const NOUNS = /^(?:blocks?|pillar|column|row|line|wall|platform|cube|box|circle|sphere|dome|pyramid)$/;
const sharesNoun = (a: string, b: string): boolean =>
  wordsIn(a).some((word) => (NOUNS.test(word) || THING_WORDS.has(word)) && b.toLowerCase().includes(word));

/** The guesses in one build that the next put right. */
function correctedBy(next: Build, build: Build, wasUndone: boolean): Guess[] {
  const [first] = next.said;
  if (!first || !build.said.length || build.said.some(leavesChoice)) return [];
  const isCorrection = wasUndone
    ? sharesNoun(build.said.join(' '), first) || !startsOrder(first)
    : (actOf(first)?.kind === 'instead' || CORRECTS.test(first)) && touches(next, build);
  if (!isCorrection || !build.actions.some(({ op }) => op === 'place')) return [];
  // "Move it 2 left" corrects the place, whatever number it holds.
  const isMove = !wasUndone && speaksOf('location', next.said);
  return GUESSES.filter(
    (guess) => !(isMove && guess === 'count') && !speaksOf(guess, build.said) && speaksOf(guess, next.said),
  );
}

const MOST_BUILDS = 200;

/** The kinds of guess that this architect has corrected twice. */
export function twiceCorrected({ story, builds }: Situation, name: string | undefined): Guess[] {
  const standing = new Set(builds);
  const own = story.filter((build) => build.name === name).slice(-MOST_BUILDS);
  const corrected = own.slice(1).flatMap((next, index) => {
    const build = own[index]!;
    // A correction is no guess that could be corrected in turn.
    const isGuess = !build.said.some((text) => CORRECTS.test(text) || actOf(text)?.kind === 'instead');
    return isGuess ? correctedBy(next, build, !standing.has(build)) : [];
  });
  return GUESSES.filter((guess) => corrected.filter((other) => other === guess).length >= 2);
}

// Words that pick one of several like things: "the second stall", "the lamp post nearest the cottage", "the other one".
import { offerIn } from '../../dialog/line.js';
import { type NounPhrase, nounPhrasesIn } from '../../dialog/noun-phrases.js';
import { ORDINALS } from '../../dialog/words.js';
import { gapBetween } from '../../ensemble/planner/group-facts.js';
import { keysOf } from '../../program/groups.js';
import { FEATURE_WORDS } from '../../things/words.js';
import { cellKey, stepTowards, turnFacing } from '../../world/cell.js';
import type { Action } from '../../world/grid.js';
import { boundsOf } from '../../world/pieces.js';
import { facingOf, likesOf, type Subject, type Surroundings } from '../subjects.js';
import type { Said } from './steps.js';

const NEARNESS =
  /^ (?:that is |thats |that's )?(?:(nearest|closest|next|near|by|beside)|furthest|farthest) (?:to |from )?/i;
const PICKS = /^(?:old|older|original|outer|inner|other)$/;
const COUNTED_FROM = /^ from (?:the |my )?(left|right)\b/i;

export function touches(actions: readonly Action[], { cells }: Subject): boolean {
  const keys = keysOf(cells);
  return actions.some(({ at }) => keys.has(cellKey(at)));
}

const by = (likes: readonly Subject[], measure: (subject: Subject) => number): Subject[] =>
  likes.toSorted((a, b) => measure(a) - measure(b));

/** What the open offer would change, or else what the last build did. */
const latestActions = ({ situation: { pending, builds } }: Surroundings): readonly Action[] =>
  (pending.length > 1 && offerIn(pending.at(-2)!)) || (builds.at(-1)?.actions ?? []);

/** "One" is of the kind that was last worked on. */
function likesNamed(noun: string, around: Surroundings): Subject[] {
  if (noun !== 'one') return likesOf(noun, around);
  const actions = latestActions(around);
  const latest = likesOf('one', around).filter((whole) => touches(actions, whole));
  return latest.length === 1 ? likesOf(latest[0]!.noun!, around) : [];
}

/** The one that the phrase picks, and how many more characters of the line go to say so. */
function pickedBy(phrase: NounPhrase, line: string, around: Surroundings): [Subject | undefined, number] {
  const words = phrase.text.toLowerCase().split(' ').slice(1);
  const rest = line.slice(phrase.end);
  const [near, from] = [NEARNESS.exec(rest), COUNTED_FROM.exec(rest)];
  const hasOneWord = words.length - phrase.noun.split(' ').length === (near ? 0 : 1);
  const isPicked = near ?? (ORDINALS.includes(words[0]!) || PICKS.test(words[0]!));
  const likes = hasOneWord && isPicked && phrase.noun !== 'floor' ? likesNamed(phrase.noun, around) : [];
  if (likes.length < 2 || (!likes[0]!.isThing && FEATURE_WORDS.has(phrase.noun))) return [undefined, 0];
  if (near) {
    const [landmark] = nounPhrasesIn(rest.slice(near[0].length));
    const [mark, ...more] = landmark?.start === 0 ? likesOf(landmark.text, around) : [];
    if (!mark || more.length) return [undefined, 0];
    const inOrder = by(likes, ({ cells }) => gapBetween(boundsOf(cells), boundsOf(mark.cells)));
    return [inOrder.at(near[1] ? 0 : -1), near[0].length + landmark!.end];
  }
  const [word] = words as [string];
  const place = ORDINALS.indexOf(word);
  const rightwards = stepTowards(turnFacing(facingOf(around), 3));
  const fromLeft = by(likes, ({ cells }) =>
    boundsOf(cells).min.reduce((sum, at, axis) => sum + at * rightwards[axis]!, 0),
  );
  if (from && place >= 0) return [fromLeft.at(/left/i.test(from[1]!) ? place : -1 - place), from[0].length];
  const byAge = by(fromLeft, (like) => around.situation.builds.findIndex(({ actions }) => touches(actions, like)));
  const bySpan = by(likes, ({ cells }) => boundsOf(cells).size[0] * boundsOf(cells).size[2]);
  const others = likes.filter((like) => !touches(latestActions(around), like));
  const picks = new Map(
    Object.entries({
      ...{ old: byAge[0], older: byAge[0], original: byAge[0], outer: bySpan.at(-1), inner: bySpan[0] },
      other: others.length === 1 ? others[0] : undefined,
    }),
  );
  return [place < 0 ? picks.get(word) : byAge[place], 0];
}

/** "The first one" and "the other one" are for the members to guess, where no rule can tell which it is. */
export const isPicking = (line: string, { situation }: Surroundings): boolean =>
  situation.builds.length > 1 && /\bthe (?:first|second|third|other|old|original) one\b/i.test(line);

/** The line with a plainer name for the first such phrase, or else with a pointing at it. */
export function withPicked(line: string, around: Surroundings): Said | undefined {
  for (const phrase of nounPhrasesIn(line).filter(({ isDefinite }) => isDefinite)) {
    const [picked, more] = pickedBy(phrase, line, around);
    if (!picked) continue;
    const named = (name: string): string => line.slice(0, phrase.start) + name + line.slice(phrase.end + more);
    return picked.name.startsWith('the ')
      ? { text: named(picked.name) }
      : { text: named(`this ${picked.noun}`), at: picked.cells.at(-1) };
  }
  return undefined;
}

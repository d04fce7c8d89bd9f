import { situationOf } from '../dialog/situation.js';
import type { Turn } from '../dialog/turn.js';
import { statedFacing } from '../dialog/wording.js';
import type { Vocabulary } from '../dialog/words.js';
import { type Cell, FACINGS, type Facing, turnCell } from '../world/cell.js';
import { type Action, Grid } from '../world/grid.js';
import { turnActions, turnBlocks } from '../world/turning.js';

export const SEGMENTS = ['standing', 'earlier', 'pending', 'builder', 'latest'] as const;

export interface ViewLine {
  segment: (typeof SEGMENTS)[number];
  words: string[];
}

/** A turn as its speaker sees it: the world and the compass words are turned so that they face north. */
export interface View {
  /** Quarter turns from the world to this view. */
  turns: number;
  grid: Grid;
  lines: ViewLine[];
  /** The latest builds, latest first. */
  recent: Action[][];
  firstBuild: Action[];
  pointed?: Cell;
}

export const MAX_PENDING_WORDS = 96;
const MAX_EARLIER_WORDS = 20;
const MAX_STANDING_WORDS = 14;
const RECENT_BUILDS = 3;

const pointOf = (word: string | undefined): number => FACINGS.indexOf(word as Facing);

export function turnWords(words: readonly string[], turns: number): string[] {
  const turned = words.map((word) => (pointOf(word) < 0 ? word : FACINGS[(pointOf(word) - turns) & 3]!));
  // "east north" is written "north east".
  for (let index = 1; index < turned.length; index++)
    if (pointOf(turned[index - 1]) % 2 === 1 && pointOf(turned[index]) % 2 === 0)
      [turned[index - 1], turned[index]] = [turned[index]!, turned[index - 1]!];
  return turned;
}

export const COORDINATES = /\d (?:, )?(?:y )?\d (?:, )?(?:z )?(?:minus )?\d/;
export const isRelative = (word: string): boolean =>
  /^(?:left|right|front|behind|back|forwards?|backwards?|me|you|near|nearest|nearer|closest|closer|far|furthest|farthest|further|farther)$/.test(
    word,
  );

export function viewOf(turn: Turn, vocabulary: Vocabulary): View {
  const { builds, pending, standingOrder } = situationOf(turn.dialog);
  const latest = pending.findLast(({ role }) => role === 'architect');
  const lines: ViewLine[] = [];
  let stated: Facing | undefined;
  let seen: Facing | undefined;
  let room = MAX_PENDING_WORDS;
  for (const line of pending.toReversed()) {
    if (room <= 0) break;
    const words = vocabulary.read(line.text, room).slice(-room);
    room -= words.length + 1;
    lines.unshift({ segment: line === latest ? 'latest' : line.role === 'builder' ? 'builder' : 'pending', words });
    if (line.role === 'builder') continue;
    const text = words.join(' ');
    stated ??= statedFacing(words) ?? (COORDINATES.test(text) ? 'north' : undefined);
    if (words.some(isRelative)) seen ??= line.facing;
  }
  const earlier = builds.at(-1)?.said.slice(-3).join(' . ');
  if (earlier) lines.unshift({ segment: 'earlier', words: vocabulary.read(earlier, MAX_EARLIER_WORDS) });
  if (standingOrder) lines.unshift({ segment: 'standing', words: vocabulary.read(standingOrder, MAX_STANDING_WORDS) });

  const turns = pointOf(stated ?? seen ?? latest?.facing ?? turn.facing ?? 'north');
  const pointed = pending.findLast(({ role, at }) => role === 'architect' && at)?.at;
  return {
    turns,
    grid: new Grid(turnBlocks(turn.blocks, turns)),
    lines: lines.map(({ segment, words }) => ({ segment, words: turnWords(words, turns) })),
    recent: builds
      .slice(-RECENT_BUILDS)
      .reverse()
      .map(({ actions }) => turnActions(actions, turns)),
    firstBuild: turnActions(builds[0]?.actions ?? [], turns),
    pointed: pointed && turnCell(pointed, turns),
  };
}

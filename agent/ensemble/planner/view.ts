import { type Situation, situationOf } from '../../dialog/situation.js';
import { gridOf, isOpen, type Turn, zoneOf } from '../../dialog/turn.js';
import { statedFacing } from '../../dialog/wording.js';
import type { Lexicon, Token } from '../../lexicon/lexicon.js';
import { movedThing } from '../../program/carry-steps.js';
import { isTerrain, type Setting } from '../../program/scene.js';
import { type Cell, FACINGS, type Facing, turnCell } from '../../world/cell.js';
import { type Action, Grid } from '../../world/grid.js';
import type { Material } from '../../world/material.js';
import { turnActions, turnBlocks } from '../../world/turning.js';
import { COORDINATES, isRelative, MAX_PENDING_WORDS, turnWords } from '../view.js';

export const SEGMENTS = ['standing', 'earlier', 'earlierBuilder', 'pending', 'builder', 'latest'] as const;
export type Segment = (typeof SEGMENTS)[number];

export interface Utterance {
  segment: Segment;
  tokens: Token[];
}

/** A turn as its speaker sees it: the world and the compass words are turned so that they face north. */
export interface View extends Setting {
  /** Quarter turns from the world to this view. */
  turns: number;
  utterances: Utterance[];
  firstBuild: readonly Action[];
  /** What a cell of the world holds, as the turn spelt it. */
  worldBlockAt(cell: Cell): Material;
}

const MAX_EARLIER_WORDS = 44;
const MAX_STANDING_WORDS = 14;
export const RECENT_BUILDS = 3;

/** In the corpora a view may be stated anywhere. In the open world, "a hut facing east" is about the hut. */
const OPENS_WITH_VIEW =
  /(?:^|\. |\b(?:im|i am|while|when|if you) )(?:facing|face|looking|look|turn|turning) \w+(?: \w+){0,2}/;

export function turnTokens(tokens: readonly Token[], turns: number): Token[] {
  const words = turnWords(
    tokens.map(({ word }) => word),
    turns,
  );
  return tokens.map((token, index) => (words[index] === token.word ? token : { ...token, word: words[index]! }));
}

/** The latest lines that fit in `room` words. */
function latestOf<Line extends { text: string }>(
  lines: readonly Line[],
  room: number,
  read: (text: string) => Token[],
) {
  const kept: { line: Line; tokens: Token[] }[] = [];
  for (let index = lines.length - 1; index >= 0 && room > 0; index--) {
    const tokens = read(lines[index]!.text.slice(-20 * room)).slice(-room);
    kept.unshift({ line: lines[index]!, tokens });
    room -= tokens.length + 1;
  }
  return kept;
}

const LOOKS_BACK = /\b(?:it|that|them|those|again|back|same|was|were|before|instead|rebuild|another)\b/i;

/** In an open zone that has been emptied, what was built before only misleads, unless the words look back to it. */
function startsAfresh(turn: Turn, { builds, pending }: Situation): boolean {
  if (
    !isOpen(turn) ||
    !builds.length ||
    pending.some(({ role, text }) => role === 'architect' && LOOKS_BACK.test(text))
  )
    return false;
  const grid = gridOf(turn);
  return grid.cells().every((cell) => isTerrain(grid, cell));
}

/** `mayStartAfresh` is for a turn that holds its blocks, which a lesson's does not. */
export function viewOf(turn: Turn, lexicon: Lexicon, savedNames: readonly string[] = [], mayStartAfresh = false): View {
  const situation = situationOf(turn.dialog);
  const { pending, standingOrder, things } = situation;
  const { builds, earlier } = mayStartAfresh && startsAfresh(turn, situation) ? { builds: [], earlier: [] } : situation;
  const read = (text: string): Token[] => lexicon.read(text, savedNames);
  const latest = pending.findLast(({ role }) => role === 'architect');
  const open = isOpen(turn);
  const said = latestOf(pending, MAX_PENDING_WORDS, read);
  let stated: Facing | undefined;
  let seen: Facing | undefined;
  for (const { line, tokens } of said.toReversed()) {
    if (line.role === 'builder') continue;
    const text = tokens.map(({ word }) => word).join(' ');
    stated ??=
      statedFacing((open ? (OPENS_WITH_VIEW.exec(text)?.[0] ?? '') : text).split(' ')) ??
      (COORDINATES.test(text) ? 'north' : undefined);
    if (tokens.some(({ word }) => isRelative(word))) seen ??= line.facing;
  }
  const turns = FACINGS.indexOf(stated ?? seen ?? latest?.facing ?? turn.facing ?? 'north');
  const utterance = (segment: Segment, tokens: Token[]): Utterance => ({ segment, tokens: turnTokens(tokens, turns) });
  const turned = (cell: Cell | undefined): Cell | undefined => cell && turnCell(cell, turns);
  const zone = zoneOf(turn);
  return {
    turns,
    worldBlockAt: (cell) => gridOf(turn).get(cell)!,
    isOpen: open,
    grid: turns ? new Grid(turnBlocks(turn.blocks, turns), zone.turned(turns)) : gridOf(turn),
    utterances: [
      ...(standingOrder ? [utterance('standing', read(standingOrder).slice(-MAX_STANDING_WORDS))] : []),
      ...latestOf(earlier, MAX_EARLIER_WORDS, read).map(({ line, tokens }) =>
        utterance(line.role === 'builder' ? 'earlierBuilder' : 'earlier', tokens),
      ),
      ...said.map(({ line, tokens }) =>
        utterance(line === latest ? 'latest' : line.role === 'builder' ? 'builder' : 'pending', tokens),
      ),
    ],
    builds: builds
      .slice(-RECENT_BUILDS)
      .reverse()
      .map(({ actions, moved }) => ({ actions: turnActions(actions, turns), moved: turned(moved) })),
    firstBuild: open ? [] : turnActions(builds[0]?.actions ?? [], turns),
    things: things.map((thing) => movedThing(thing, { turns, offset: [0, 0, 0] })),
    pointed: turned(pending.findLast(({ role, at }) => role === 'architect' && at)?.at),
    stands: turned(turn.stands),
  };
}

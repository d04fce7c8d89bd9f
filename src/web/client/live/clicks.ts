// What a click in the picture means.
import type { Cell } from '../../../../agent/world/cell.js';
import { materialInWords } from '../../../../agent/world/material.js';
import type { LiveState } from '../../protocol.js';
import type { Pick as Picked } from '../zone/pick.js';

export type Meaning = { plan: number } | { text: string; at?: Cell } | 'point';

const SAYS_HERE = /\b(?:here|there(?! (?:is|are)\b)|th(?:is|at) (?:spot|place))\b/i;
const SAYS_THIS = /\b(?:this|that|these|those)\b/i;
const CHANGES_BLOCK = /\b(?:remove|delete|break|destroy|erase|mine|(?:re)?paint|(?:re)?colou?r|replace|swap|rid of)\b/i;

/** Whether the open question is one that a place answers: "where?", or an offer made for a line about "here". */
export function asksForPlace({ asking, decision, chat }: Pick<LiveState, 'asking' | 'decision' | 'chat'>): boolean {
  if (!asking || !decision) return false;
  if (decision.aspect === 'location' || decision.aspect === 'direction') return true;
  const question = decision.question ?? '';
  const instruction = chat.findLast(({ role }) => role === 'architect')?.text ?? '';
  return /\bwhere\b/i.test(question) || (decision.aspect === 'confirm' && SAYS_HERE.test(`${instruction} ${question}`));
}

export function meaningOf(
  { at, beside, block, mark }: Picked,
  state: Pick<LiveState, 'asking' | 'decision' | 'chat'>,
): Meaning {
  const aspect = state.asking ? state.decision?.aspect : undefined;
  if (mark?.plan !== undefined) return { plan: mark.plan };
  if (block && aspect === 'color') return { text: materialInWords(block) };
  if (block && aspect === 'referent') return { text: 'this one', at };
  return asksForPlace(state) ? { text: 'here', at: beside } : 'point';
}

/** The cell that goes with a line: the clicked block for "this one" or a change to it, and else the cell beside it. */
export function cellFor(text: string, { at, beside }: Picked): Cell {
  return CHANGES_BLOCK.test(text) || (SAYS_THIS.test(text) && !SAYS_HERE.test(text)) ? at : beside;
}

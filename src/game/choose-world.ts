// Which world a game is in, and how large its zone is.
import type { Agent } from '../../agent/dialog/decision.js';
import { InputError, messageOf } from '../../agent/input/errors.js';
import type { Cell } from '../../agent/world/cell.js';
import { DEFAULT_ZONE_SIZE, Zone } from '../../agent/world/zone.js';
import type { WorldKind } from './live-game.js';

export const CLASSIC_ONLY = 'This agent knows only the classic world: six colours, in a zone of 11 x 9 x 11.';

export const kindsOf = ({ worlds = ['classic'] }: Pick<Agent, 'worlds'>): WorldKind[] => [...worlds];

/** Reads "33x32x33": width, height and depth. */
export function parseSize(text: string): Cell {
  const parts = /^\s*(\d+)\s*[x×*, ]\s*(\d+)\s*[x×*, ]\s*(\d+)\s*$/i.exec(text);
  const shown = JSON.stringify(text.slice(0, 40));
  if (!parts) throw new InputError(`--size is ${shown}; give width, height and depth, as in 33x32x33`);
  try {
    return new Zone(parts.slice(1).map(Number) as Cell).size;
  } catch (cause) {
    throw new InputError(`--size: ${messageOf(cause)}`, { cause });
  }
}

/**
 * The size of an open zone, or none for the classic one. A zone that is given a place and no size is classic.
 * `note` is a line for the user, when it is the agent that rules the open world out.
 */
export function zoneSizeFor(
  agent: Pick<Agent, 'worlds'>,
  { origin, size }: { origin?: Cell; size?: Cell },
): { size?: Cell; note?: string } {
  if (kindsOf(agent).includes('open')) return { size: size ?? (origin ? undefined : DEFAULT_ZONE_SIZE) };
  if (size)
    throw new InputError('--size needs the open world, and this agent knows only the classic one; leave it out');
  return origin ? {} : { note: CLASSIC_ONLY };
}

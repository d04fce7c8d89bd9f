// Carries a turn between the classic world and an open one that is no larger and holds nothing more.
import { CLASSIC_ZONE, isColor } from '../world/classic.js';
import type { Action, Grid } from '../world/grid.js';
import type { Material } from '../world/material.js';
import { plainLine } from './line.js';
import { type DialogLine, isOpen, type Turn, zoneOf } from './turn.js';

/** What a bare colour can be made of. */
export const DYED_MATERIALS = ['wool', 'concrete', 'terracotta'] as const;

const DYED = new RegExp(`_(?:${DYED_MATERIALS.join('|')})$`);
const colorOf = (material: Material): Material => material.replace(DYED, '');
const isClassic = ({ at, block }: Action): boolean => CLASSIC_ZONE.contains(at) && isColor(colorOf(block));

const renamed = (actions: readonly Action[], name: (material: Material) => Material): Action[] =>
  actions.map(({ op, at, block }) => ({ op, at, block: name(block) }));

export const classicActions = (actions: readonly Action[]): Action[] => renamed(actions.filter(isClassic), colorOf);

/** A removal names the block that is really there. */
export const openActions = (actions: readonly Action[], grid: Grid, material = 'wool'): Action[] =>
  actions.map(({ op, at, block }) => ({ op, at, block: (op === 'remove' && grid.get(at)) || `${block}_${material}` }));

function withActions(line: DialogLine, convert: (actions: Action[]) => Action[]): DialogLine {
  const { change, offer, things, gone, plans, ...rest } = line;
  const { actions, proposal } = plainLine(line);
  return { ...rest, ...(actions && { actions: convert(actions) }), ...(proposal && { proposal: convert(proposal) }) };
}

/** Undefined when the turn does not fit. */
export function inClassicWorld(turn: Turn): Turn | undefined {
  if (!isOpen(turn)) return turn;
  const { version, zone, ground, blocks, dialog, ...rest } = turn;
  if (String(zoneOf(turn).size) !== String(CLASSIC_ZONE.size)) return undefined;
  if (!blocks.every(([x, y, z, block]) => isClassic({ op: 'place', at: [x, y, z], block }))) return undefined;
  return {
    ...rest,
    blocks: blocks.map(([x, y, z, block]) => [x, y, z, colorOf(block)]),
    dialog: dialog.map((line) => withActions(line, classicActions)),
  };
}

export function inOpenWorld(turn: Turn, material = 'wool'): Turn {
  if (isOpen(turn)) return turn;
  const dyed = (color: Material): Material => `${color}_${material}`;
  return {
    ...turn,
    version: 2,
    zone: CLASSIC_ZONE.size,
    blocks: turn.blocks.map(([x, y, z, color]) => [x, y, z, dyed(color)]),
    dialog: turn.dialog.map((line) => withActions(line, (actions) => renamed(actions, dyed))),
  };
}

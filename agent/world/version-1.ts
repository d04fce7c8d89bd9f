// Version 1 of every format calls an action's block its `color`. These convert at the doors.
import type { Cell } from './cell.js';
import type { Color } from './classic.js';
import type { Action } from './grid.js';

export interface ColorAction {
  op: 'place' | 'remove';
  at: Cell;
  /** For a removal, the colour that it removes. */
  color: Color;
}

type Replaced<Value, From, To> = Value extends From
  ? Omit<Value, keyof From> & To
  : Value extends object
    ? { [Key in keyof Value]: Replaced<Value[Key], From, To> }
    : Value;

export type Version1<Value> = Replaced<Value, Action, ColorAction>;

/** A copy of plain data, in which every action has one key renamed. */
function renamed(value: unknown, from: string, to: string): unknown {
  if (Array.isArray(value)) return value.map((item) => renamed(item, from, to));
  if (value === null || typeof value !== 'object') return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key === from && 'op' in value ? to : key, renamed(item, from, to)]),
  );
}

export const toVersion1 = <Value>(value: Value) => renamed(value, 'block', 'color') as Version1<Value>;

/** For data that askmason wrote itself. `parseTurn` and `actionsSchema` check what comes from elsewhere. */
export const fromVersion1 = <Value>(value: Value) =>
  renamed(value, 'color', 'block') as Replaced<Value, ColorAction, Action>;

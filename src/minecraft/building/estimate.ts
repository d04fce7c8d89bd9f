import { AIR } from '../../../agent/world/material.js';
import type { Change } from './blocks.js';
import { FILLS_PER_TICK, fillsFor } from './by-commands.js';

/** A little under what `bench build` measures for a house. */
const CLICKS_PER_SECOND = 14;
const FILLED_PER_SECOND = 20_000;

export const secondsByHand = (changes: readonly Change[]): number =>
  changes.reduce((clicks, { from, to }) => clicks + Number(from !== AIR) + Number(to !== AIR), 0) / CLICKS_PER_SECOND;

export const secondsByCommands = (changes: readonly Change[]): number =>
  fillsFor(changes).length / (20 * FILLS_PER_TICK) + changes.length / FILLED_PER_SECOND;

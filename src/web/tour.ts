import type { Decision } from '../../agent/dialog/decision.js';
import { readJson } from '../../agent/input/text-file.js';
import type { Block } from '../../agent/world/grid.js';
import { packagePath } from '../package-path.js';

/** One step does at most one thing: it loads a `world`, or the architect says a line. */
export interface TourStep {
  caption: string;
  world?: string;
  say?: string;
  /** For the tour's test only. The page shows whatever Mason really does. */
  expect?: { decision: Decision['decision']; aspect?: string; ghosts?: Block[]; blocks?: Block[] };
}

export function tourSteps(): TourStep[] {
  return (readJson(packagePath('worlds/tour.json')) as { steps: TourStep[] }).steps;
}

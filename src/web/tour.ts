import type { Decision } from '../../agent/dialog/decision.js';
import { readJson } from '../../agent/input/text-file.js';
import type { Block } from '../../agent/world/grid.js';
import type { WorldKind } from '../game/live-game.js';
import { packagePath } from '../package-path.js';

/** One step does at most one thing: it loads a `world`, or the architect says a line. */
export interface TourStep {
  caption: string;
  world?: string;
  say?: string;
  /** For the tour's test only. The page shows whatever Mason really does. */
  expect?: { decision: Decision['decision']; aspect?: string; ghosts?: Block[]; blocks?: Block[]; rivals?: number };
}

export function tourSteps(kind: WorldKind = 'classic'): TourStep[] {
  const { steps, openSteps } = readJson(packagePath('worlds/tour.json')) as Record<'steps' | 'openSteps', TourStep[]>;
  return kind === 'open' ? openSteps : steps;
}

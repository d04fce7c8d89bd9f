import { describeActions } from '../../../agent/world/describe.js';
import type { Move, View } from '../game.js';

export const viewInWords = (view: View): string => (view === 'top' ? 'from the top' : `facing ${view}`);

export function moveInWords({ kind, text, view, actions }: Move): string {
  if (kind === 'complete') return 'Marked the structure complete.';
  if (kind === 'build') return describeActions(actions);
  if (kind !== 'instruct') return `${kind === 'ask' ? 'Asked' : 'Replied'} “${text}”`;
  return `${actions.length > 0 ? `${describeActions(actions)} ` : ''}Wrote “${text}”, ${viewInWords(view ?? 'north')}.`;
}

/** "14:05" */
export const minutesAndSeconds = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

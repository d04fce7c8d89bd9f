import { parseDecision } from '../../../agent/dialog/formats.js';
import { InputError, messageOf } from '../../../agent/input/errors.js';
import { readText } from '../../../agent/input/text-file.js';
import type { Action } from '../../../agent/world/grid.js';
import { readJsonLines } from '../../replay/json-lines.js';

/** The plans in saved output of `decide`, by turn id. Its error lines are passed over. */
export function readPredictions(path: string): Map<string, Action[]> {
  const plans = new Map<string, Action[]>();
  for (const entry of readJsonLines(readText(path))) {
    try {
      if ('error' in entry) throw new InputError(entry.error);
      if ((entry.value as { error?: unknown } | null)?.error) continue;
      const { id, actions } = parseDecision(entry.value);
      if (id === undefined) throw new InputError('it has no "id"; keep the id of each turn');
      plans.set(String(id), actions);
    } catch (error) {
      throw new InputError(`${path}, line ${entry.line}: ${messageOf(error)}`, { cause: error });
    }
  }
  return plans;
}

// In the open world, some plans are offered however sure the members are.
import type { Reason } from '../../dialog/decision.js';
import type { Appraisal } from '../appraisal.js';
import { agreesAgain, type Scores } from '../policy.js';
import { restsOnGuess } from './guesses.js';
import { mayDoHarm } from './harm.js';

export function reasonToOffer(appraisal: Appraisal, { confidence }: Scores): Reason | undefined {
  if (!appraisal.sight?.scene.isOpen || agreesAgain(appraisal)) return undefined;
  if (appraisal.best!.account?.isEnlarged) return 'shrunk';
  if (restsOnGuess(appraisal)) return 'guess';
  return mayDoHarm(appraisal, confidence) ? 'costly' : undefined;
}

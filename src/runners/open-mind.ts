import type { AgentSettings } from '../../agent/ensemble/settings.js';
import { type Mind, openMind } from '../../agent/mind.js';
import { packagePath } from '../package-path.js';

/** The agent in this thread, with the shipped models and questions wherever no others are named. */
export const openShippedMind = (settings: AgentSettings): Promise<Mind> =>
  openMind({
    ...settings,
    models: settings.models ?? packagePath('models'),
    questionBank: settings.questionBank ?? packagePath('models/questions.csv'),
  });

import { InputError } from '../input/errors.js';
import type { ModelFolder } from './model-folder.js';
import { openPlannerFamily, type PlannerFamily } from './planner/family.js';
import { openPointerFamily, type PointerFamily } from './pointer/family.js';
import type { Provider } from './runtime.js';
import type { TextFamily } from './text/family.js';

export type Members = PlannerFamily | PointerFamily | TextFamily;

export async function openMembers(folder: ModelFolder, provider: Provider): Promise<Members> {
  const { family } = folder.manifest;
  if (family === 'planner') return openPlannerFamily(folder, provider);
  if (family === 'pointer') return openPointerFamily(folder, provider);
  // Loaded on demand, so that the shipped bot never loads T5's tokeniser.
  if (family === 'text') return (await import('./text/family.js')).openTextFamily(folder, provider);
  throw new InputError(`${folder.path} holds "${family}" members; update askmason to run them`);
}

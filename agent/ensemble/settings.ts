export const DIALS = ['rarely', 'balanced', 'often'] as const;
/** How readily it asks. */
export type Dial = (typeof DIALS)[number];

export const DEVICES = ['auto', 'cpu', 'cuda', 'webgpu', 'dml', 'coreml'] as const;
export type Device = (typeof DEVICES)[number];

export interface AgentSettings {
  /** A model folder; the shipped one unless given. */
  models?: string;
  ask?: Dial;
  /** A file of questions to ask from, in place of the shipped bank. */
  questionBank?: string;
  device?: Device;
}

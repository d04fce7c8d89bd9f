/** How an instruction reads: clear, short of one aspect, naming what is not there, small talk, or beyond words. */
export const READINGS = [
  'clear',
  'color',
  'count',
  'direction',
  'location',
  'referent',
  'absent',
  'chat',
  'unbuildable',
] as const;
export type Reading = (typeof READINGS)[number];

/** How an instruction reads: clear, short of one aspect, naming what is not there, small talk, a build that
 * is beyond Mason, or a request for something other than building. Pointer members know all but the last. */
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
  'request',
] as const;
export type Reading = (typeof READINGS)[number];

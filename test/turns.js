// Short ways to write turns and actions in tests.
export const place = (x, y, z, block = 'red') => ({ op: 'place', at: [x, y, z], block });
export const remove = (x, y, z, block = 'red') => ({ op: 'remove', at: [x, y, z], block });
export const architect = (text, more) => ({ role: 'architect', text, ...more });
export const builder = (text, more) => ({ role: 'builder', text, ...more });
export const built = (...actions) => ({ role: 'builder', actions });
export const turnOf = (blocks, ...dialog) => ({
  blocks,
  dialog: dialog.map((line) => (typeof line === 'string' ? architect(line) : line)),
});
export const tower = (x, z, height, color = 'red') => Array.from({ length: height }, (_, y) => [x, y, z, color]);
export const BLUE_BLOCK = [[0, 0, 0, 'blue']];
export const RED_ON_BLUE = [place(0, 1, 0), place(0, 2, 0), place(0, 3, 0)];

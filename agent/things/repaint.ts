// Gives a part the material that was chosen for it, where its kind drew it in the usual one.
import { shift } from '../world/cell.js';
import { type Material, nameOf } from '../world/material.js';
import type { Canvas } from './canvas.js';
import { familyOf, isCube } from './families.js';
import type { ThingBlock } from './thing.js';

export const LIGHT = /^((soul_|redstone_)?torch|(soul_|sea_)?lantern|glowstone|shroomlight|\w+_froglight)$/;

function relight(canvas: Canvas, { at, material, part }: ThingBlock, light: Material): void {
  const states = material.slice(nameOf(material).length);
  const above = shift(at, [0, 1, 0]);
  if (isCube(light)) canvas.set(at, light, part);
  else if (light.endsWith('torch')) {
    if (material.startsWith('wall_torch')) canvas.set(at, light.replace('torch', 'wall_torch') + states, part);
    else if (material === 'lantern[hanging=false]') canvas.set(at, light, part);
  } else if (material.startsWith('lantern')) canvas.set(at, light + states, part);
  else if (material.startsWith('wall_torch') && (!canvas.get(above) || isCube(canvas.get(above)!))) {
    canvas.brush(part, 'spruce_fence').under(...above);
    canvas.set(at, `${light}[hanging=true]`, part);
  }
}

/** Each block keeps its form and its states: stairs stay stairs, where the material has them. */
export function repaint(canvas: Canvas, part: string, chosen: Material): void {
  for (const block of canvas.blocksIn(part)) {
    if (part === 'lights') {
      if (LIGHT.test(chosen)) relight(canvas, block, chosen);
      continue;
    }
    const [family, name] = [familyOf(chosen), nameOf(block.material)];
    const form = /_(stairs|slab|gate|trapdoor)$/.exec(name)?.[1] as 'stairs' | 'slab' | 'gate' | 'trapdoor' | undefined;
    if (form && family[form]) canvas.set(block.at, family[form] + block.material.slice(name.length), part);
    else if (/_(fence|wall|bars|pane)$/.test(name)) canvas.set(block.at, family.fence, part);
    else if (isCube(name)) canvas.brush(part, family.block).at(...block.at);
  }
}

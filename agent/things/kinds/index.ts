import type { Kind } from '../kind.js';
import { Impossible } from '../thing.js';
import { castle, gate, rampart } from './castle.js';
import { snowman, statue } from './figures.js';
import { flag } from './flag.js';
import { rug, seat, table } from './furniture.js';
import { farm, fence, flower, garden, hill, mushroom } from './gardens.js';
import { campsite, graveyard, playground, plaza } from './grounds.js';
import { house } from './house.js';
import { balloon, pagoda } from './landmarks.js';
import { model } from './models.js';
import { arch, boat, fireplace, lamppost, portal } from './ornaments.js';
import { chessboard, picture, text } from './pictures.js';
import { cage, gazebo, igloo, temple, tent } from './shelters.js';
import { tower, watchtower } from './towers.js';
import { bush, forest, tree } from './trees.js';
import { cellar, gallery } from './underground.js';
import { canal, fountain, moat, pond, pool, well } from './water.js';
import { bridge, dock, maze, road, staircase, tunnel } from './ways.js';

// biome-ignore format: by topic
const KINDS: Record<string, Kind> = {
  house, tower, watchtower, castle, rampart, gate, temple, gazebo, tent, igloo, cage, pagoda, cellar, gallery,
  bridge, dock, road, tunnel, stairs: staircase, maze,
  tree, forest, bush, flower, mushroom, garden, farm, fence, hill,
  plaza, graveyard, campsite, playground,
  pool, pond, canal, moat, well, fountain,
  arch, portal, boat, statue, model, balloon, snowman, lamppost, fireplace, table, seat, rug,
  picture, text, chessboard, flag,
};

export function kindNamed(name: string): Kind {
  if (!Object.hasOwn(KINDS, name)) throw new Impossible(`I do not know how to make "${name.slice(0, 40)}".`);
  return KINDS[name]!;
}

// What is left of a work, from the blocks that are there now. These checks hold whatever the plan says.
import { cellKey } from '../../../agent/world/cell.js';
import { AIR, nameOf } from '../../../agent/world/material.js';
import { isContainer, isDangerous, isWater } from './block-kinds.js';
import { holdsWater, isAsPlanned } from './block-states.js';
import { type Change, colorOf, type Failure } from './blocks.js';
import type { Body, Method } from './body.js';
import { dependentsOf } from './dependents.js';
import { recipeFor } from './planning/recipes.js';
import { leaksFrom } from './review.js';
import { type CellGoal, knows } from './work.js';

type Obstacle = Omit<Failure, 'at'>;

function obstacleTo(
  { site, containers }: Body,
  goal: CellGoal,
  from: string,
  isTouched: boolean,
): Obstacle | undefined {
  const { at, to } = goal;
  if (!site.zone.contains(at)) return { cause: 'unreachable' };
  if (site.isClassic && from !== AIR && !colorOf(from)) return { cause: 'foreign', name: nameOf(from) };
  if (isDangerous(nameOf(to))) return { cause: 'forbidden', name: nameOf(to) };
  if (!site.catalog.of(to)) return { cause: 'unknown', name: nameOf(to) };
  if (!knows(goal, from)) return { cause: 'changed' };
  if (isTouched && nameOf(from) === nameOf(to)) return { cause: 'state', name: nameOf(to) };
  const isUsed = isContainer(nameOf(from)) && !containers.has(site.toWorld(at));
  return isUsed || isDangerous(nameOf(from)) ? { cause: 'protected', name: nameOf(from) } : undefined;
}

function obstacleByHand({ site }: Body, { from, to }: Change): Obstacle | undefined {
  if (holdsWater(from) && (to === AIR || nameOf(from) !== 'water')) return { cause: 'by-hand', name: 'water' };
  if (to === AIR) return undefined;
  const recipe = recipeFor(to);
  if (!recipe || site.catalog.itemId(recipe.item) === undefined) return { cause: 'by-hand', name: nameOf(to) };
  return isAsPlanned(from, recipe.result) && !isAsPlanned(from, to) ? { cause: 'state', name: nameOf(to) } : undefined;
}

/** `touched` holds the cells in which this builder has placed a block already. One in the wrong state then stays. */
export function survey(
  body: Body,
  goals: Map<number, CellGoal>,
  method: Method,
  givenUp: ReadonlyMap<number, Failure>,
  touched: ReadonlySet<number>,
): { changes: Change[]; failures: Failure[] } {
  const { site } = body;
  const players = new Map(site.occupants().flatMap(({ name, cells }) => cells.map((cell) => [cellKey(cell), name])));
  const changes = new Map<number, Change>();
  const failures = new Map<number, Failure>();
  const fail = ({ at }: Change, obstacle: Obstacle) => {
    changes.delete(cellKey(at));
    failures.set(cellKey(at), { ...obstacle, at });
  };
  const consider = (key: number, goal: CellGoal) => {
    const change = { at: goal.at, from: site.blockAt(goal.at) ?? AIR, to: goal.to };
    const player = goal.to !== AIR && players.get(key);
    const obstacle =
      obstacleTo(body, goal, change.from, touched.has(key)) ??
      givenUp.get(key) ??
      (method === 'hand' ? obstacleByHand(body, change) : undefined) ??
      (player ? { cause: 'player' as const, name: player } : undefined);
    if (obstacle) fail(change, obstacle);
    else changes.set(key, change);
  };
  for (const [key, goal] of goals) if (!isAsPlanned(site.blockAt(goal.at) ?? AIR, goal.to)) consider(key, goal);

  // A block that stays holds back the one that it rests on, and so on down.
  for (let count = -1; count < failures.size; ) {
    count = failures.size;
    for (const change of changes.values()) {
      if (change.from === AIR || isWater(nameOf(change.from))) continue;
      const isSwapped = method === 'commands' && change.to !== AIR && site.catalog.of(change.to)!.isCube;
      for (const { at, material, effect } of isSwapped ? [] : dependentsOf(change.at, site.blockAt)) {
        const key = cellKey(at);
        if (effect === 'flows' && method === 'commands' && change.to !== AIR) continue;
        // It is as planned, but must come off and go back.
        if (goals.has(key) && !changes.has(key) && !failures.has(key) && effect !== 'flows' && change.to !== AIR)
          consider(key, goals.get(key)!);
        if (changes.has(key) && (effect !== 'flows' || method === 'commands')) continue;
        const needsCommand = effect === 'flows' && method === 'hand' && (change.to !== AIR || goals.has(key));
        fail(
          change,
          needsCommand ? { cause: 'by-hand', name: 'water' } : { cause: 'dependent', name: nameOf(material) },
        );
      }
    }
    // Water waits for a basin that is whole.
    const after = (cell: Change['at']) => changes.get(cellKey(cell))?.to ?? site.blockAt(cell) ?? AIR;
    for (const change of method === 'commands' ? changes.values() : [])
      if (holdsWater(change.to) && leaksFrom(change.at, after)) fail(change, { cause: 'leaks', name: 'water' });
  }
  return { changes: [...changes.values()], failures: [...goals.keys()].flatMap((key) => failures.get(key) ?? []) };
}

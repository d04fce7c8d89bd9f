import type { Decision } from '../../agent/dialog/decision.js';
import { cellKey, cellOfKey } from '../../agent/world/cell.js';
import { type Block, cellOf } from '../../agent/world/grid.js';
import { planNames } from './plan-names.js';
import type { LiveState, Update } from './protocol.js';
import { shaped, shapedActions } from './shaped.js';

/** The page lists no more. */
const MOST_PLANS = 4;

/** Only what the page shows: a large plan would otherwise go out three times. */
function explained(decision: Decision | undefined, blocks: Block[]): Update['explained'] {
  if (!decision) return { planWords: [] };
  const plans = (decision.plans ?? []).slice(0, MOST_PLANS);
  const drawn = plans.map((plan) => ({ ...plan, actions: shapedActions(plan.actions, blocks) }));
  return { decision: { ...decision, actions: [], line: undefined, plans: drawn }, planWords: planNames(plans) };
}

/** Works out what pages must be told, so that one more block in a large zone costs a small message. */
export class Updates {
  #blocks?: Block[];
  #sent = new Map<number, Block>();
  #decision?: Decision;
  #explained = explained(undefined, []);

  /** What has changed since the last call. */
  next({ blocks, decision, ...rest }: Omit<LiveState, 'planWords'>): Update {
    const update: Update = rest;
    if (blocks !== this.#blocks) update.grid = this.#changeTo(blocks);
    if (decision !== this.#decision) update.explained = this.#explained = explained(decision, blocks);
    this.#blocks = blocks;
    this.#decision = decision;
    return update;
  }

  /** The latest update with nothing left out, for a page that has just come. */
  whole(latest: Update): Update {
    return {
      ...latest,
      grid: { isWhole: true, set: [...this.#sent.values()], emptied: [] },
      explained: this.#explained,
    };
  }

  #changeTo(blocks: Block[]): Update['grid'] {
    const before = this.#sent;
    const after = new Map<number, Block>();
    const set: Block[] = [];
    for (const block of shaped(blocks)) {
      const key = cellKey(cellOf(block));
      after.set(key, block);
      if (before.get(key)?.[3] !== block[3]) set.push(block);
      before.delete(key);
    }
    this.#sent = after;
    return set.length + before.size > 0
      ? { isWhole: false, set, emptied: [...before.keys()].map(cellOfKey) }
      : undefined;
  }
}

import type { Vec3 } from 'vec3';
import { afterNeighbour } from './neighbours.js';
import {
  type Around,
  DIRECTIONS,
  isReplaceable,
  type Properties,
  reverse,
  STEPS,
  type State,
  type StateList,
} from './states.js';

export interface BlockStore {
  get(position: Vec3): State;
  put(position: Vec3, state: State): void;
}

const FALLS = /^(red_)?sand$|^gravel$|_concrete_powder$|anvil$/;
/** Sand that falls further than this is lost, as in the void. */
const DEEPEST_FALL = 400;

/** Blocks that react to their neighbours. Water does not flow, and redstone does nothing. */
export class Level {
  readonly #store: BlockStore;

  constructor(
    readonly states: StateList,
    store: BlockStore,
  ) {
    this.#store = store;
  }

  get(position: Vec3): State {
    return this.#store.get(position);
  }

  around(position: Vec3): Around {
    return (...path) => this.get(path.reduce((at, direction) => at.plus(STEPS[direction]), position));
  }

  /** The block as it would join its neighbours there. `fixed` holds whatever they say. */
  shaped(position: Vec3, state: State, fixed: Properties = {}): State {
    if (Object.keys(state.properties).length === 0) return state;
    const around = this.around(position);
    const joined = DIRECTIONS.reduce(
      (now, side) => this.states.with(now, afterNeighbour(now, side, around) ?? {}),
      state,
    );
    return this.states.with(joined, fixed);
  }

  /** Sets these blocks, and then lets their neighbours react. */
  set(...blocks: [Vec3, State][]): void {
    const changed: Vec3[] = [];
    const put = (position: Vec3, state: State) => {
      if (this.get(position) === state) return;
      this.#store.put(position, state);
      changed.push(position);
    };
    for (const block of blocks) put(...block);
    for (const position of changed)
      for (const side of [undefined, ...DIRECTIONS]) {
        const at = side ? position.plus(STEPS[side]) : position;
        const state = this.get(at);
        if (state === this.states.air) continue;
        const changes = side ? afterNeighbour(state, reverse(side), this.around(at)) : {};
        put(at, changes ? this.states.with(state, changes) : this.states.air);
        if (!FALLS.test(state.name)) continue;
        let drop = 0;
        while (drop < DEEPEST_FALL && isReplaceable(this.get(at.offset(0, -drop - 1, 0)))) drop++;
        if (drop > 0) put(at, this.states.air);
        if (drop > 0 && drop < DEEPEST_FALL) put(at.offset(0, -drop, 0), state);
      }
  }
}

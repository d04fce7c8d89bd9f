// Taking a structure apart, block by block, in the mind. Removing a block never hides another or shuts the bot in,
// so a greedy order cannot go wrong. Digging is planned this way, and placing too: it is the same, run backwards.
import { flightTicks } from './flight-path.js';
import { sideToDig, sideToPlace } from './sight.js';
import { cellOfSpot, Kind, NEIGHBORS, type Site, spotInZone, squaredDistance, UP } from './site.js';

export type Mode = 'dig' | 'place';

export interface Click {
  op: Mode;
  spot: number;
  station: number;
  /** The neighbour to place against, or the empty one through which to dig. */
  side: number;
  /** On a temporary support, the spot that it serves. */
  serves?: number;
}

/** A cell whose centre is further than this from the bot's head is out of reach. */
export const NEAR_SQUARED = 5.2 ** 2;

export class Peeling {
  site: Site;
  station: number;
  /** In the order of peeling, which for `place` is the reverse of the order of building. */
  clicks: Click[] = [];
  readonly mode: Mode;
  /** A station outside the zone. Every station in use has a way to it. */
  readonly exit: number;
  /** Spots where players stand. */
  readonly occupied: ReadonlySet<number>;

  constructor(start: Pick<Peeling, 'site' | 'station' | 'mode' | 'exit' | 'occupied'>) {
    this.site = start.site.clone();
    this.station = start.station;
    this.mode = start.mode;
    this.exit = start.exit;
    this.occupied = start.occupied;
  }

  /** A copy to try things on, with no clicks yet. */
  trial(station = this.station): Peeling {
    return new Peeling({ ...this, station });
  }

  adopt(trial: Peeling): void {
    this.site = trial.site;
    this.station = trial.station;
    this.clicks.push(...trial.clicks);
  }

  /** Takes the block at `spot` away, if that can be done from here or, with `mayMove`, from anywhere. */
  peel(spot: number, mayMove: boolean): boolean {
    if (this.#click(this.mode, spot, mayMove)) {
      this.site.kinds[spot] = Kind.air;
      return true;
    }
    if (this.mode === 'dig') return false;
    // A block with something to rest on is better reached from elsewhere than given supports.
    if (!mayMove && NEIGHBORS.some((step) => this.site.isAnchor(spot + step))) return false;
    const chains = supportChains(this.site, spot, this.occupied);
    return chains.some(
      (chain) => (mayMove || chain.length === chains[0]!.length) && this.#peelOver(chain, spot, mayMove),
    );
  }

  /** Forwards: the supports go up, the block goes against the last one, and they come down again. */
  #peelOver(chain: number[], spot: number, mayMove: boolean): boolean {
    const trial = this.trial();
    for (const support of chain) {
      trial.site.kinds[support] = Kind.own;
      if (!trial.#click('dig', support, mayMove, spot)) return false;
    }
    for (const next of [spot, ...chain.toReversed()]) {
      if (!trial.#click('place', next, mayMove, next === spot ? undefined : spot)) return false;
      trial.site.kinds[next] = Kind.air;
    }
    this.adopt(trial);
    return true;
  }

  /** Judged with the block at `spot` standing, so that the bot has a way out both before and after. */
  #click(op: Mode, spot: number, mayMove: boolean, serves?: number): boolean {
    if (!NEIGHBORS.some((step) => this.site.isAir(spot + step))) return false;
    if (op === 'place' && !NEIGHBORS.some((step) => this.site.isAnchor(spot + step))) return false;
    const ticksTo = (station: number) => flightTicks(cellOfSpot(this.station), cellOfSpot(station));
    const stations = (mayMove ? this.site.stationsFrom(this.exit) : [this.station])
      .filter((station) => this.site.fits(station) && squaredDistance(station + UP, spot) <= NEAR_SQUARED)
      .sort((a, b) => ticksTo(a) - ticksTo(b));
    for (const station of stations) {
      const side = (op === 'dig' ? sideToDig : sideToPlace)(this.site, station, spot);
      if (side === undefined) continue;
      this.clicks.push({ op, spot, station, side, serves });
      this.station = station;
      return true;
    }
    return false;
  }
}

/** For each empty side of `spot`, the fewest supports that lead to it, listed from the anchored end. Shortest first. */
function supportChains(site: Site, spot: number, occupied: ReadonlySet<number>): number[][] {
  const isUsable = (cell: number) => site.isAir(cell) && spotInZone(cell) && !occupied.has(cell);
  const chainTo = (last: number): number[][] => {
    const towards = new Map([[last, spot]]);
    for (const cell of towards.keys()) {
      if (NEIGHBORS.some((step) => cell + step !== spot && site.isAnchor(cell + step))) {
        const chain = [];
        for (let link = cell; link !== spot; link = towards.get(link)!) chain.push(link);
        return [chain];
      }
      for (const step of NEIGHBORS)
        if (isUsable(cell + step) && !towards.has(cell + step)) towards.set(cell + step, cell);
    }
    return [];
  };
  return NEIGHBORS.map((step) => spot + step)
    .filter(isUsable)
    .flatMap(chainTo)
    .sort((a, b) => a.length - b.length);
}

// The order of a build's clicks, and the stations from which they are made.
import { setImmediate } from 'node:timers/promises';
import type { Cell } from '../../../agent/world/cell.js';
import { CLASSIC_ZONE } from '../../../agent/world/classic.js';
import { flightTicks } from './flight-path.js';
import { Footing } from './footing.js';
import { findOpening } from './opening.js';
import { type Click, type Mode, NEAR_SQUARED, Peeling } from './peeling.js';
import { cellOfSpot, Kind, type Site, spotOf, squaredDistance, UP } from './site.js';

export interface RouteRequest {
  site: Site;
  /** The cell that holds the bot's feet. */
  start: Cell;
  dig: Cell[];
  place: Cell[];
  /** Cells where players stand, which supports must avoid. */
  occupied?: Cell[];
  /** For comparison: from the ground up, flying to the nearest station whenever the next block is out of reach. */
  naive?: boolean;
  signal?: AbortSignal;
}

export interface Step {
  op: Mode;
  at: Cell;
  station: Cell;
  /** The neighbour to place against, or the empty one through which to dig. */
  side: Cell;
  /** On a temporary support, the cell that it serves. */
  serves?: Cell;
}

export interface Route {
  /** Digging comes first. A cell that is dug unasked is a way in, and is filled again. */
  steps: Step[];
  unreachable: Cell[];
}

/** Counted against each new station, so that a hop for one block does not beat a flight for many. */
const STATION_TICKS = 6;
/** How many blocks to try, over all candidate stations, before one is chosen. */
const TRIAL_BUDGET = 4000;

export async function planRoute(request: RouteRequest): Promise<Route> {
  const site = request.site.clone();
  const station = spotOf(request.start);
  const exit = site
    .stationsFrom(station, Kind.own)
    .find(
      (spot) =>
        site.fits(spot) && !CLASSIC_ZONE.contains(cellOfSpot(spot)) && !CLASSIC_ZONE.contains(cellOfSpot(spot + UP)),
    );
  if (exit === undefined) return { steps: [], unreachable: [...request.dig, ...request.place] };
  const occupied = new Set(request.occupied?.map(spotOf));
  const dig = new Set(request.dig.map(spotOf));
  const place = new Set(request.place.map(spotOf));
  const asked = new Set([...dig, ...place]);
  const unreachable: Cell[] = [];

  // What either half takes out to make way, the other must know of; so both are planned until they agree.
  for (;;) {
    const finished = site.clone();
    for (const spot of dig) finished.kinds[spot] = Kind.air;
    for (const spot of place) finished.kinds[spot] = Kind.own;
    const digging = new Peeling({ site, station, exit, occupied, mode: 'dig' });
    const placing = new Peeling({ site: finished, station, exit, occupied, mode: 'place' });
    const results = [await peelAll(digging, dig, request), await peelAll(placing, place, request)];
    const opened = results.flatMap((result) => result.opened);
    const stuck = new Set(opened.length > 0 ? [] : results.flatMap((result) => result.stuck));
    if (opened.length === 0 && stuck.size === 0)
      return { steps: [...digging.clicks, ...placing.clicks.reverse()].map(toStep), unreachable };

    for (const spot of opened) {
      dig.add(spot);
      place.add(spot);
    }
    for (const spot of stuck) {
      dig.delete(spot);
      place.delete(spot);
      if (site.kinds[spot] === Kind.own) site.kinds[spot] = Kind.firm;
      if (asked.has(spot)) unreachable.push(cellOfSpot(spot));
    }
  }
}

function toStep({ op, spot, station, side, serves }: Click): Step {
  const step = { op, at: cellOfSpot(spot), station: cellOfSpot(station), side: cellOfSpot(side) };
  return serves === undefined ? step : { ...step, serves: cellOfSpot(serves) };
}

async function peelAll(peeling: Peeling, spots: ReadonlySet<number>, { naive, signal }: RouteRequest) {
  const pending = new Set(spots);
  const opened: number[] = [];
  const survey = () => new Footing(peeling.site, peeling.mode === 'place' ? pending : new Set());
  let footing = survey();
  while (pending.size > 0) {
    const order =
      peeling.mode === 'place' ? footing.order.filter((spot) => pending.has(spot)) : [...pending].sort((a, b) => a - b);
    order.reverse();
    const spared = (spot: number) => footing.canSpare(peeling.site, spot);
    const best = naive ? undefined : bestStation(peeling, order, footing);
    if (best) peeling.adopt(best);
    else if (!order.some((spot) => spared(spot) && peeling.peel(spot, true))) {
      // What could go next is hidden. Either a block that others rest on goes first, or a wall does.
      const loosened = order.find((spot) => !spared(spot) && peeling.peel(spot, true));
      const opening = loosened === undefined ? findOpening(peeling, pending) : [];
      if (!opening) break;
      if (loosened !== undefined) pending.delete(loosened);
      for (const spot of opening) pending.add(spot);
      opened.push(...opening);
      footing = survey();
    }
    for (const spot of pending) if (peeling.site.isAir(spot)) pending.delete(spot);
    // A large plan must not starve the connection, nor outlast a `stop`.
    await setImmediate();
    signal?.throwIfAborted();
  }
  return { opened, stuck: [...pending] };
}

/** Peels all that can be peeled from the station that gives the most blocks for its flight. */
function bestStation(peeling: Peeling, order: number[], footing: Footing): Peeling | undefined {
  const isNear = (station: number, spot: number) => squaredDistance(station + UP, spot) <= NEAR_SQUARED;
  const ticksTo = (station: number) => STATION_TICKS + flightTicks(cellOfSpot(station), cellOfSpot(peeling.station));
  const ready = order.filter((spot) => footing.canSpare(peeling.site, spot));
  const candidates = peeling.site
    .stationsFrom(peeling.exit)
    .filter((station) => ready.some((spot) => isNear(station, spot)))
    .map((station) => {
      let count = 0;
      for (const spot of order) if (isNear(station, spot)) count++;
      return { station, hope: count / ticksTo(station) };
    })
    .sort((a, b) => b.hope - a.hope);

  let best: Peeling | undefined;
  let bestRate = 0;
  let budget = TRIAL_BUDGET;
  for (const { station, hope } of candidates) {
    if (hope <= bestRate || budget <= 0) break;
    const trial = peeling.trial(station);
    let left = order.filter((spot) => isNear(station, spot));
    const near = left.length;
    budget -= near;
    for (let before = Number.POSITIVE_INFINITY; left.length < before; ) {
      before = left.length;
      left = left.filter((spot) => !(footing.canSpare(trial.site, spot) && trial.peel(spot, false)));
    }
    const rate = (near - left.length) / ticksTo(station);
    if (rate > bestRate) [best, bestRate] = [trial, rate];
  }
  return best;
}

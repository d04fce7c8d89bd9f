import { Kind, NEIGHBORS, type Site, spotInZone } from './site.js';

/** Which of the blocks to be placed rest on which, so that an order can be found that needs few supports. */
export class Footing {
  /** From the blocks on firm ground outwards. */
  readonly order: number[] = [];
  /** For a block with no firm neighbour, the earlier blocks of which one must stand before it. */
  readonly #needs = new Map<number, number[]>();
  readonly #neededBy = new Map<number, number[]>();

  /** `site` holds the finished structure, of which `pending` is yet to be placed. */
  constructor(site: Site, pending: ReadonlySet<number>) {
    const ranked = new Set<number>();
    const isFirm = (spot: number) => site.isAnchor(spot) && !pending.has(spot);
    const around = (spot: number) => NEIGHBORS.map((step) => spot + step);
    const spread = (roots: number[]) => {
      const queue = new Set(roots);
      for (const spot of queue) {
        const earlier = around(spot).filter((other) => ranked.has(other));
        if (earlier.length > 0 && !around(spot).some(isFirm)) this.#link(spot, earlier);
        ranked.add(spot);
        this.order.push(spot);
        for (const other of around(spot)) if (pending.has(other)) queue.add(other);
      }
    };
    spread([...pending].filter((spot) => around(spot).some(isFirm)).sort((a, b) => a - b));

    // Each floating part begins at its block nearest to something that stands by then.
    while (ranked.size < pending.size) {
      const starts = new Map([...pending].filter((spot) => !ranked.has(spot)).map((spot) => [spot, spot]));
      let [root] = starts.keys();
      for (const [spot, start] of starts) {
        const base = around(spot).find((other) => isFirm(other) || ranked.has(other));
        if (base !== undefined) {
          root = start;
          if (ranked.has(base)) this.#link(root, [base]);
          break;
        }
        for (const other of around(spot))
          if (site.isAir(other) && spotInZone(other) && !starts.has(other)) starts.set(other, start);
      }
      spread([root!]);
    }
  }

  /** Whether every block that stands in `site` has its footing without `spot`. */
  canSpare(site: Site, spot: number): boolean {
    const stands = (other: number) => other !== spot && site.kinds[other] === Kind.own;
    return (this.#neededBy.get(spot) ?? []).every((later) => !stands(later) || this.#needs.get(later)!.some(stands));
  }

  #link(spot: number, earlier: number[]): void {
    this.#needs.set(spot, earlier);
    for (const other of earlier) this.#neededBy.set(other, [...(this.#neededBy.get(other) ?? []), spot]);
  }
}

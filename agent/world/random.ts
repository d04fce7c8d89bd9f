/** Seeded draws (sfc32), and wording drawn from templates. */
export class Random {
  readonly #state: Uint32Array;

  constructor(seed: number) {
    this.#state = Uint32Array.of(0x9e3779b9, 0x243f6a88, seed, 1);
    for (let round = 0; round < 16; round++) this.next();
  }

  /** From 0 up to 1. */
  next(): number {
    const state = this.#state;
    const sum = (state[0]! + state[1]! + state[3]!++) >>> 0;
    state[0] = state[1]! ^ (state[1]! >>> 9);
    state[1] = state[2]! + (state[2]! << 3);
    state[2] = ((state[2]! << 21) | (state[2]! >>> 11)) + sum;
    return sum / 2 ** 32;
  }

  chance(probability: number): boolean {
    return this.next() < probability;
  }

  /** Both ends included. */
  int(least: number, most: number): number {
    return least + Math.floor(this.next() * (most - least + 1));
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.int(0, items.length - 1)]!;
  }

  weighted<Item>(items: readonly (readonly [weight: number, item: Item])[]): Item {
    let left = this.next() * items.reduce((sum, [weight]) => sum + weight, 0);
    for (const [weight, item] of items) {
      left -= weight;
      if (left < 0) return item;
    }
    return items[0]![1];
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const result = [...items];
    for (let index = result.length - 1; index > 0; index--) {
      const other = this.int(0, index);
      [result[index], result[other]] = [result[other]!, result[index]!];
    }
    return result;
  }

  /** One wording of a template: `{a|b}` is either, `[a|b]` is either or (mostly) nothing, and they nest. */
  say(template: string): string {
    return this.#expand(template, 0, template.length)
      .replace(/ +([,.?])| {2,}/g, (_, stop?: string) => stop ?? ' ')
      .trim();
  }

  #expand(template: string, from: number, to: number): string {
    let text = '';
    let plain = from;
    for (let index = from; index < to; index++) {
      const opener = template[index];
      if (opener !== '{' && opener !== '[') continue;
      text += template.slice(plain, index);
      const cuts = [index];
      for (let depth = 1; depth > 0 && ++index < to; ) {
        const mark = template[index];
        if (mark === '{' || mark === '[') depth++;
        else if (mark === '}' || mark === ']') depth--;
        else if (mark === '|' && depth === 1) cuts.push(index);
      }
      cuts.push(index);
      plain = index + 1;
      if (opener === '[' && !this.chance(0.3)) continue;
      const option = this.int(0, cuts.length - 2);
      text += this.#expand(template, cuts[option]! + 1, cuts[option + 1]!);
    }
    return text + template.slice(plain, to);
  }
}

interface Node<T> {
  value?: T;
  next?: Map<string, Node<T>>;
}

/** Finds phrases in a list of words. */
export class PhraseTable<T> {
  readonly #root: Node<T> = {};

  set(phrase: readonly string[], value: T): void {
    let node = this.#root;
    for (const word of phrase) {
      node.next ??= new Map();
      if (!node.next.has(word)) node.next.set(word, {});
      node = node.next.get(word)!;
    }
    node.value = value;
  }

  /** The value of the phrase that runs from `start` up to `end`. */
  get(words: readonly string[], start = 0, end = words.length): T | undefined {
    let node: Node<T> | undefined = this.#root;
    for (let at = start; node && at < end; at++) node = node.next?.get(words[at]!);
    return node?.value;
  }

  /** Where the longest phrase that begins at `start` ends; `start` when there is none. */
  endOfLongest(words: readonly string[], start: number): number {
    let end = start;
    let node: Node<T> | undefined = this.#root;
    for (let at = start; node && at < words.length; at++) {
      node = node.next?.get(words[at]!);
      if (node?.value !== undefined) end = at + 1;
    }
    return end;
  }
}

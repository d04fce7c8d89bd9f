/** One column of a row that members read. Its value 0 means "does not apply", and n means `values[n - 1]`. */
export interface Fact {
  name: string;
  /** An empty word is the unremarkable value, which the scene's text leaves unsaid. */
  values: readonly string[];
}

export const fact = (name: string, values: readonly string[]): Fact => ({ name, values });

/** "1", "2", … With `isOpen`, the last value stands for all the rest, and is left unsaid. */
export const counting = (most: number, isOpen = false): string[] =>
  Array.from({ length: most }, (_, index) => (isOpen && index === most - 1 ? '' : String(index + 1)));

/** How something compares with its rivals. */
export const STANDINGS = ['', 'most', 'least', 'between'];

export const factsInWords = (facts: readonly Fact[], row: ArrayLike<number>): string[] =>
  facts.flatMap(({ name, values }, column) => {
    const value = values[row[column]! - 1];
    return value ? [value === 'yes' ? name : `${name}:${value}`] : [];
  });

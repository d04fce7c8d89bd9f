import { messageOf } from '../../agent/errors.js';

/** A JSON value, or why there was none, and the line on which it starts. */
export type Entry = { line: number; value: unknown } | { line: number; error: string };

function entryOf(text: string, line: number): Entry {
  try {
    return { line, value: JSON.parse(text) };
  } catch (error) {
    return { line, error: `not valid JSON (${messageOf(error)}); write one turn on each line` };
  }
}

/** Splits JSON Lines into values, and also takes a value that is pretty-printed over several lines. */
export class JsonLineReader {
  #count = 0;
  /** The lines of a value that is still open. */
  #held: { text: string; line: number }[] = [];
  #depth = 0;

  /** The entries that this line completes. */
  push(raw: string): Entry[] {
    const line = ++this.#count;
    const text = raw.replace(/^\uFEFF/, '');
    if (!text.trim()) return [];
    const whole = /^\s*\{.*\}\s*$/s.test(text) && !('error' in entryOf(text, line));
    // A whole turn on a line of its own shows that the open value was a truncated line.
    const entries =
      whole && (text.startsWith('{') || !this.#held.length) && /"(dialog|decision)"/.test(text) ? this.end() : [];
    this.#held.push({ text, line });
    for (const [token] of text.matchAll(/"(?:[^"\\]+|\\.)*"?|[{}[\]]/g))
      this.#depth += '{['.includes(token) ? 1 : '}]'.includes(token) ? -1 : 0;
    return this.#depth > 0 ? entries : [...entries, ...this.end()];
  }

  end(): Entry[] {
    const held = this.#held;
    this.#held = [];
    this.#depth = 0;
    if (!held.length) return [];
    const joined = entryOf(held.map(({ text }) => text).join('\n'), held[0]!.line);
    const separate = 'error' in joined && held.every(({ text }) => text.startsWith('{'));
    return separate ? held.map(({ text, line }) => entryOf(text, line)) : [joined];
  }
}

export function readJsonLines(text: string): Entry[] {
  const reader = new JsonLineReader();
  return [...text.split('\n').flatMap((line) => reader.push(line)), ...reader.end()];
}

import { messageOf } from '../../agent/input/errors.js';
import { encodingOf } from '../../agent/input/text-file.js';

/** Room for a turn at both of the dialog's limits. */
const MAX_TURN_LENGTH = 64_000_000;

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
    if (text.length > MAX_TURN_LENGTH) return [...this.end(), { line, error: 'longer than 64 MB; shorten the dialog' }];
    const single = /^\s*\{/.test(text) && text.trimEnd().endsWith('}') ? entryOf(text, line) : undefined;
    // A whole turn at the start of a line shows that the open value was a truncated line.
    const isAlone = !this.#held.length || (text.startsWith('{') && /"(?:dialog|decision)"/.test(text));
    if (single && 'value' in single && isAlone && this.#held[0]?.text.trim() !== '[') return [...this.end(), single];
    this.#held.push({ text, line });
    for (const [token] of text.matchAll(/"[^"\\]*(?:\\.[^"\\]*)*"?|[{}[\]]/g))
      this.#depth += '{['.includes(token) ? 1 : '}]'.includes(token) ? -1 : 0;
    return this.#depth > 0 ? [] : this.end();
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

/** Yields each entry as soon as its line has come, so that a program can hold a conversation through a pipe. */
export async function* streamJsonLines(stream: AsyncIterable<Uint8Array>): AsyncGenerator<Entry> {
  const reader = new JsonLineReader();
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let open = '';
  let afterReturn = false;
  for await (const chunk of stream) {
    decoder ??= new TextDecoder(encodingOf(chunk));
    const text = decoder.decode(chunk, { stream: true });
    const parts = (afterReturn && text.startsWith('\n') ? text.slice(1) : text).split(/\r\n?|\n/);
    afterReturn = text.endsWith('\r');
    for (const [index, part] of parts.entries()) {
      if (open.length <= MAX_TURN_LENGTH) open += part;
      if (index === parts.length - 1) break;
      yield* reader.push(open);
      open = '';
    }
  }
  yield* [...reader.push(open), ...reader.end()];
}

// Cuts a chat line into chunks, and remembers where each stood so that a span can be shown as typed.

export interface Chunk {
  text: string;
  start: number;
  end: number;
  /** What stood between quotation marks. */
  quoted?: string;
}

const CHUNK = new RegExp(
  [
    '"([^"]{1,200})"',
    '[“„«]([^“”»]{1,200})[”“»]',
    // A single quotation mark inside a word is an apostrophe.
    "(?<![\\p{L}\\d])['‘](\\S(?:.{0,198}?\\S)??)['’](?![\\p{L}\\d])",
    '§.',
    '(?<=^|[\\s,(=:[])[-−](?=\\d)',
    '(?<=\\d ?)[×*](?= ?\\d)',
    '[\\d０-９]+(?:(?:st|nd|rd|th)\\b)?',
    "(?:minecraft:)?\\p{L}[\\p{L}\\p{M}_'’`]*(?:\\[[\\w=, ]{1,200}\\])?",
    '[.!…]+',
    '[,?;:()&]',
  ].join('|'),
  'giu',
);

/** Signs that are read as words. */
const SIGNS = new Map(Object.entries({ '-': 'minus', '−': 'minus', '×': 'x', '*': 'x' }));

/** A sentence that is quoted whole is an instruction, and no text to write. */
const QUOTED_WHOLE = /^\s*["“](?:[^"“”\s]+\s+){3,}[^"“”\s]*["”][\s.]*$/;

export function chunksOf(line: string): Chunk[] {
  const plain = QUOTED_WHOLE.test(line) ? line.replace(/["“”]/g, ' ') : line;
  const chunks: Chunk[] = [];
  CHUNK.lastIndex = 0;
  for (let match = CHUNK.exec(plain); match; match = CHUNK.exec(plain)) {
    const text = SIGNS.get(match[0]) ?? match[0];
    chunks.push({ text, start: match.index, end: CHUNK.lastIndex, quoted: match[1] ?? match[2] ?? match[3] });
  }
  return chunks;
}

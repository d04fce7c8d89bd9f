/** A server kicks a player for a longer line. */
export const CHAT_LIMIT = 256;

/** One line, without the colour codes and control characters that a server kicks for. */
export function plainText(text: string): string {
  return text
    .replace(/§[0-9a-fk-orx]?/gi, '')
    .replace(/[\p{Cc}\p{Cs}\s]+/gu, ' ')
    .trim();
}

/** `text` as chat lines that each begin with `prefix`. No line begins with a slash, unless the prefix does. */
export function chatLines(prefix: string, text: string): string[] {
  const room = CHAT_LIMIT - prefix.length;
  const lines: string[] = [];
  for (let rest = plainText(text); ; ) {
    if (!prefix) rest = rest.replace(/^[/ ]+/, '');
    if (!rest) return lines;
    let end = rest.length <= room ? rest.length : rest.lastIndexOf(' ', room);
    // One long word is cut, but not in the middle of a character.
    if (end <= 0) end = rest.codePointAt(room - 1)! > 0xffff ? room - 1 : room;
    lines.push(prefix + rest.slice(0, end));
    rest = rest.slice(end).trimStart();
  }
}

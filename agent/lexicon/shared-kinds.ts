// In "yellow and black concrete", both colours are concrete.
import { DYED, DYES } from './material-names.js';
import type { Token } from './token.js';

const DYED_BLOCK = new RegExp(`^(${DYES.join('|')})_(${Object.keys(DYED).join('|')})$`);
const LINKS = new Set([',', 'and', 'or']);

/** Among the materials of one pattern, a bare colour is of the kind that the words give it, or give another of them. */
export function kindInPattern(color: string, pattern: readonly Token[], words: readonly Token[]): string | undefined {
  const dyedIn = (tokens: readonly Token[]) =>
    tokens.map(({ material = '', isColor, family }) => (isColor || family ? null : DYED_BLOCK.exec(material)));
  const own = dyedIn(words).findLast((match) => match?.[1] === color) ?? dyedIn(pattern).find(Boolean);
  return own ? `${color}_${own[2]}` : undefined;
}

/** Gives a bare colour the kind of the dyed block that ends its list. */
export function withSharedKinds(tokens: readonly Token[]): Token[] {
  const shared = [...tokens];
  const dyed = ({ isColor, ...token }: Token, kind: string): Token => ({
    ...token,
    material: `${token.material}_${kind}`,
  });
  let listKind: string | undefined;
  for (let at = tokens.length - 1; at >= 0; at--) {
    const token = tokens[at]!;
    if (token.isColor && listKind) shared[at] = dyed(token, listKind);
    else if (!LINKS.has(token.word)) listKind = token.family ? undefined : DYED_BLOCK.exec(token.material ?? '')?.[2];
  }
  return shared;
}

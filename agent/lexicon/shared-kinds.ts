// In "yellow and black concrete", both colours are concrete.
import { DYED, DYES } from './material-names.js';
import type { Token } from './token.js';

const DYED_BLOCK = new RegExp(`^(${DYES.join('|')})_(${Object.keys(DYED).join('|')})$`);
const LINKS = new Set([',', 'and', 'or']);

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

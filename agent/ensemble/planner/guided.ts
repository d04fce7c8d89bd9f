import { isLine, type Term, VERBS } from '../../program/language.js';
import type { Guide } from '../family.js';
import { type Draft, STOP, termOfToken } from './draft.js';

function allows({ verbs, lines, banned }: Guide, { step }: Draft, term: Term | undefined): boolean {
  if (!step.length) return verbs.includes(term as string);
  if (lines.length && step.length === 1 && !step[0]!.values.length) return isLine(term) && lines.includes(term.line);
  if (lines.length && step.length === 1 && isLine(term)) return false;
  return !VERBS.includes(term as string) && !banned.includes(term as string);
}

/** Each member's chances, shared among the terms that the guide allows next. */
export function guided(guide: Guide, draft: Draft, members: Float32Array[]): Float32Array[] {
  const mask = members[0]!.map((_, token) =>
    Number(allows(guide, draft, token === STOP ? undefined : termOfToken(token))),
  );
  return members.map((member) => {
    const kept = member.map((share, token) => share * mask[token]!);
    const total = kept.reduce((sum, share) => sum + share, 0);
    return total ? kept.map((share) => share / total) : kept;
  });
}

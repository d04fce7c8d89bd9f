// Adds what an order lists and its plan lacks: the scarecrow of "a farm with a scarecrow".
import type { Token } from '../../lexicon/token.js';
import { GROUNDS } from '../../program/thing-places.js';
import { catalogue } from '../../things/catalogue.js';
import type { Thing } from '../../things/thing.js';
import { type Progress, type Rewording, withStep } from './steps.js';

const MOST_EXTRAS = 4;
/** A plaza has these of its own. */
const IN_PLAZA = /^(?:bench|lamp post)$/;

function wordingsOf(phrase: readonly Token[], host: Thing | undefined): string[] {
  const { thing, material } = phrase.at(-1)!;
  const what = phrase
    .map(({ typed }) => typed)
    .join(' ')
    .replace(/^(?:lots of|a few)/i, 'some');
  if (thing === 'room') return host ? [] : ['make it hollow'];
  if (!host || !(thing ?? material)) return [];
  const isWithin = thing
    ? GROUNDS.test(host.kind) && !catalogue.about(thing).kind.startsWith('house')
    : host.kind === 'house';
  const isIndoors =
    host.kind === 'house' && /^(?:table|seat|rug|fireplace)$/.test(thing ? catalogue.about(thing).kind : '');
  const [inside, beside] = ['in', 'next to'].map((where) => `put ${what} ${where} the ${host.word}`) as [
    string,
    string,
  ];
  return isIndoors || !thing ? (isWithin || isIndoors ? [inside] : []) : isWithin ? [inside, beside] : [beside];
}

/** The progress with each extra that only adds blocks, and the phrases that are still left out. */
export async function withExtras(
  rewording: Rewording,
  start: Progress,
  missing: readonly Token[][],
): Promise<{ progress: Progress; left: Token[][] }> {
  const host = start.verdicts[0]!.appraisal?.best?.account?.things[rewording.situation.things.length];
  const left = missing.slice(MOST_EXTRAS);
  let progress = start;
  let isFilled = false;
  for (const phrase of missing.slice(0, MOST_EXTRAS)) {
    const { thing = '' } = phrase.at(-1)!;
    if (host?.kind === 'plaza' && IN_PLAZA.test(thing)) continue;
    const before = progress;
    // The middle of a square holds one thing.
    const wordings = wordingsOf(phrase, host);
    const open: string[] = isFilled ? wordings.slice(-1) : wordings;
    for (const text of open) {
      const next = await withStep(rewording, progress, { text });
      const { words = '' } = next?.verdicts.at(-1)?.appraisal?.best?.account ?? {};
      const isAsSaid =
        thing === 'room'
          ? words.startsWith('remove the inside')
          : /^(?:build|put) /.test(words) && words.includes(thing);
      if (!isAsSaid) continue;
      [progress, isFilled] = [next!, isFilled || text === wordings[0]];
      break;
    }
    if (progress === before) left.push(phrase);
  }
  return { progress, left };
}

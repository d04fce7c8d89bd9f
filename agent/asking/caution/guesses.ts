// Signs that the members had to guess what some of the words stand for.
import { plainWords } from '../../dialog/acts/phrases.js';
import { offerIn } from '../../dialog/line.js';
import { loosePronounIn } from '../../dialog/noun-phrases.js';
import { isForSomethingNew, isRequest } from '../../dialog/requests.js';
import { namesMaterial } from '../../dialog/wording.js';
import { foldWords, splitWords } from '../../dialog/words.js';
import { keysOf, touching } from '../../program/groups.js';
import { type Group, SAVED } from '../../program/scene.js';
import { catalogue } from '../../things/catalogue.js';
import { type Cell, cellKey, turnCell } from '../../world/cell.js';
import { fingerprintOf } from '../../world/packing.js';
import type { Appraisal } from '../appraisal.js';
import { isNoun } from '../questions/rivals.js';

const AGREES =
  /\b(?:yes|yeah|yep|sure|ok|fine|good|great|perfect|exactly|right|left|go|do|please|usual|default|normal|\d+)\b/;

/** "The roof is ugly", after an offer, comes to the same plan and is no yes. */
function onlyRemarks({ situation: { pending }, best }: Appraisal): boolean {
  const offered = pending.length > 1 ? offerIn(pending.at(-2)!) : undefined;
  const { text } = pending.at(-1)!;
  const isAgreed = AGREES.test(plainWords(text)) || isRequest(text) || namesMaterial(text);
  return !!offered && !isAgreed && fingerprintOf(offered) === fingerprintOf(best!.actions);
}

/** One amendment to an offer is a yes to the rest of it. A late one, or one to a part of it, may not be. */
function amendsLate({ situation: { pending, question } }: Appraisal): boolean {
  const isAfterOffer = pending.length > 1 && !!pending.at(-2)!.offer;
  return (
    isAfterOffer &&
    (!!question?.isStale || pending.length > 3 || /^(?:\w+ )?same\b|\bthe \w+ one\b/i.test(pending.at(-1)!.text))
  );
}

/** The instruction was for something new, and after an answer the plan changes what stands. */
const straysFromOrder = ({ situation: { pending }, best }: Appraisal): boolean =>
  /^(?:build|dig) /.test(pending[1]?.offer?.words ?? '') &&
  !/^(?:make|cut)$/.test(best!.account?.symbols?.[0] ?? 'make');

/** After "put a torch on it", a change to "it" may be to the torch or to the thing that it is on. */
function mayMeanHost({ situation: { builds, pending, things }, best }: Appraisal): boolean {
  const last = builds.at(-1);
  const isAdded =
    /^(?:build|put) (?!a copy).* (?:on top of|over|around|in|on both sides of|at) (?:the (?!centre|zone)|it\b)/.test(
      last?.words ?? '',
    );
  const isChange = !/^(?:make|cut|copy|revert)$/.test(best!.account?.symbols?.[0] ?? 'make');
  return things.length > 0 && isAdded && isChange && pending.length === 1 && !!loosePronounIn(pending[0]!.text);
}

/** Something new was asked for and not built, and the line may take it for built: "put a ladder in it". */
function leansOnUnbuilt({ situation: { topics, pending } }: Appraisal): boolean {
  const { text } = pending[0]!;
  const leans = !!loosePronounIn(text) || /^\W*(?:add|and|also)\b|\b(?:on top|him|her)\b(?! of)/i.test(text);
  return leans && pending.length === 1 && topics.some((topic) => !topic.endsWith(text) && isForSomethingNew(topic));
}

/** A word that is not known may be no slip: a hat is no hut. */
const makesMisspelt = ({ sight, best, situation }: Appraisal): boolean =>
  situation.pending.length === 1 &&
  sight!.pending.some(
    ({ thing, word, typed }) =>
      thing &&
      !foldWords(splitWords(typed)).includes(word) &&
      best!.account?.words.startsWith('build ') &&
      best!.account.words.includes(thing),
  );

/** "In the field" and "both trees" name things that the plan then has nothing to do with. */
function passesOverNamed({ sight, best, situation }: Appraisal): boolean {
  const { scene, pending, lines, turns } = sight!;
  if (
    !scene.things.length ||
    situation.pending.length > 1 ||
    pending.some(({ word }) => /^(?:keep|leave|not|dont|but|except|than|like|as)$/.test(word))
  )
    return false;
  const changed = keysOf(best!.actions.map(({ at }) => turnCell(at, turns)));
  const meant = (best!.account?.referents ?? []).flatMap((line) => [lines[line], lines[line]?.owner]);
  const isUsed = (group: Group): boolean =>
    meant.includes(group) || group.cells.some((cell) => changed.has(cellKey(cell)));
  return pending.some((token, index) => {
    const lead = pending[index - 1]?.word ?? '';
    const named =
      /^(?:the|my|both)$/.test(lead) && token.thing && !token.feature
        ? scene.groups.filter(({ thing }) => thing?.word === token.thing)
        : [];
    const isForAll = token.isPlural && best!.account?.symbols?.[0] === 'remove';
    const isPlacedByLast = best!.account?.symbols?.includes('last');
    return named.length > 0 && (isForAll ? !named.every(isUsed) : !named.some(isUsed) && !isPlacedByLast);
  });
}

/** A remark about a barn that stands is seldom an order for another. */
function repeatsUnasked({ situation: { things, pending }, best }: Appraisal): boolean {
  const made = best!.account?.things.slice(things.length) ?? [];
  const isOrdered = pending.some(
    ({ role, text }) => role === 'architect' && (isRequest(text) || /\b(?:another|more|too)\b/i.test(text)),
  );
  return !isOrdered && made.some(({ word }) => things.some((own) => own.word === word));
}

/** "The front two pillars", where the plan changes four. */
function miscounts({ sight, best }: Appraisal): boolean {
  const { pending } = sight!;
  const { number = 0 } =
    pending.find(
      ({ number }, index) =>
        number &&
        isNoun(pending[index + 1] ?? pending[index]!) &&
        pending[index + 1]?.isPlural &&
        pending.slice(Math.max(0, index - 2), index).some(({ word }) => word === 'the'),
    ) ?? {};
  const isChange = /^(?:resize|paint|remove)$/.test(best!.account?.symbols?.[0] ?? '');
  if (number < 2 || !isChange) return false;
  const footprint = new Map(best!.actions.map(({ at: [x, , z] }): [string, Cell] => [`${x} ${z}`, [x, 0, z]]));
  return touching([...footprint.values()]).length > number;
}

/** "Floating", "round" and "raise" have a plain sense, which the plan may lack. */
function missesSense({ sight, best, situation }: Appraisal): boolean {
  const { symbols = [], things = [], words = '' } = best!.account ?? {};
  const said = sight!.pending.map(({ word }) => word).join(' ');
  const made = things[situation.things.length];
  if (/\b(?:float|hover)/.test(said) && symbols[0] === 'make')
    return !symbols.some((own) => /^(?:gap|goUp|coordinates)$/.test(own));
  if (made && made.kind !== SAVED && /\ba (?:\w+ )?round /.test(said))
    return !catalogue.about(made.word).features.includes('shape') && made.kind !== 'pond';
  return (
    /\b(?:raise|lift|lower)\b/.test(said) && symbols[0] === 'resize' && /sphere|box|dome|floor|pyramid/.test(words)
  );
}

const NARROWS =
  /^(?:upstairs|downstairs|upper|lower|inner|outer|inside|outside|ground|top|bottom|front|back|left|right|side|north|south|east|west)$/;

/** "The upstairs walls", where the plan changes all the walls of a thing. */
function widensPart({ sight, best }: Appraisal): boolean {
  const { pending, lines } = sight!;
  const { words = '', referents = [], symbols = [] } = best!.account ?? {};
  const group = lines[referents[0] ?? -1];
  if (!(group?.thing ?? group?.owner?.thing) || !/^(?:paint|alter|remove)$/.test(symbols[0] ?? '')) return false;
  return pending.some(({ word }, index) => {
    const { feature = '', thing } = pending[index + 1] ?? {};
    const isPart =
      /^(?:walls|windows|roof|floor|railing|columns|chimney|towers)$/.test(feature) &&
      (!thing || thing !== group!.thing?.word);
    return NARROWS.test(word) && isPart && !words.includes(word);
  });
}

const SIGNS = [
  widensPart,
  miscounts,
  missesSense,
  onlyRemarks,
  amendsLate,
  straysFromOrder,
  mayMeanHost,
  leansOnUnbuilt,
  makesMisspelt,
  passesOverNamed,
  repeatsUnasked,
];

export const restsOnGuess = (appraisal: Appraisal): boolean =>
  appraisal.isGuess || SIGNS.some((sign) => sign(appraisal));

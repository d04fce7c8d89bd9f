// In the open world, some plans are offered however sure the members are, because a wrong one would do harm.
import { plainWords } from '../dialog/acts/phrases.js';
import type { Reason } from '../dialog/decision.js';
import { offerIn } from '../dialog/line.js';
import { loosePronounIn } from '../dialog/noun-phrases.js';
import { isForSomethingNew, isRequest } from '../dialog/requests.js';
import { namesMaterial } from '../dialog/wording.js';
import { foldWords, splitWords } from '../dialog/words.js';
import { namesNoun } from '../ensemble/planner/lines.js';
import { keysOf } from '../program/groups.js';
import { type Group, isTerrain } from '../program/scene.js';
import { type Cell, cellKey, turnCell } from '../world/cell.js';
import { fingerprintOf } from '../world/packing.js';
import type { Appraisal } from './appraisal.js';
import { DETERMINER } from './new-nouns.js';
import { agreesAgain, type Scores } from './policy.js';

const SURE_TO_DEMOLISH = 0.9;
const SEVERAL = /^(?:both|all|every|everything|each|them|those|these|and|then|whole|other|rest|swap|except|but)$/;
const TAKES_AWAY =
  /^(?:(?:remov|delet|destroy|break|demolish|eras|clear|wip|tak|knock|tear|cut|chop|dig|carv|punch|trim|shav|strip|scrap|ditch|smash|hollow|empt|open|short|low)\w*|rid|lose|drop|mine|kill|nuke|away|off|out|down|gone|go|no|not|dont|without|less|fewer|too|only|keep|leave|holes?|gaps?|undo|air)$/;
const AGREES =
  /\b(?:yes|yeah|yep|sure|ok|fine|good|great|perfect|exactly|right|left|go|do|please|usual|default|normal|\d+)\b/;

/** The built blocks that the plan removes or replaces. */
const takenBy = ({ best, grid }: Appraisal): Cell[] =>
  best!.actions.flatMap(({ op, at }) => (op === 'remove' && !isTerrain(grid, at) ? [at] : []));

/** The words speak of one thing, and the plan takes blocks from several. */
function reachesFurther({ sight }: Appraisal, taken: readonly Cell[]): boolean {
  const { scene, pending, turns } = sight!;
  if (
    pending.some(({ word, isPlural, material }) => isPlural || SEVERAL.test(word) || (material && !scene.things.length))
  )
    return false;
  const keys = keysOf(taken.map((cell) => turnCell(cell, turns)));
  const wholes = scene.groups.filter(({ role }) => role === 'thing' || role === 'structure');
  return wholes.filter(({ cells }) => cells.some((cell) => keys.has(cellKey(cell)))).length > 1;
}

/** "The roof is ugly", after an offer, comes to the same plan and is no yes. */
function onlyRemarks({ situation: { pending }, best }: Appraisal): boolean {
  const offered = pending.length > 1 ? offerIn(pending.at(-2)!) : undefined;
  const { text } = pending.at(-1)!;
  const isAgreed = AGREES.test(plainWords(text)) || isRequest(text) || namesMaterial(text);
  return !!offered && !isAgreed && fingerprintOf(offered) === fingerprintOf(best!.actions);
}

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

/** The instruction was for something new, and after an answer the plan changes what stands. */
const straysFromOrder = ({ situation: { pending }, best }: Appraisal): boolean =>
  /^(?:build|dig) /.test(pending[1]?.offer?.words ?? '') &&
  !/^(?:make|cut)$/.test(best!.account?.symbols?.[0] ?? 'make');

/** A part of a thing has no size or place of its own in the design, so its blocks are only stretched or carried. */
function reshapesPart({ sight, best }: Appraisal): boolean {
  const { symbols = [], referents = [] } = best!.account ?? {};
  return /^(?:resize|move|turn|extend)$/.test(symbols[0] ?? '') && !!sight!.lines[referents[0] ?? -1]?.owner?.thing;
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

/** Something new was asked for and not built, and the line may take it for built: "put a ladder in it". */
function leansOnUnbuilt({ situation: { topics, pending } }: Appraisal): boolean {
  const { text } = pending[0]!;
  const leans = !!loosePronounIn(text) || /^\W*(?:add|and|also)\b|\b(?:on top|him|her)\b(?! of)/i.test(text);
  return leans && pending.length === 1 && topics.some((topic) => !topic.endsWith(text) && isForSomethingNew(topic));
}

/** One amendment to an offer is a yes to the rest of it. A late one, or one to a part of it, may not be. */
function amendsLate({ situation: { pending, question } }: Appraisal): boolean {
  const isAfterOffer = pending.length > 1 && !!pending.at(-2)!.offer;
  return (
    isAfterOffer &&
    (!!question?.isStale || pending.length > 3 || /^(?:\w+ )?same\b|\bthe \w+ one\b/i.test(pending.at(-1)!.text))
  );
}

/** "Make the top row mossy" has no word for taking anything away. */
const removesUnasked = ({ best, words }: Appraisal): boolean =>
  best!.account?.symbols?.[0] === 'remove' && !words.some((word) => TAKES_AWAY.test(word));

/** The plan takes blocks from a thing that the line does not name, and that the last build left alone. */
function goesByAnother({ sight, situation }: Appraisal, taken: readonly Cell[]): boolean {
  const { scene, pending, turns } = sight!;
  const keys = keysOf(taken.map((cell) => turnCell(cell, turns)));
  const marked = keysOf([...scene.last.actions.map(({ at }) => at), ...(scene.pointed ? [scene.pointed] : [])]);
  const isNamed = (group: Group): boolean =>
    pending.some(
      (token, index) =>
        namesNoun(token, { noun: group.noun, group }) &&
        (group.role !== 'part' || pending.slice(0, index).findLast(({ word }) => DETERMINER.test(word))?.word !== 'a'),
    );
  return (
    situation.things.length > 1 &&
    !pending.some(({ word }) => /^(?:all|everything|one|ones|both)$/.test(word)) &&
    scene.groups.some(
      (group) =>
        group.thing &&
        group.cells.some((cell) => keys.has(cellKey(cell))) &&
        ![group, ...group.parts].some(isNamed) &&
        !group.cells.some((cell) => marked.has(cellKey(cell))),
    )
  );
}

/** "In the field" and "both trees" name things that the plan then has nothing to do with. */
function passesOverNamed({ sight, best, situation }: Appraisal): boolean {
  const { scene, pending, lines, turns } = sight!;
  if (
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

export function reasonToOffer(appraisal: Appraisal, { confidence }: Scores): Reason | undefined {
  const { best, situation, sight, isGuess } = appraisal;
  if (!sight?.scene.isOpen || agreesAgain(appraisal)) return undefined;
  if (isGuess) return 'reworded';
  if (onlyRemarks(appraisal)) return 'musing';
  if (best!.account?.isEnlarged) return 'shrunk';
  if (
    [mayMeanHost, makesMisspelt, leansOnUnbuilt, amendsLate, passesOverNamed, repeatsUnasked].some((rule) =>
      rule(appraisal),
    )
  )
    return 'reworded';
  if ([straysFromOrder, reshapesPart, removesUnasked].some((rule) => rule(appraisal))) return 'costly';
  const taken = takenBy(appraisal);
  if (!taken.length) return undefined;
  const demolishes = (best!.account?.things.length ?? Number.POSITIVE_INFINITY) < situation.things.length;
  const isSecondTry = situation.refused.length > 0 && situation.pending.length > 1;
  const isCostly =
    (demolishes && confidence < SURE_TO_DEMOLISH) ||
    isSecondTry ||
    reachesFurther(appraisal, taken) ||
    goesByAnother(appraisal, taken);
  return isCostly ? 'costly' : undefined;
}

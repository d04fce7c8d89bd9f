import type { Hypothesis } from '../../ensemble/beam.js';
import { namesNoun } from '../../ensemble/planner/lines.js';
import { keysOf } from '../../program/groups.js';
import { type Group, isTerrain } from '../../program/scene.js';
import { cellKey, turnCell } from '../../world/cell.js';
import type { Appraisal } from '../appraisal.js';
import { DETERMINER } from '../new-nouns.js';

const SURE_TO_DEMOLISH = 0.9;
const SEVERAL = /^(?:both|all|every|everything|each|them|those|these|and|then|whole|other|rest|swap|except|but)$/;
const TAKES_AWAY =
  /^(?:(?:remov|delet|destroy|break|demolish|eras|clear|wip|tak|knock|tear|cut|chop|dig|carv|punch|trim|shav|strip|scrap|ditch|smash|hollow|empt|open|short|low)\w*|rid|lose|drop|mine|kill|nuke|away|off|out|down|gone|go|no|not|dont|without|less|fewer|too|only|keep|leave|holes?|gaps?|undo|air)$/;

/** The built blocks that the plan removes or replaces, as keys of the scene's cells. */
const takenBy = ({ best, grid, sight }: Appraisal): ReadonlySet<number> =>
  keysOf(
    best!.actions.flatMap(({ op, at }) =>
      op === 'remove' && !isTerrain(grid, at) ? [turnCell(at, sight!.turns)] : [],
    ),
  );

/** The words speak of one thing, and the plan takes blocks from several. */
function reachesFurther({ sight }: Appraisal, taken: ReadonlySet<number>): boolean {
  const { scene, pending } = sight!;
  if (
    pending.some(({ word, isPlural, material }) => isPlural || SEVERAL.test(word) || (material && !scene.things.length))
  )
    return false;
  const wholes = scene.groups.filter(({ role }) => role === 'thing' || role === 'structure');
  return wholes.filter(({ cells }) => cells.some((cell) => taken.has(cellKey(cell)))).length > 1;
}

/** The plan takes blocks from a thing that the line does not name, and that the last build left alone. */
function goesByAnother({ sight, situation }: Appraisal, taken: ReadonlySet<number>): boolean {
  const { scene, pending } = sight!;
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
        group.cells.some((cell) => taken.has(cellKey(cell))) &&
        ![group, ...group.parts].some(isNamed) &&
        !group.cells.some((cell) => marked.has(cellKey(cell))),
    )
  );
}

/** A part of a thing has no size or place of its own in the design, so its blocks are only stretched or carried. */
function reshapesPart({ sight, best }: Appraisal): boolean {
  const { symbols = [], referents = [] } = best!.account ?? {};
  return /^(?:resize|move|turn|extend)$/.test(symbols[0] ?? '') && !!sight!.lines[referents[0] ?? -1]?.owner?.thing;
}

/** "Make the top row mossy" has no word for taking anything away. */
export const removesUnasked = ({ words }: Appraisal, { account }: Hypothesis): boolean =>
  account?.symbols?.[0] === 'remove' && !words.some((word) => TAKES_AWAY.test(word));

export function mayDoHarm(appraisal: Appraisal, confidence: number): boolean {
  const { best, situation } = appraisal;
  if (reshapesPart(appraisal) || removesUnasked(appraisal, best!)) return true;
  const taken = takenBy(appraisal);
  const demolishes = (best!.account?.things.length ?? Number.POSITIVE_INFINITY) < situation.things.length;
  const isSecondTry = situation.refused.length > 0 && situation.pending.length > 1;
  const isDoubtful = (demolishes && confidence < SURE_TO_DEMOLISH) || isSecondTry;
  return taken.size > 0 && (isDoubtful || reachesFurther(appraisal, taken) || goesByAnother(appraisal, taken));
}

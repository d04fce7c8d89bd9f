// Answers to questions about the world, read from the grid and the history.

import type { Query } from '../dialog/acts/act-of.js';
import { SMALL_TALK } from '../dialog/plain-dialog.js';
import type { Situation } from '../dialog/situation.js';
import { COLORS } from '../world/classic.js';
import { capitalised, countBlocks, counted, listed, listMaterials, withArticle } from '../world/describe.js';
import { type Grid, invert } from '../world/grid.js';
import { boundsOf } from '../world/pieces.js';
import { partsOf } from './questions/naming.js';
import { placeInZone, planInWords } from './questions/plan-words.js';
import { isClassic, REPLIES } from './replies.js';
import { MOST_NAMED, type Subject, type Surroundings, subjectsOf, wholesIn } from './subjects.js';

const MOST_LISTED = 6;
const PAST = new Map(
  Object.entries({
    build: 'built',
    make: 'made',
    give: 'gave',
    take: 'took',
    dig: 'dug',
    flip: 'flipped',
    put: 'put',
    cut: 'cut',
  }),
);
const VERB =
  /(?<=^|then |and )(?:build|make|give|take|dig|flip|put|cut|remove|move|place|replace|fill|turn|mirror|change|extend)\b/g;

function lastBuild(grid: Grid, { builds }: Situation): string {
  const build = builds.at(-1);
  if (!build) return 'I have not built anything yet.';
  const words = build.words ?? planInWords(grid.after(invert(build.actions)), build.actions);
  return `I ${words.replace(VERB, (verb) => PAST.get(verb) ?? `${verb.replace(/e$/, '')}ed`)}.`;
}

const blocksOf = (grid: Grid, { cells }: Pick<Subject, 'cells'>) => cells.map((cell) => ({ block: grid.get(cell)! }));

function describe(about: Query['about'], subject: Subject, grid: Grid): string {
  const { name, cells } = subject;
  const [width, height, depth] = boundsOf(cells).size;
  const is = `${name} ${/(?<!s)s$/.test(name) ? 'are' : 'is'}`;
  if (about === 'height') return `${is} ${counted(height, 'block')} high`;
  if (about === 'length') return `${is} ${counted(width * depth > 1 ? Math.max(width, depth) : height, 'block')} long`;
  if (about === 'material') return `${is} ${listMaterials(cells.map((cell) => grid.get(cell)!))}`;
  if (about === 'place') return `${is} ${placeInZone(grid, cells)}`;
  if (about === 'count') return `${is} ${countBlocks(blocksOf(grid, subject))}`;
  return `${is} ${width} east to west, ${depth} north to south and ${height} high`;
}

function notSeen(subject: string, grid: Grid): string {
  const isVague = /^(?:|it|that|this|the|you|they|everything|blocks)$|^(?:that |this )?(?:in|on|at) /.test(subject);
  if (isVague) return grid.cells().length ? 'I cannot tell which you mean.' : 'The zone is empty.';
  const name = subject
    .replace(/^(?:this|that|these|those) /, 'the ')
    .replace(/^my /, 'your ')
    .replace(/ (?:located|at)$| s\b.*/, '');
  return `I do not see ${/^(?:the|an?|your) /.test(name) ? '' : 'any '}${name}.`;
}

function aboutSubject({ about, subject }: Extract<Query, { subject: string }>, around: Surroundings): string {
  const { grid } = around;
  const [, building] = /^(?:floors|stories|storeys|levels) of (.+)/.exec(subject) ?? [];
  const storeyed = building ? subjectsOf(building, around).filter(({ floors }) => floors) : [];
  if (storeyed.length)
    return storeyed
      .slice(0, MOST_NAMED)
      .map(({ name, floors }) => `${capitalised(name)} has ${counted(floors!, 'floor')}.`)
      .join(' ');
  const subjects = subjectsOf(subject, around, subject === 'you' || (about === 'count' && subject !== 'it'));
  const [first] = subjects;
  const [, part, owner] = /^(\w+) of (.+)/.exec(subject) ?? [];
  if (about === 'presence' && owner && subjectsOf(owner, around).length)
    return first ? 'Yes.' : `I do not see any ${part} on it.`;
  if (!first) return notSeen(owner && !subjectsOf(owner, around).length ? owner : subject, grid);
  if (about === 'presence')
    return `Yes: ${listed(subjects.slice(0, MOST_NAMED).map(({ name }) => name))}${subjects.length > MOST_NAMED ? ', and more' : ''}.`;
  if (about === 'count' && (first.name === 'everything' || first.name.endsWith(' blocks')))
    return `I see ${countBlocks(blocksOf(grid, first))}.`;
  // "How many towers are there?"
  if (about === 'count' && /^(?!the |my )[\w ]+s(?: of |$)/.test(subject) && subject !== 'this') {
    // A house's windows are one subject.
    const counts = subjects.map(({ name, cells }) => (/s(?: of|$)/.test(name) ? partsOf(grid, cells).length : 1));
    return `I count ${counts.reduce((sum, count) => sum + count)}.`;
  }
  const more = subjects.length > MOST_NAMED ? ` There are ${subjects.length - MOST_NAMED} more like them.` : '';
  return `${subjects
    .slice(0, MOST_NAMED)
    .map((own) => `${capitalised(describe(about, own, grid))}.`)
    .join(' ')}${more}`;
}

function contents(around: Surroundings): string {
  const names = isClassic(around.grid) ? [] : wholesIn(around).map((noun) => withArticle(noun));
  if (!names.length) return aboutSubject({ kind: 'query', about: 'count', subject: '' }, around);
  const more = names.length > MOST_LISTED ? [`${names.length - MOST_LISTED} more`] : [];
  return `I see ${listed([...names.slice(0, MOST_LISTED), ...more])}: ${counted(around.grid.cells().length, 'block')} in all.`;
}

export function answerQuery(query: Query, around: Surroundings & { saved: string[] }): string {
  const { grid, situation, saved } = around;
  const [width, height, depth] = grid.zone.size;
  switch (query.about) {
    case 'last':
      return lastBuild(grid, situation);
    case 'contents':
      return contents(around);
    case 'palette':
      return isClassic(grid)
        ? `I have ${listed(COLORS)}.`
        : 'I have every block that a player can place, such as stone bricks, oak planks, glass or red concrete, but no TNT, lava or fire.';
    case 'abilities':
      return isClassic(grid)
        ? 'I can build towers, rows, walls, floors and other plain shapes, and remove, move or recolour them.'
        : 'I can build shapes such as walls, domes and spheres, things such as houses, bridges, trees and ponds, and words in letters. Then I can change them.';
    case 'zone':
      return `The zone is ${width} east to west, ${depth} north to south and ${height} high.`;
    case 'self':
      return REPLIES.self(grid);
    case 'other':
      return SMALL_TALK.noAnswer;
    case 'saved':
      return saved.length
        ? `I have ${listed(saved.slice(0, 12))}${saved.length > 12 ? ', among others' : ''}.`
        : 'I have no saved builds.';
    default:
      return aboutSubject(query, around);
  }
}

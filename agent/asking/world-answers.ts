// Answers to questions about the world, read from the grid and the history.
import type { Query } from '../dialog/acts/act-of.js';
import type { Situation } from '../dialog/situation.js';
import { COLORS } from '../world/classic.js';
import { capitalised, countBlocks, counted, listed, listMaterials } from '../world/describe.js';
import { type Grid, invert } from '../world/grid.js';
import { boundsOf } from '../world/pieces.js';
import { placeInZone, planInWords } from './questions/plan-words.js';
import { isClassic, REPLIES } from './replies.js';
import { type Subject, subjectsOf } from './subjects.js';

const MOST_NAMED = 3;
const PAST: Record<string, string> = {
  remove: 'removed',
  make: 'made',
  move: 'moved',
  place: 'placed',
  replace: 'replaced',
};

function lastBuild(grid: Grid, { builds }: Situation): string {
  const build = builds.at(-1);
  if (!build) return 'I have not built anything yet.';
  const words = planInWords(grid.after(invert(build.actions)), build.actions);
  return `I ${words.replace(/(?<=^|and )(?:remove|make|move|place|replace)\b/g, (verb) => PAST[verb]!)}.`;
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

function aboutSubject(
  { about, subject }: Extract<Query, { subject: string }>,
  grid: Grid,
  situation: Situation,
): string {
  const subjects = subjectsOf(subject, grid, situation);
  const [first] = subjects;
  if (!first)
    return grid.cells().length
      ? `I do not see ${/^(?:the|an?|my) /.test(subject) ? '' : 'any '}${subject}.`
      : 'The zone is empty.';
  if (about === 'count' && (first.name === 'everything' || first.name.endsWith(' blocks')))
    return `I see ${countBlocks(blocksOf(grid, first))}.`;
  // "How many towers are there?"
  if (about === 'count' && /^(?!the |my )[\w ]+s$/.test(subject) && subject !== 'this')
    return `I count ${subjects.length}.`;
  const more = subjects.length > MOST_NAMED ? ` There are ${subjects.length - MOST_NAMED} more like them.` : '';
  return `${subjects
    .slice(0, MOST_NAMED)
    .map((own) => `${capitalised(describe(about, own, grid))}.`)
    .join(' ')}${more}`;
}

export function answerQuery(
  query: Query,
  { grid, situation, saved }: { grid: Grid; situation: Situation; saved: string[] },
): string {
  const [width, height, depth] = grid.zone.size;
  switch (query.about) {
    case 'last':
      return lastBuild(grid, situation);
    case 'contents':
      return aboutSubject({ kind: 'query', about: 'count', subject: '' }, grid, situation);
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
    case 'saved':
      return saved.length
        ? `I have ${listed(saved.slice(0, 12))}${saved.length > 12 ? ', among others' : ''}.`
        : 'I have no saved builds.';
    default:
      return aboutSubject(query, grid, situation);
  }
}

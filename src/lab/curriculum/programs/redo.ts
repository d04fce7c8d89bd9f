// A correction that only makes sense with the instruction before it: that program is taken back, and run with one change.
import { GO_KEYS, SIDE_NAMES, SIDE_PLACES, VERBS } from '../../../../agent/program/language.js';
import type { Group, Scene } from '../../../../agent/program/scene.js';
import { cellKey } from '../../../../agent/world/cell.js';
import { need } from '../classic/scene.js';
import type { Piece } from './sentence.js';

export const isGroup = (piece: Piece): piece is Group => typeof piece === 'object' && 'cells' in piece;
export const isNumber = (piece: Piece): boolean => typeof piece === 'object' && 'isNumber' in piece && !!piece.isNumber;

const CLASSES = [SIDE_NAMES, SIDE_PLACES, GO_KEYS, ['clockwise', 'anticlockwise']];

const areAlike = (a: Piece, b: Piece): boolean =>
  (isGroup(a) && isGroup(b)) ||
  (isNumber(a) && isNumber(b)) ||
  CLASSES.some((symbols) => symbols.includes(a as string) && symbols.includes(b as string));

/** What a group of the scene before a build has become. */
function heirOf(group: Group, { groups }: Scene): Group {
  const keys = new Set(group.cells.map(cellKey));
  const likeness = ({ cells }: Group): number => {
    const shared = cells.filter((cell) => keys.has(cellKey(cell))).length;
    return shared / (keys.size + cells.length - shared);
  };
  const heir = need(groups.toSorted((a, b) => likeness(b) - likeness(a))[0]);
  return need(likeness(heir) > 0.25 && heir);
}

/** A program of one step that has been carried out, as the next turn could write it again. */
export class Deed {
  readonly program: Piece[];
  /** For each group that it points at, what that was before. */
  readonly formerly = new Map<Group, Group>();

  constructor(
    program: readonly Piece[],
    readonly before: Scene,
    after: Scene,
  ) {
    need(program.filter((piece) => VERBS.includes(piece as string)).length === 1);
    need(!['last', 'here', 'emptied', 'revert'].some((symbol) => program.includes(symbol)));
    this.program = program.map((piece) => {
      if (typeof piece === 'string') return piece;
      if (!isGroup(piece)) return { ...piece, isEarlier: true };
      const heir = heirOf(piece, after);
      this.formerly.set(heir, piece);
      return heir;
    });
  }

  /**
   * A change of one piece takes the place of its only like, or of `replaced`. Arithmetic goes after the count of
   * `times`, and `alike` after what was pointed at. Any other change is clauses, which take the place of those with their keys.
   */
  changed(change: readonly Piece[], replaced?: Piece): Piece[] {
    const { program } = this;
    const [first] = need(change.length && change) as [Piece];
    if (first === 'plus' || first === 'minus')
      return ['revert', ...program.toSpliced(need(program.indexOf('times') + 1) + 1, 0, ...change)];
    if (first === 'alike') {
      need(program.filter(isGroup).length === 1);
      return ['revert', ...program.toSpliced(program.findIndex(isGroup) + 1, 0, first)];
    }
    if (change.length > 1 || !areAlike(first, first)) return ['revert', ...program, ...change];
    const likes = replaced ? [replaced] : [...new Set(program.filter((piece) => areAlike(piece, first)))];
    need(likes.length === 1);
    return ['revert', ...program.map((piece) => (piece === likes[0] ? first : piece))];
  }
}

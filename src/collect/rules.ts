import { InputError } from '../../agent/input/errors.js';
import { Grid } from '../../agent/world/grid.js';
import { type Game, type Move, type Role, turnAfter } from './game.js';

const MIN_INSTRUCTION_WORDS = 3;
const MIN_QUESTION_WORDS = 2;
/** Ends a game in which architects and builders go round in circles. */
const MAX_MOVES = 100;

const wordsOf = (text = ''): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

function checkBuild(game: Game, { actions }: Move, unchanged: string): void {
  const before = new Grid(turnAfter(game).blocks);
  const grid = before.clone();
  for (const { op, at, block: color } of actions) {
    if (grid.get(at) !== (op === 'place' ? undefined : color))
      throw new InputError(`Cannot ${op} ${color} at ${at.join(', ')}. Reload the page, and build again.`);
    grid.set(at, op === 'place' ? color : undefined);
  }
  if (grid.key() === before.key()) throw new InputError(unchanged);
}

function checkInstruction(game: Game, move: Move, ownInstructions: string[]): void {
  if (game.mode === 'single') checkBuild(game, move, 'Build something first, then describe it.');
  else if (move.actions.length > 0) throw new InputError('In this game only the builder places blocks.');

  const words = wordsOf(move.text);
  // An answer may well be "red", and may well be "red" again.
  if (words.length > 0 && game.moves.at(-1)?.kind === 'ask') return;
  if (new Set(words).size < MIN_INSTRUCTION_WORDS)
    throw new InputError(`That is too short. Use at least ${MIN_INSTRUCTION_WORDS} different words.`);
  const earlier = [...ownInstructions, ...game.moves.filter(({ kind }) => kind === 'instruct').map(({ text }) => text)];
  if (earlier.some((text) => wordsOf(text).join() === words.join()))
    throw new InputError('That instruction was given before. Describe this step in new words.');
}

/** Refuses a move that breaks a rule, in words meant for the worker. */
export function checkMove(game: Game, role: Role, move: Move, ownInstructions: string[]): void {
  const allowed =
    role === 'builder' ? ['build', 'ask'] : game.mode === 'multi' ? ['instruct', 'complete'] : ['instruct'];
  if (!allowed.includes(move.kind)) throw new InputError(`That is not a move for the ${role} of this game.`);
  if (move.kind === 'instruct') checkInstruction(game, move, ownInstructions);
  if (move.kind === 'build') checkBuild(game, move, 'Nothing has changed yet. Build, or ask a question.');
  if (move.kind === 'ask' && wordsOf(move.text).length < MIN_QUESTION_WORDS)
    throw new InputError('Write the question that would make the instruction clear.');
  if (move.kind === 'complete' && turnAfter(game).blocks.length * 2 < game.target!.length)
    throw new InputError('Less than half of the target is built, so it is not complete. Write the next instruction.');
}

/** Whose turn it is after this move; undefined when the game is over. */
export function nextRole(game: Game, { kind }: Move): Role | undefined {
  if (kind === 'instruct') return 'builder';
  const over = kind === 'complete' || game.mode === 'single' || game.moves.length + 1 >= MAX_MOVES;
  return over ? undefined : 'architect';
}

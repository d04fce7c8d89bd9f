import { type Block, Grid } from '../../agent/world/grid.js';
import type { Gold, RecordedTurn } from '../replay/recording.js';
import { facingOf, type Game, gameName, instructionView, isCompleted, netChange, turnAfter } from './game.js';

export type ExportedTurn = RecordedTurn & { game: string; target?: Block[]; completed?: boolean };

/** The builder's move at `index`, as a net change or in words. */
function moveAt(game: Game, index: number): Gold {
  const move = game.moves[index]!;
  if (move.kind === 'build') return { decision: 'build', actions: netChange(turnAfter(game, index).blocks, move) };
  return move.kind === 'ask' ? { decision: 'ask', question: move.text } : { decision: 'reply', reply: move.text };
}

/**
 * A builder's move without a stored view is from an earlier askmason, which told them the view of the latest answer.
 * Where the instruction had another, they may have built its mirror image.
 */
function wasMisled(game: Game, index: number): boolean {
  const [latest, move] = [game.moves[index - 1], game.moves[index]];
  return move?.kind === 'build' && !move.view && facingOf(latest?.view) !== facingOf(instructionView(game, index));
}

function singleTurn(game: Game): RecordedTurn[] {
  const [described, response] = game.moves;
  if (!described) return [];
  const turn = turnAfter(game, 1);
  const actions = netChange(game.start, described);
  // The architect's own build is the gold. Only a person's response says whether the words were enough.
  if (!response?.worker)
    return [{ ...turn, kind: 'unchecked', gold: { decision: 'build', actions }, mason: response && moveAt(game, 1) }];
  if (response.kind === 'ask')
    return [{ ...turn, kind: 'unclear', gold: { decision: 'ask', question: response.text, actions } }];
  const start = new Grid(game.start);
  const agreed = start.after(actions).key() === start.after(response.actions).key();
  return [{ ...turn, kind: agreed ? 'agreed' : 'disagreed', gold: { decision: 'build', actions } }];
}

/** What the builder's move at `index` teaches. Mason's moves are no gold: it would learn its own mistakes. */
export function goldAt(game: Game, index: number): Gold | undefined {
  const [move, answer, outcome] = game.moves.slice(index);
  if (!move?.worker || wasMisled(game, index)) return undefined;
  if (move.kind === 'build') return moveAt(game, index);
  const actions = outcome?.kind === 'build' ? goldAt(game, index + 2)?.actions : undefined;
  return { ...moveAt(game, index), ...(answer?.text && { answer: answer.text }), ...(actions && { actions }) };
}

function multiTurns(game: Game): Omit<ExportedTurn, 'game'>[] {
  return game.moves.flatMap(({ role, worker }, index) =>
    role === 'builder'
      ? {
          ...turnAfter(game, index),
          gold: goldAt(game, index),
          mason: worker ? undefined : moveAt(game, index),
          kind: worker && wasMisled(game, index) ? 'wrong-view' : undefined,
          target: game.target,
          completed: isCompleted(game),
        }
      : [],
  );
}

/** A game in the turn format. Worker ids stay out of it, so that it can be shared. */
export function exportedTurns(game: Game): ExportedTurn[] {
  const name = gameName(game);
  const turns = game.mode === 'single' ? singleTurn(game) : multiTurns(game);
  return turns.map((turn, index) => ({ version: 1, game: name, id: `${name}/${index + 1}`, ...turn }));
}

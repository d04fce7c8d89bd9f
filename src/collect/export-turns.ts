import { Grid } from '../../agent/world/grid.js';
import type { Gold, RecordedTurn } from '../replay/recording.js';
import { type Game, gameName, netChange, turnAfter } from './game.js';

export type ExportedTurn = RecordedTurn & { game: string };

function singleTurn(game: Game): RecordedTurn[] {
  const [described, response] = game.moves;
  if (!described) return [];
  const turn = turnAfter(game, 1);
  const actions = netChange(game.start, described);
  // The architect's own build is the gold. Only a person's response says whether the words were enough.
  if (!response?.worker) return [{ ...turn, kind: 'unchecked', gold: { decision: 'build', actions } }];
  if (response.kind === 'ask')
    return [{ ...turn, kind: 'unclear', gold: { decision: 'ask', question: response.text, actions } }];
  const start = new Grid(game.start);
  const agreed = start.after(actions).key() === start.after(response.actions).key();
  return [{ ...turn, kind: agreed ? 'agreed' : 'disagreed', gold: { decision: 'build', actions } }];
}

/** What the builder's move at `index` teaches. Mason's moves are no gold: it would learn its own mistakes. */
export function goldAt(game: Game, index: number): Gold | undefined {
  const [move, answer, outcome] = game.moves.slice(index);
  if (!move?.worker) return undefined;
  const { blocks } = turnAfter(game, index);
  if (move.kind === 'build') return { decision: 'build', actions: netChange(blocks, move) };
  const built = outcome?.kind === 'build' && outcome.worker;
  return {
    decision: 'ask',
    question: move.text,
    ...(built && { answer: answer?.text, actions: netChange(blocks, outcome) }),
  };
}

function multiTurns(game: Game): RecordedTurn[] {
  return game.moves.flatMap(({ role }, index) =>
    role === 'builder' ? [{ ...turnAfter(game, index), gold: goldAt(game, index) }] : [],
  );
}

/** A game in the turn format. Worker ids stay out of it, so that it can be shared. */
export function exportedTurns(game: Game): ExportedTurn[] {
  const name = gameName(game);
  const turns = game.mode === 'single' ? singleTurn(game) : multiTurns(game);
  return turns.map((turn, index) => ({ version: 1, game: name, id: `${name}/${index + 1}`, ...turn }));
}

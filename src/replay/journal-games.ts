import { recordedGames } from '../journal/recorded-turns.js';
import type { RecordedTurn, Recording } from './recording.js';

/** Each decision as a turn. Its gold is what Mason did then, unless that was taken back. */
export function journalRecordings(text: string, name: string): Recording[] {
  const games = recordedGames(text, name);
  return games.map((game, index) => ({
    name: games.length > 1 ? `${name}-${index + 1}` : name,
    turns: game.turns.map(({ turn, decision: { decision, text: question, aspect }, built, isUndone }): RecordedTurn => {
      const gold = {
        decision,
        ...(decision === 'build' && { actions: built }),
        ...(decision === 'ask' && { question, aspect }),
      };
      return isUndone ? turn : { ...turn, gold };
    }),
  }));
}

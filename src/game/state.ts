import { CLASSIC_ZONE } from '../../agent/world/classic.js';
import type { GameParts } from './context.js';
import type { GameState } from './live-game.js';
import { shownQuestion } from './questions.js';

/** A game as the page shows it. */
export function stateOf(parts: GameParts): GameState {
  const { journal, display, saved, settings } = parts;
  const { origin, zone, isPlaced, start, builds, questions } = journal.history;
  const kind = zone === CLASSIC_ZONE ? 'classic' : 'open';
  const { architect, ...question } = shownQuestion(parts) ?? {};
  // An open question stays in sight with its plans, whatever small talk has come since.
  const asked =
    architect && questions.get(architect)?.type === 'decision' ? display.questions.get(architect) : undefined;
  const decision = asked ?? display.decision;
  return {
    activity: display.activity,
    kind,
    kinds: [kind],
    zone: zone.size,
    ground: zone.ground,
    isPlaced,
    origin,
    start,
    blocks: isPlaced ? display.blocks : [],
    chat: display.chat,
    decision,
    asking: settings.isReplay ? decision?.decision === 'ask' : asked !== undefined,
    question: 'text' in question ? question : undefined,
    progress: display.progress,
    canUndo: builds.undoable.length > 0,
    canRedo: builds.redoable.length > 0,
    canContinue: builds.unfinished !== undefined && !builds.open,
    saved: saved.names(),
  };
}

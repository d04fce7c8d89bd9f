// The recorded dialog: the lines before one turn, and the whole game.
import type { ShownLine } from '../../../replay/transcript.js';
import type { MoveInWords, Script } from '../../replay-protocol.js';
import { button, byId, element } from '../dom.js';

export function bubble({ role, speaker, text, isQuestion, view }: ShownLine): HTMLElement {
  const heading = [speaker, view, isQuestion && 'asks'].filter(Boolean).join(' · ');
  const className = `line ${role}${isQuestion ? ' question' : ''}`;
  return element('li', { className }, element('b', {}, heading), element('span', {}, text));
}

function moveBubble({ by, decision, text, note }: MoveInWords): HTMLElement {
  const shown = decision === 'build' ? `[${text}]` : text;
  const speaker = by === 'person' ? 'Builder' : 'Mason then';
  return bubble({
    role: 'builder',
    speaker,
    text: note ? `${shown} (${note})` : shown,
    isQuestion: decision === 'ask',
  });
}

export function showScript(script: Script, seek: (turn: number) => void): void {
  const entries = script.map(({ lines, move }, turn) =>
    element(
      'li',
      {},
      button(turn < script.length - 1 ? `Turn ${turn + 1}` : 'End', () => seek(turn), 'chip'),
      element('ol', { className: 'lines' }, ...lines.map(bubble), move && moveBubble(move)),
    ),
  );
  byId('script').replaceChildren(...entries);
}

export function markTurn(turn: number): void {
  for (const [index, entry] of [...byId('script').children].entries())
    entry.ariaCurrent = index === turn ? 'step' : null;
}

/** Where the chart marks the recorded builder's questions. */
export const questionsIn = (script: Script): number[] =>
  script.flatMap(({ lines, move }, turn) => [
    ...(lines.some(({ isQuestion }) => isQuestion) ? [turn - 0.5] : []),
    ...(move?.decision === 'ask' ? [turn] : []),
  ]);

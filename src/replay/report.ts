// A replay as the terminal shows it.
import { planInWords } from '../../agent/asking/questions/plan-words.js';
import { type Decision, REASONS } from '../../agent/dialog/decision.js';
import { gridOf } from '../../agent/dialog/turn.js';
import { isExact } from './build-metrics.js';
import type { Gold, Recording } from './recording.js';
import type { ReplayStep, Summary } from './replay.js';
import { recordedMove, shownLines } from './transcript.js';

const row = (speaker: string, text: string): string => `  ${speaker.padEnd(10)} ${text}`;

function moveInWords(turn: ReplayStep['turn'], { decision, actions = [], question, reply }: Gold): string {
  if (decision === 'ask') return `asks "${question ?? ''}"`;
  if (decision === 'reply') return reply ? `replies "${reply}"` : 'changes nothing';
  return actions.length ? `builds: ${planInWords(gridOf(turn), actions)}` : 'builds nothing';
}

function decisionInWords({ turn, decision: { decision, actions, question, reply, confidence } }: ReplayStep): string {
  if (decision === 'reply') return `replies "${reply ?? ''}"`;
  const plan = `${planInWords(gridOf(turn), actions)} (confidence ${confidence.toFixed(2)})`;
  return decision === 'ask' ? `asks "${question}"; best guess: ${plan}` : `builds: ${plan}`;
}

function dialogRows(recording: Recording, index: number): string[] {
  return shownLines(recording, index).map(({ speaker, text, view, isQuestion }) =>
    row(speaker, `${text}${view ? ` [${view}]` : ''}${isQuestion ? ' [question]' : ''}`),
  );
}

function explanationRows({ input, reason }: Decision): string[] {
  const read = input ? [input.words, ...(input.scene ?? [input.listing, input.summary])].filter(Boolean) : [];
  return [...read.map((text) => row('Read', text)), ...(reason ? [row('Why', REASONS[reason])] : [])];
}

/** One turn, with the game's name before the first and its closing lines after the last. */
export function stepRows(recording: Recording, index: number, step: ReplayStep): string[] {
  const { score, decision } = step;
  const recorded = recording.turns[index]!;
  const move = recordedMove(recording, recorded);
  const verdict = score && (isExact(score) ? 'same' : `${score.shared} of ${score.gold} actions shared`);
  const remarks = [verdict, move?.note].flatMap((remark) => (remark ? ` [${remark}]` : [])).join('');
  const closing = index === recording.turns.length - 1 ? dialogRows(recording, index + 1) : [];
  return [
    ...(index === 0 ? [recording.name] : []),
    ...dialogRows(recording, index),
    ...explanationRows(decision),
    row('Mason', decisionInWords(step)),
    ...(move ? [row(move.by === 'person' ? 'Person' : 'Mason then', moveInWords(recorded, move) + remarks)] : []),
    '',
    ...(closing.length ? [...closing, ''] : []),
  ];
}

export function summaryInWords({ turns, build, ask, reply, scored, metrics }: Summary, games: Recording[]): string {
  const counts = `${turns} turns: Mason built in ${build}, asked in ${ask} and replied in ${reply}.`;
  if (!metrics) return counts;
  const own = games.filter(({ isOwn }) => isOwn).length;
  const built = own === 0 ? 'the person built' : own === games.length ? 'it built then' : 'were built';
  const [exact, f1, aligned] = [metrics.exact, metrics.f1, metrics.alignedF1].map((value) => value.toFixed(2));
  return `${counts}\nScore of its best plan on the ${scored} that ${built}: exact ${exact}, net-action F1 ${f1}, aligned F1 ${aligned}.`;
}

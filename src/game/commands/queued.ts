// The chat commands that wait their turn, and the answers to their questions.
import type { Act } from '../../../agent/dialog/acts/act-of.js';
import { DROPPED, ONLY_DROPPED } from '../../../agent/dialog/plain-dialog.js';
import type { Prompt } from '../../journal/entries.js';
import { showEdge } from '../../minecraft/building/edge.js';
import { canFly } from '../../minecraft/building/flight.js';
import { carryOut } from '../building/consent.js';
import { getReady } from '../building/construction.js';
import type { Context } from '../context.js';
import type { Request } from '../hearing/request.js';
import { answerMoveOffer, callMason } from '../placing/moving.js';
import { actIn, openQuestion } from '../questions.js';
import { positionText } from '../reports/words.js';
import { clear, load, save } from './saving.js';
import { continueBuild, takeBack } from './taking-back.js';

/** False if the request is neither, and so is for the agent. */
export async function serveCommand(context: Context, request: Request): Promise<boolean> {
  const { architect, journal, requests } = context;
  const question = openQuestion(journal.history, architect);
  // A question may have come up while the line waited.
  const answer = question?.type === 'prompt' && !request.command ? actIn(context, architect, request.text) : undefined;
  const isAnswer = question?.type === 'prompt' && answers(question, answer);
  if (isAnswer || request.command) requests.remove([request]);

  if (question && request.command?.kind === 'undo') {
    journal.write({ type: 'forget', architect });
    context.reply(journal.history.builds.undoable.length > 0 ? ONLY_DROPPED : DROPPED);
    return true;
  }
  const wasPrompted = journal.history.questions.get(architect)?.type === 'prompt';
  // Any other line withdraws a prompt. Only an instruction can still refer to what was asked.
  if (wasPrompted)
    journal.write({ type: isAnswer || (question && !request.command) ? 'answered' : 'forget', architect });
  if (isAnswer) await takeAnswer(context, question, answer!);
  else if (request.command) await runCommand(context, request.command, request);
  return isAnswer || request.command !== undefined;
}

const isNo = (act: Act | undefined) => act?.kind === 'no' || act?.kind === 'neither';

const answers = ({ about }: Prompt, act: Act | undefined): boolean =>
  isNo(act) || act?.kind === (about.kind === 'name' ? 'name' : 'yes');

async function takeAnswer(context: Context, { about }: Prompt, answer: Act): Promise<void> {
  const { architect, journal } = context;
  if (about.kind === 'move') return answerMoveOffer(context, about, !isNo(answer));
  if (isNo(answer)) {
    journal.write({ type: 'forget', architect });
    return context.reply('Left as it is.');
  }
  await getReady(context);
  if (about.kind === 'save') return save(context, about.name, true);
  if (about.kind === 'name') return (about.verb === 'save' ? save : load)(context, (answer as { name: string }).name);
  if (about.blocks.length > 0) journal.write({ type: 'consent', architect, blocks: about.blocks });
  return carryOut(context, about.plan);
}

async function runCommand(context: Context, command: Act, request: Request): Promise<void> {
  const { body, journal, signal, reply } = context;
  if (command.kind === 'come' || command.kind === 'zone here') return callMason(context, request);
  if (!journal.history.isPlaced && (command.kind === 'load' || command.kind === 'show zone'))
    await callMason(context, request);
  if (!journal.history.isPlaced) return reply('I have no zone yet. Say "come here", or tell me what to build.');
  await getReady(context);
  switch (command.kind) {
    case 'undo':
    case 'redo':
      return takeBack(context, command.kind, command.steps);
    case 'continue':
      return continueBuild(context);
    case 'clear':
      return clear(context);
    case 'save':
      return save(context, command.name, command.overwrite);
    case 'load':
      return load(context, command.name);
    default: {
      const { origin, zone } = body.site;
      const [from, to] = [zone.min, zone.max].map((corner) => positionText(origin, corner));
      reply(`The zone runs from ${from} to ${to}.${canFly(body.bot) ? ' I will fly round its edge.' : ''}`);
      await showEdge(body, signal);
    }
  }
}

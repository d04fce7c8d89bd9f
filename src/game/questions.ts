// What waits for an architect's answer: a question of the agent's, or a prompt of the game's own.
import { type Act, type ActState, actOf } from '../../agent/dialog/acts/act-of.js';
import { actionsIn } from '../../agent/dialog/line.js';
import { actStateOf, situationOf } from '../../agent/dialog/situation.js';
import type { Prompt } from '../journal/entries.js';
import type { History } from '../journal/history.js';
import type { Context, GameParts } from './context.js';
import { PAGE } from './hearing/request.js';
import type { OpenQuestion } from './live-game.js';

/** In the game a question scrolls away, and a much later "yes" is meant for someone else. The page keeps it in sight. */
const ANSWER_WITHIN_MS = 10 * 60_000;
const MOST_NAMES_OFFERED = 8;
const RESUMES = /\b(?:continue|resume)\b/i;

export function openQuestion({ questions }: History, architect: string) {
  const question = questions.get(architect);
  return question?.type === 'prompt' && Date.now() > (question.until ?? Number.POSITIVE_INFINITY)
    ? undefined
    : question;
}

export function prompt({ architect, journal, reply }: Context, question: string, about: Prompt['about']): void {
  const text = about.kind === 'name' ? question : `${question} Say yes or no.`;
  const until = architect === PAGE ? undefined : Date.now() + ANSWER_WITHIN_MS;
  journal.write({ type: 'prompt', architect, text, about, until });
  reply(text);
}

function kindOfQuestion(history: History, architect: string): ActState['question'] {
  const question = openQuestion(history, architect);
  if (question?.type === 'prompt') return question.about.kind === 'name' ? 'name' : 'yes-no';
  return question && (actStateOf(situationOf(history.dialog.pending(architect))).question ?? 'open');
}

/** The name in "no, call it barn 2", after "Replace it?". */
function otherNameIn(history: History, architect: string, text: string): string | undefined {
  const question = openQuestion(history, architect);
  const naming = /\b(?:call|name) it .+/i.exec(text)?.[0];
  const act =
    naming && question?.type === 'prompt' && question.about.kind === 'save' && actOf(naming, { question: 'name' });
  return act && act.kind === 'name' ? act.name : undefined;
}

/** What the architect's line does, as things stand. */
export function actIn({ journal, saved }: GameParts, architect: string, text: string, isBusy = false): Act | undefined {
  const { builds } = journal.history;
  const question = kindOfQuestion(journal.history, architect);
  const line = builds.undoable.at(-1)?.line;
  const { unfinished, open } = builds;
  const otherName = otherNameIn(journal.history, architect, text);
  if (otherName) return { kind: 'save', name: otherName, overwrite: false };
  return actOf(text, {
    question,
    // A "no" from someone with a question of their own is its answer.
    isBuilding: isBusy && open !== undefined && !question,
    // After a later build, "keep going" is about that one.
    isStopped: !question && (open !== undefined || (!!unfinished && (!unfinished.isOvertaken || RESUMES.test(text)))),
    last: line && { actions: actionsIn(line) },
    hasUndone: builds.redoable.length > 0,
    saved: saved.names(),
  });
}

/** The question that the page shows: its own architect's, or else the latest. One whose answer waits is not shown. */
export function shownQuestion({
  journal,
  requests,
  saved,
}: GameParts): (OpenQuestion & { architect: string }) | undefined {
  const { history } = journal;
  const isAnswered = (name: string) => requests.all.some(({ architect }) => architect === name);
  const asked = [...history.questions.keys()].filter((name) => openQuestion(history, name) && !isAnswered(name));
  const architect = asked.includes(PAGE) ? PAGE : asked.at(-1);
  if (!architect) return undefined;
  const question = history.questions.get(architect)!;
  const { text = '' } = question;
  if (kindOfQuestion(history, architect) === 'yes-no')
    return { architect, text, answers: ['yes', 'no'], isYesNo: true };
  if (question.type === 'decision') return { architect, text, answers: question.answers ?? [], isYesNo: false };
  const loads = question.about.kind === 'name' && question.about.verb === 'load';
  return { architect, text, answers: loads ? saved.names().slice(0, MOST_NAMES_OFFERED) : [], isYesNo: false };
}

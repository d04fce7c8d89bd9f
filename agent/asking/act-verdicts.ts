// What Mason does about a dialog act. The members are not asked, except to work an earlier question out again.
import type { Act } from '../dialog/acts/act-of.js';
import { actOf } from '../dialog/acts/act-of.js';
import { letterOf, REASONS } from '../dialog/decision.js';
import { offerIn } from '../dialog/line.js';
import { DROPPED, isOffer, isQuestion, ONLY_DROPPED, SMALL_TALK } from '../dialog/plain-dialog.js';
import { actAfter, actStateOf, type Situation, type TextLine } from '../dialog/situation.js';
import type { DialogLine, Turn } from '../dialog/turn.js';
import { countBlocks, counted } from '../world/describe.js';
import { Grid, invert } from '../world/grid.js';
import { fingerprintOf } from '../world/packing.js';
import { boundsOf } from '../world/pieces.js';
import { planWords } from './questions/plan-words.js';
import { REPLIES } from './replies.js';
import { asking, outcomeOf, replying, settled, type Verdict } from './verdict.js';
import { answerQuery } from './world-answers.js';

export interface Moment {
  turn: Turn;
  grid: Grid;
  situation: Situation;
  /** The names of the saved builds. */
  saved: string[];
  /** Decides another dialog on the same grid. */
  decide(dialog: DialogLine[]): Promise<Verdict>;
}

/** The decision that asked a question, made again. Its plans are too large to keep in the line. */
export const askedAgain = ({ turn, decide }: Moment, question: DialogLine): Promise<Verdict> =>
  decide(turn.dialog.slice(0, turn.dialog.lastIndexOf(question)));

async function accept(moment: Moment, question: TextLine): Promise<Verdict | undefined> {
  const { grid, situation } = moment;
  const offered = offerIn(question);
  if (offered) return settled(grid, offered, question.offer);
  const again = await askedAgain(moment, question);
  if (again.question === question.text) return settled(grid, again.actions, again.line.offer);
  const plan = again.appraisal?.beam.find((own) => own.actions.length && question.text.includes(planWords(grid, own)));
  return plan && settled(grid, plan.actions, outcomeOf(plan, situation.things));
}

async function pick(moment: Moment, question: TextLine | undefined, index: number): Promise<Verdict> {
  if (!question) return replying('There are no plans on offer now.', 'aside');
  if (!index && question.offer) return (await accept(moment, question))!;
  const plans = (await askedAgain(moment, question)).appraisal?.beam ?? [];
  const count = (question.plans ?? plans).length;
  if (!count) return replying('There are no plans on offer now.', 'aside');
  if (index < 0 || index >= count)
    return replying(`I have ${counted(count, 'plan')}${count > 1 ? `, A to ${letterOf(count - 1)}` : ''}.`, 'aside');
  const plan = question.plans
    ? plans.find(({ actions }) => fingerprintOf(actions) === question.plans![index])
    : plans[index];
  if (!plan) return replying('The zone has changed since, so that plan no longer fits. Please say it again.', 'drop');
  return settled(moment.grid, plan.actions, outcomeOf(plan, moment.situation.things));
}

function step({ grid, situation }: Moment, kind: 'undo' | 'redo', wanted: number): Verdict {
  const builds = (kind === 'undo' ? situation.builds : situation.undone).slice(-wanted).reverse();
  if (!builds.length) return replying(kind === 'undo' ? REPLIES.nothingToUndo : REPLIES.nothingToRedo, 'aside');
  const actions = builds.flatMap((build) => (kind === 'undo' ? invert(build.actions) : build.actions));
  return settled(grid, actions, { [kind]: true, ...(builds.length > 1 && { steps: builds.length }) });
}

function offerToClear({ grid, situation }: Moment): Verdict {
  const actions = grid.changeTo(new Grid([], grid.zone));
  if (!actions.length) return replying('The zone is empty already.', 'drop');
  const text = `Shall I clear the zone, which has ${counted(grid.cells().length, 'block')}?`;
  const gone = situation.things.map(({ id }) => id);
  const verdict = asking({ text, aspect: 'confirm', answers: ['yes', 'no'] }, actions, gone.length ? { gone } : {});
  return { ...verdict, reason: 'costly', line: { ...verdict.line, effect: 'replace' } };
}

function askHowToGoBack({ situation }: Moment, verb: string): Verdict {
  if (!situation.builds.length) return replying(REPLIES.nothingToUndo, 'aside');
  if (!/move|shift|put|bring/.test(verb))
    return replying(`My last build only added blocks. ${SMALL_TALK.wrong}`, 'aside');
  const text = 'I have not moved it yet. How far should it go, and which way?';
  return { ...asking({ text, aspect: 'direction', answers: ['1 away from me', '1 towards me'] }, []), reason: 'gap' };
}

async function explainWhy(moment: Moment, question: TextLine | undefined): Promise<string> {
  const reason = question && (await askedAgain(moment, question)).reason;
  if (question) return `I asked because ${REASONS[reason ?? 'gap']}.`;
  const said = moment.situation.builds.at(-1)?.said[0];
  return said
    ? `That was my best reading of "${said.slice(0, 120)}". ${SMALL_TALK.wrong}`
    : 'I have not built anything yet.';
}

/** "How big is that?", of what is on offer. */
function sizeOfOffer(offer: TextLine): string {
  const actions = offerIn(offer)!;
  const placed = actions.filter(({ op }) => op === 'place');
  if (!placed.length) return `It would remove ${countBlocks(actions)}. Say "yes" to go ahead.`;
  const [width, height, depth] = boundsOf(placed.map(({ at }) => at)).size;
  return `It would be ${width} east to west, ${depth} north to south and ${height} high, of ${countBlocks(placed)}. Say "yes" to go ahead.`;
}

/** `question` is the open one that the act follows. Undefined leaves the line to the members. */
async function verdictOn(act: Act, moment: Moment, question: TextLine | undefined): Promise<Verdict | undefined> {
  const { grid, situation } = moment;
  const offer = question && isOffer(question) ? question : undefined;
  const isIdle = situation.pending.every(
    ({ role }, index, lines) => role !== 'architect' || index === lines.length - 1 || lines[index + 1]!.effect,
  );
  switch (act.kind) {
    case 'yes':
      if (!offer) return isIdle && !question ? replying(SMALL_TALK.next, 'aside') : undefined;
      if (act.isWeak && situation.question?.isStale) {
        // "OK" may only acknowledge what was said in between.
        const verdict = asking({ text: offer.text, aspect: 'confirm', answers: ['yes', 'no'] }, offerIn(offer) ?? []);
        return { ...verdict, line: { role: 'builder', text: offer.text, effect: 'aside' } };
      }
      return accept(moment, offer);
    case 'choose':
      if (offer) return accept(moment, offer);
      return isIdle && !question ? replying(REPLIES.suggestion(grid), 'aside') : undefined;
    case 'no':
      // There is nothing to make different about clearing the zone, or about what is to be kept.
      if (question)
        return /\bkeep\b/i.test(situation.pending.at(-1)!.text) || actOf(situation.pending[0]!.text)?.kind === 'clear'
          ? replying(DROPPED, 'drop')
          : undefined;
      return isIdle ? replying(situation.builds.length ? SMALL_TALK.wrong : SMALL_TALK.filler, 'aside') : undefined;
    case 'stop':
    case 'neither':
      return replying(situation.pending.length > 1 ? DROPPED : REPLIES.idle, 'drop');
    case 'undo':
      if (!question) return step(moment, 'undo', act.steps);
      return replying(situation.builds.length ? ONLY_DROPPED : DROPPED, 'drop');
    case 'redo':
      return step(moment, 'redo', act.steps);
    case 'back':
      return askHowToGoBack(moment, act.verb);
    case 'pick':
      return pick(moment, question, act.plan);
    case 'clear':
      return offerToClear(moment);
    case 'help':
      return replying(REPLIES.help(grid), 'aside');
    case 'why':
      return replying(await explainWhy(moment, question), 'aside');
    case 'status':
      return replying(question ? 'I am waiting for your answer.' : 'I am ready for your next instruction.', 'aside');
    case 'talk':
      return replying(SMALL_TALK[act.about], 'aside');
    case 'query':
      if (offer && offerIn(offer) && 'subject' in act && /^(?:it|that)$/.test(act.subject))
        return replying(sizeOfOffer(offer), 'aside');
      return replying(answerQuery(act, moment), 'aside');
    case 'show zone':
      return replying(answerQuery({ kind: 'query', about: 'zone' }, moment), 'aside');
    case 'unable':
      return replying(REPLIES.unable, 'aside');
    case 'save':
    case 'load':
    case 'trust':
    case 'untrust':
    case 'come':
    case 'zone here':
      return replying(REPLIES.onlyInGame, 'aside');
    default:
      return undefined;
  }
}

/** These only comment, so they do not stand in for an instruction that came just before them. */
const COMMENTS = new Set<Act['kind'] | undefined>(['talk', 'yes', 'query', 'status']);

export async function verdictOnAct(moment: Moment): Promise<Verdict | undefined> {
  const { pending } = moment.situation;
  const index = pending.findLastIndex(({ role }) => role === 'architect');
  const [before, latest] = [pending[index - 1], pending[index]];
  if (!latest) return replying(SMALL_TALK.waiting, 'aside');
  if (latest.proposal) return settled(moment.grid, latest.proposal);
  const question = before && isQuestion(before) ? before : undefined;
  const state = actStateOf({ ...moment.situation, question: question && { line: question, isStale: false } });
  const act = actOf(latest.text, { ...state, saved: moment.saved });
  const followsOrder = before?.role === 'architect' && !COMMENTS.has(actAfter(undefined, before.text)?.kind);
  return act && !(followsOrder && COMMENTS.has(act.kind)) ? verdictOn(act, moment, question) : undefined;
}

import { type Appraisal, appraise } from './asking/appraisal.js';
import { askedAspects, aspectsToAsk, hasChoice, wouldAsk } from './asking/policy.js';
import { type BankQuestion, readBank } from './asking/questions/bank.js';
import { chooseQuestion, type Question } from './asking/questions/choose.js';
import { doubtOf } from './asking/questions/doubt.js';
import { planInWords } from './asking/questions/naming.js';
import { noteOn, REPLIES, smallTalk } from './asking/replies.js';
import { type AskingModel, readAsking, scoresOf, type Thresholds } from './asking/scores.js';
import { actOf, leavesChoice } from './dialog/acts/act-of.js';
import type { Agent, Aspect, DecideOptions, Decision, Explanation } from './dialog/decision.js';
import { situationOf } from './dialog/situation.js';
import { type DialogLine, gridOf, isOpen, type Turn } from './dialog/turn.js';
import { startsOrder, startsQuestion } from './dialog/wording.js';
import { onDevice } from './ensemble/device.js';
import { type Members, openMembers } from './ensemble/members.js';
import { ModelFolder } from './ensemble/model-folder.js';
import type { AgentSettings, Dial } from './ensemble/settings.js';
import { type Action, type Grid, invert } from './world/grid.js';
import { gridListing, gridSummary } from './world/grid-text.js';

/** Below this confidence, a build comes with a word on what was understood. */
const SURE = 0.8;
/** With this share of unknown words, the members would only be guessing. */
const MOSTLY = 0.6;

type Verdict = Omit<Decision, 'id' | 'ms' | keyof Explanation> & { appraisal?: Appraisal; answers?: string[] };

const isCancel = (text: string): boolean => actOf(text)?.kind === 'stop';
const isUndo = (text: string): boolean => actOf(text)?.kind === 'undo';
const isYes = (text: string): boolean => actOf(text, { question: 'yes-no' })?.kind === 'yes';

/** The dialog less the instruction that was asked about, if the line after the question may be no answer. */
function withoutAsked(dialog: readonly DialogLine[]): DialogLine[] | undefined {
  const { pending, question } = situationOf(dialog);
  const latest = pending.at(-1);
  if (!question || latest?.role !== 'architect' || pending.at(-2) !== question.line) return undefined;
  return startsOrder(latest.text) || startsQuestion(latest.text)
    ? [...dialog.slice(0, -1), { role: 'builder', effect: 'drop' }, latest]
    : undefined;
}

const certain = { question: null, aspect: null, confidence: 1, unclear: 0 };
const reply = (text: string): Verdict => ({ decision: 'reply', actions: [], ...certain, reply: text });

/** Builds what is still possible of actions that were settled earlier. */
function settled(grid: Grid, actions: readonly Action[]): Verdict {
  const after = grid.clone();
  for (const { op, at, block: color } of actions) {
    if (op === 'place' && after.isFree(at)) after.set(at, color);
    if (op === 'remove' && after.get(at) === color) after.set(at, undefined);
  }
  const change = grid.changeTo(after);
  return change.length ? { decision: 'build', actions: change, ...certain } : reply(REPLIES.done);
}

/** The agent itself. Live play, replay, `decide` and evaluation all come here. */
export class Mind implements Agent {
  readonly #patterns: { aspect: Aspect; pattern: RegExp }[];

  constructor(
    readonly family: Members,
    readonly model: AskingModel,
    readonly thresholds: Thresholds,
    readonly bank: readonly BankQuestion[],
    readonly dial: Dial,
    /** All of the family's, unless given. */
    readonly members?: readonly number[],
  ) {
    const patternOf = (text: string): RegExp =>
      new RegExp(
        `^${text
          .split(/\{\w+\}/)
          .map((part) => part.replace(/[^\w ]/g, '\\$&'))
          .join('.+')}$`,
      );
    this.#patterns = bank.map(({ text, aspect }) => ({ aspect, pattern: patternOf(text) }));
  }

  async decide(turn: Turn, { explain, force }: DecideOptions = {}): Promise<Decision> {
    const began = performance.now();
    const {
      appraisal,
      answers = [],
      ...verdict
    } = (await this.#dialogAct(turn)) ?? this.judge(await this.#appraiseEitherWay(turn), force);
    const explanation = explain ? this.#explain(turn, verdict, appraisal, answers) : {};
    const rounded = { confidence: Number(verdict.confidence.toFixed(4)), unclear: Number(verdict.unclear.toFixed(4)) };
    return {
      ...(turn.id === undefined ? {} : { id: turn.id }),
      ...verdict,
      ...rounded,
      ms: Math.round(performance.now() - began),
      ...explanation,
    };
  }

  appraise(turn: Turn): Promise<Appraisal> {
    return appraise(turn, this.family, this.members);
  }

  withMembers(members: readonly number[]): Mind {
    return new Mind(this.family, this.model, this.thresholds, this.bank, this.dial, members);
  }

  close(): Promise<void> {
    return this.family.close();
  }

  /** Builds, asks or replies, given what the ensemble made of the turn. */
  judge(appraisal: Appraisal, force?: DecideOptions['force']): Verdict {
    const { grid, best, readings, situation } = appraisal;
    const scores = scoresOf(this.model, appraisal);
    const asked = askedAspects(appraisal, (text) => this.#aspectOf(text));
    const talk = (text: string, confidence: number): Verdict => ({
      ...reply(text),
      confidence,
      unclear: scores.unclear,
      appraisal,
    });
    if (appraisal.unknown >= MOSTLY) return talk(REPLIES.foreign(grid), 0);
    if (readings.unbuildable > 0.5) return talk(REPLIES.unbuildable(grid), readings.unbuildable);
    if (readings.chat > 0.5) return talk(smallTalk(appraisal), readings.chat);
    if (appraisal.isCut && situation.pending.length === 1) return talk(REPLIES.tooLong(grid), 0);

    const plan = { actions: best?.actions ?? [], question: null, aspect: null, ...scores, appraisal };
    if (best && (force ? force === 'build' : !wouldAsk(appraisal, scores, this.dial, this.thresholds, asked))) {
      const hasChosen = hasChoice(appraisal);
      return {
        decision: 'build',
        ...plan,
        ...((hasChosen || scores.confidence < SURE) && { note: noteOn(grid, best.actions, hasChosen) }),
      };
    }
    const question = this.#question(appraisal, aspectsToAsk(appraisal, asked));
    if (!question) return talk(REPLIES.stuck(appraisal), 0);
    return { decision: 'ask', ...plan, question: question.text, aspect: question.aspect, answers: question.answers };
  }

  /** What follows a question may be a new order, or a question in return. It is read alone if it makes more sense so. */
  async #appraiseEitherWay(turn: Turn): Promise<Appraisal> {
    const asAnswer = await this.appraise(turn);
    const dialog = withoutAsked(turn.dialog);
    if (!dialog) return asAnswer;
    const alone = await this.appraise({ ...turn, dialog });
    if (alone.readings.chat > 0.8 && !leavesChoice(dialog.at(-1)!.text!)) return alone;
    const sense = ({ best, readings }: Appraisal): number => readings.clear * (best?.probability ?? 0);
    return sense(alone) > Math.max(0.5, 1.5 * sense(asAnswer)) ? alone : asAnswer;
  }

  #question(appraisal: Appraisal, aspects: readonly Aspect[]): Question | undefined {
    // A user's bank may lack the wanted aspects, and any question of theirs beats giving up.
    const others = aspects.length ? this.bank.map(({ aspect }) => aspect) : [];
    for (const aspect of new Set([...aspects, ...others])) {
      const question = chooseQuestion(this.bank, this.model.ranker, aspect, appraisal);
      if (question) return question;
    }
    return undefined;
  }

  #aspectOf(question: string): Aspect | undefined {
    return question.length < 400 ? this.#patterns.find(({ pattern }) => pattern.test(question))?.aspect : undefined;
  }

  /** Lines that are about the dialog, and need no reading of the world: yes, never mind, undo. */
  async #dialogAct(turn: Turn): Promise<Verdict | undefined> {
    const { pending, builds } = situationOf(turn.dialog);
    const latest = pending.findLast(({ role }) => role === 'architect');
    const grid = gridOf(turn);
    if (!latest) return reply(REPLIES.waiting);
    if (isOpen(turn)) return reply('These members know only the classic world.');
    if (latest.proposal) return settled(grid, latest.proposal);
    if (isCancel(latest.text)) return reply(REPLIES.dropped);
    if (isUndo(latest.text))
      return builds.length ? settled(grid, invert(builds.at(-1)!.actions)) : reply(REPLIES.nothingToUndo);

    const question = pending[pending.indexOf(latest) - 1];
    if (!question && isYes(latest.text)) return reply(/thank/i.test(latest.text) ? REPLIES.welcome : REPLIES.next);
    if (question?.role !== 'builder' || !isYes(latest.text)) return undefined;
    if (question.proposal) return settled(grid, question.proposal);
    if (this.#aspectOf(question.text) !== 'confirm') return undefined;
    const before = await this.appraise({ ...turn, dialog: turn.dialog.slice(0, turn.dialog.lastIndexOf(question)) });
    const offered = before.beam.find(
      ({ actions }) => actions.length && question.text.includes(planInWords(grid, actions)),
    );
    return offered && settled(grid, offered.actions);
  }

  #explain(turn: Turn, { actions }: Verdict, appraisal: Appraisal | undefined, answers: string[]): Explanation {
    const grid = gridOf(turn);
    return {
      plans: appraisal?.beam.map((plan) => ({ actions: plan.actions, probability: plan.probability })) ?? [
        { actions, probability: 1 },
      ],
      measures: appraisal?.measures ?? {},
      input: { words: appraisal?.read ?? '', listing: gridListing(grid), summary: gridSummary(grid) },
      threshold: this.thresholds[this.dial].confidence,
      gap: 0,
      cuts: { unclear: 0.5, gap: 0.5 },
      reason: null,
      doubt: appraisal ? doubtOf(appraisal) : {},
      answers,
    };
  }
}

export async function openMind({
  models,
  questionBank,
  ask = 'balanced',
  device = 'auto',
}: AgentSettings & { models: string; questionBank: string }): Promise<Mind> {
  const folder = new ModelFolder(models);
  const { model, thresholds } = readAsking(folder);
  const bank = readBank(questionBank);
  const family = await onDevice(device, (provider) => openMembers(folder, provider));
  return new Mind(family, model, thresholds, bank, ask);
}

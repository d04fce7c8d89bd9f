import { type Moment, verdictOnAct } from './asking/act-verdicts.js';
import { type Appraisal, appraise } from './asking/appraisal.js';
import { verdictOnBoth } from './asking/both.js';
import { asClassic } from './asking/classic-members.js';
import { explanationOf } from './asking/explain.js';
import { withGuidance } from './asking/guidance.js';
import { type Judging, judge } from './asking/judge.js';
import { type BankQuestion, readBank } from './asking/questions/bank.js';
import { readEitherWay } from './asking/readings.js';
import { REPLIES } from './asking/replies.js';
import { withRewording } from './asking/rewording/rewording.js';
import { type AskingModel, readAsking, type Thresholds } from './asking/scores.js';
import { building, replying, type Verdict } from './asking/verdict.js';
import type { Agent, DecideOptions, Decision } from './dialog/decision.js';
import { isOtherLanguage } from './dialog/languages.js';
import { situationOf } from './dialog/situation.js';
import { gridOf, isOpen, type Turn } from './dialog/turn.js';
import { onDevice } from './ensemble/device.js';
import type { EncodeOptions } from './ensemble/family.js';
import { type Members, openMembers } from './ensemble/members.js';
import { ModelFolder } from './ensemble/model-folder.js';
import type { AgentSettings, Dial } from './ensemble/settings.js';

const rounded = (share: number): number => Number(share.toFixed(4));

/** The agent itself. Live play, replay, `decide` and evaluation all come here. */
export class Mind implements Agent {
  constructor(
    readonly family: Members,
    readonly model: AskingModel,
    readonly thresholds: Thresholds,
    readonly bank: readonly BankQuestion[],
    readonly dial: Dial,
    /** All of the family's, unless given. */
    readonly members?: readonly number[],
  ) {}

  get worlds(): NonNullable<Agent['worlds']> {
    return this.family.kind === 'planner' ? ['classic', 'open'] : ['classic'];
  }

  get #judging(): Judging {
    const { model, thresholds, bank, dial, family } = this;
    return { model, thresholds, bank, dial, vocabulary: family.vocabulary };
  }

  async decide(turn: Turn, options: DecideOptions = {}): Promise<Decision> {
    const began = performance.now();
    const verdict = await this.#verdictOn(turn, options);
    const explanation = options.explain ? explanationOf(gridOf(turn), verdict, this.#judging) : {};
    const { appraisal, asked, reason, line, ...decision } = verdict;
    return {
      ...(turn.id === undefined ? {} : { id: turn.id }),
      ...decision,
      confidence: rounded(verdict.confidence),
      unclear: rounded(verdict.unclear),
      ms: Math.round(performance.now() - began),
      line,
      ...explanation,
    };
  }

  appraise(turn: Turn, options?: EncodeOptions): Promise<Appraisal> {
    return appraise(turn, this.family, this.members, options);
  }

  withMembers(members: readonly number[]): Mind {
    return new Mind(this.family, this.model, this.thresholds, this.bank, this.dial, members);
  }

  async close(): Promise<void> {
    await this.family.close();
  }

  /** With `isPlain`, the words are taken as they are. */
  async #verdictOn(turn: Turn, options: DecideOptions, isPlain = false): Promise<Verdict> {
    const [grid, situation] = [gridOf(turn), situationOf(turn.dialog)];
    const unforced = { ...options, force: undefined };
    const moment: Moment = {
      turn,
      grid,
      situation,
      saved: Object.keys(options.saved ?? {}),
      decide: (dialog) => this.#verdictOn({ ...turn, dialog }, unforced),
    };
    const onAct = (await verdictOnAct(moment)) ?? (await verdictOnBoth(moment));
    if (onAct) return onAct;
    if (isOtherLanguage(situation.pending.at(-1)!.text)) return replying(REPLIES.otherLanguage(grid), 'drop');
    if (isOpen(turn) && this.family.kind !== 'planner')
      return asClassic(turn, options.material, (classic) => this.#askMembers(classic, options));
    if (isPlain || !isOpen(turn)) return this.#askMembers(turn, options);
    const verdict = await withRewording(
      { ...moment, judging: this.#judging, decidePlainly: (own) => this.#verdictOn(own, unforced, true) },
      (own, isGuess) => this.#askMembers(own, options, isGuess),
    );
    const { offer } = verdict.line;
    return options.force === 'build' && offer
      ? {
          ...verdict,
          ...building(verdict.actions, offer),
          confidence: verdict.confidence,
          asked: undefined,
          reason: undefined,
        }
      : verdict;
  }

  async #askMembers(turn: Turn, options: DecideOptions, isGuess = false): Promise<Verdict> {
    const { appraisal, isAlone, read } = await readEitherWay(turn, situationOf(turn.dialog), (own) =>
      this.appraise(own, options),
    );
    const judged = (own: Appraisal): Verdict => judge({ isGuess, ...own }, this.#judging, options.force);
    const verdict = await withGuidance(judged(appraisal), judged, (guide) =>
      this.appraise(read, { ...options, guide }),
    );
    const { effect = 'keep' } = verdict.line;
    return isAlone && effect === 'keep' ? { ...verdict, line: { ...verdict.line, effect: 'replace' } } : verdict;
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

import type { Agent, Decision } from '../../../agent/dialog/decision.js';
import { lineOf } from '../../../agent/dialog/line.js';
import { situationOf } from '../../../agent/dialog/situation.js';
import { Mind } from '../../../agent/mind.js';
import { isExact, mean } from '../../replay/build-metrics.js';
import type { RecordedTurn, Split } from '../../replay/recording.js';
import { auroc, calibrationError, type Judged, macroF1 } from './ask-metrics.js';
import { PAIRS } from './minimal-pairs.js';
import { questionPool, reciprocalRanks } from './question-ranking.js';
import { bootstrap, type Estimate } from './resampling.js';
import { buildTurns, readSet, type SetName, sampled, scoreTurn, withoutGold } from './sets.js';

export interface Outcome {
  turn: RecordedTurn;
  decision: Decision;
  /** Its plan is the gold change, whether or not it was built. */
  isRight: boolean;
}

export interface AskReport {
  figures: Record<string, Estimate>;
  outcomes: Partial<Record<SetName, Outcome[]>>;
}

const share = <Item>(items: readonly Item[], test: (item: Item) => unknown): Estimate =>
  bootstrap(
    items.map((item) => Number(!!test(item))),
    mean,
  );
const builds = ({ decision }: Outcome): boolean => decision.decision === 'build';
const asks = ({ decision }: Outcome): boolean => decision.decision === 'ask';
const wasAsked = ({ turn }: Outcome): boolean => turn.gold!.decision === 'ask';
const judged = (outcomes: readonly Outcome[], score: (decision: Decision) => number): Judged[] =>
  outcomes.map((outcome) => ({ score: score(outcome.decision), truth: wasAsked(outcome) }));
export const confidences = (outcomes: readonly Outcome[]): Judged[] =>
  outcomes.map(({ decision, isRight }) => ({ score: decision.confidence, truth: isRight }));
const wordingOf = ({ dialog }: RecordedTurn): string => dialog[0]!.text!.trim().toLowerCase();

async function outcomesOf(agent: Agent, turns: readonly RecordedTurn[]): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (const turn of turns) {
    const decision = await agent.decide(withoutGold(turn), { explain: true });
    outcomes.push({ turn, decision, isRight: isExact(scoreTurn(decision.actions, turn)) });
  }
  return outcomes;
}

function igluFigures(agent: Agent, outcomes: Outcome[], data: string, split: Split): AskReport['figures'] {
  const agreed = outcomes.filter(({ turn }) => turn.kind === 'agreed');
  const trained = new Set(readSet('iglu', data, 'train').map(wordingOf));
  const f1 = (test: (outcome: Outcome) => boolean): Estimate =>
    bootstrap(
      judged(outcomes.filter(test), ({ unclear }) => unclear),
      macroF1,
    );
  const figures = {
    'When, IGLU: macro F1 of unclear': f1(() => true),
    'When, IGLU: the same, wording seen in train': f1(({ turn }) => trained.has(wordingOf(turn))),
    'When, IGLU: the same, unseen wording': f1(({ turn }) => !trained.has(wordingOf(turn))),
    'IGLU agreed: built without a question': share(agreed, builds),
    'IGLU agreed: exactly right among those': share(agreed.filter(builds), ({ isRight }) => isRight),
    'IGLU agreed: calibration error': bootstrap(confidences(agreed), calibrationError),
    'IGLU unclear: gets a question': share(outcomes.filter(wasAsked), asks),
  };
  if (!(agent instanceof Mind)) return figures;
  const pool = questionPool(data);
  const turns = readSet('iglu', data, split);
  const mrr = (ranker?: number[]): Estimate =>
    bootstrap(reciprocalRanks(turns, pool, agent.family.vocabulary, ranker), mean);
  return { ...figures, 'What, IGLU: MRR@20': mrr(agent.model.ranker), 'What, IGLU: MRR@20 of BM25': mrr() };
}

async function pairFigures(agent: Agent, outcomes: Outcome[]): Promise<AskReport['figures']> {
  const figures: AskReport['figures'] = {};
  for (const [name, { edit, measure }] of Object.entries(PAIRS)) {
    const rises: boolean[] = [];
    for (const { turn, decision } of outcomes) {
      const before = decision.measures?.[measure];
      const edited = !turn.gold?.question && before !== undefined && edit(withoutGold(turn));
      if (edited) rises.push(((await agent.decide(edited, { explain: true })).measures?.[measure] ?? 0) > before);
    }
    if (rises.length) figures[`Minimal pairs, ${name}: by ${measure}`] = share(rises, Boolean);
  }
  return figures;
}

const clearFigures = (label: string, outcomes: Outcome[]): AskReport['figures'] => ({
  [`${label}: built wrong`]: share(outcomes, (outcome) => builds(outcome) && !outcome.isRight),
  [`${label}: built right with no question`]: share(outcomes, (outcome) => builds(outcome) && outcome.isRight),
});

/** The case's answer is given to whatever was asked, and only a build that follows it counts. */
async function answerFigures(agent: Agent, label: string, outcomes: Outcome[]): Promise<AskReport['figures']> {
  const answered = outcomes.filter(asks).map(({ turn, decision }) => {
    return {
      ...turn,
      dialog: [...turn.dialog, lineOf(decision), { role: 'architect' as const, text: turn.gold!.answer }],
    };
  });
  const done = new Set(
    (await outcomesOf(agent, answered))
      .filter((outcome) => builds(outcome) && outcome.isRight)
      .map(({ turn }) => turn.id),
  );
  return {
    [`${label}: right aspect`]: share(
      outcomes,
      (outcome) => asks(outcome) && outcome.decision.aspect === outcome.turn.gold!.aspect,
    ),
    [`${label}: exact after one answer`]: share(outcomes, ({ turn }) => done.has(turn.id)),
  };
}

export async function askReport(
  agent: Agent,
  sets: readonly SetName[],
  data: string,
  split: Split,
  limit?: number,
): Promise<AskReport> {
  const report: AskReport = { figures: {}, outcomes: {} };
  for (const name of sets) {
    const outcomes = await outcomesOf(agent, sampled(readSet(name, data, split), limit));
    if (!outcomes.length) continue;
    report.outcomes[name] = outcomes;
    const clear = new Set(
      buildTurns(
        name,
        outcomes.map(({ turn }) => turn),
      ),
    );
    const plain = outcomes.filter(({ turn }) => clear.has(turn));
    const figures: Record<SetName, () => Promise<AskReport['figures']> | AskReport['figures']> = {
      iglu: () => igluFigures(agent, outcomes, data, split),
      mdc: () => ({
        'When, MDC: AUROC of unclear': bootstrap(
          judged(outcomes, ({ unclear }) => unclear),
          auroc,
        ),
        'When, MDC: the same, where an instruction is pending': bootstrap(
          judged(
            outcomes.filter(({ turn }) => situationOf(turn.dialog).pending.some(({ role }) => role === 'architect')),
            ({ unclear }) => unclear,
          ),
          auroc,
        ),
        'When, MDC: AUROC of token entropy alone': bootstrap(
          judged(outcomes, ({ measures }) => measures?.tokenEntropy ?? 0),
          auroc,
        ),
      }),
      'iglu-multiturn': () => pairFigures(agent, outcomes),
      everyday: () => ({
        ...clearFigures('Everyday chat', plain),
        'Everyday chat: small talk gets a reply': share(
          outcomes.filter(({ turn }) => !clear.has(turn)),
          ({ decision }) => decision.decision === 'reply',
        ),
      }),
      ambiguous: () => answerFigures(agent, 'Ambiguous chat', outcomes),
      'half-built': () => clearFigures('Half-built worlds', plain),
      open: () => clearFigures('Open world', plain),
      'open-ambiguous': () => answerFigures(agent, 'Open world, ambiguous', outcomes),
    };
    Object.assign(report.figures, await figures[name]());
  }
  return report;
}

// The tables of the IGLU data paper: when to ask, and what.
import type { Mind } from '../../../agent/mind.js';
import { mean } from '../../replay/build-metrics.js';
import type { RecordedTurn } from '../../replay/recording.js';
import { type Judged, macroF1, reciprocalRank } from '../evaluation/ask-metrics.js';
import { askedTurns, questionPool, reciprocalRanks } from '../evaluation/question-ranking.js';
import { bootstrap, withInterval } from '../evaluation/resampling.js';
import { withoutGold } from '../evaluation/sets.js';
import { readResult, WHAT, WHEN } from './results.js';
import { leads, NOT_RUN, type Row, type Section } from './section.js';

const CLASSIFIERS = {
  text: ['Text only', '0.732 (BERT)'],
  'cross-modal': ['Text and grid, cross-modal', '0.757 (BERT)'],
  'grid-as-text': ['Grid as text', '0.761 (DeBERTa-v3)'],
  llm: ['Prompted LLM', '0.45 (GPT-3.5, 50 rows)'],
} as const;
const RANKERS = {
  fusion: ['Text-world fusion', '0.536 (DeBERTa)'],
  state: ['State and instruction', '0.596 (BERT-like)'],
} as const;

/** A model's name is the user's text, and stays inside its cell. */
function differences(result: { model: string; epochs?: number; minutes?: number } | undefined, rows: number): string {
  if (!result) return '';
  const training = result.epochs ? `${result.epochs} epoch(s), ${Math.round(result.minutes ?? 0)} min` : `${rows} rows`;
  return `data, scale: \`${result.model.replace(/[^\w./:@ -]/g, '?')}\`, ${training}`;
}

export async function whenSection(mind: Mind, turns: readonly RecordedTurn[], run: string): Promise<Section> {
  const judged = (turn: RecordedTurn, isUnclear: boolean): Judged => ({
    score: Number(isUnclear),
    truth: turn.gold!.decision === 'ask',
  });
  const own: Judged[] = [];
  for (const turn of turns) own.push(judged(turn, (await mind.decide(withoutGold(turn))).unclear > 0.5));
  const shipped = withInterval(bootstrap(own, macroF1));
  const cases: Record<string, Judged[]> = {};
  const rows = Object.entries(CLASSIFIERS).map(([system, [name, published]]): Row => {
    const result = readResult(run, `when-${system}`, WHEN);
    const scored = turns.flatMap((turn) => {
      const score = result?.scores[String(turn.id)];
      return score === undefined ? [] : judged(turn, score > result!.cut);
    });
    cases[system] = scored;
    if (!scored.length) return [name, published, NOT_RUN, shipped, ''];
    return [name, published, withInterval(bootstrap(scored, macroF1)), shipped, differences(result, scored.length)];
  });
  return {
    title: 'When to ask',
    method: `Macro F1 on ${turns.length} IGLU rows of our split, as the paper's test set is not public. Each cut is chosen on val. The shipped figure is that of \`unclear\`.`,
    rows,
    findings: [
      { claim: 'The grid helps, cross-modally', test: leads(cases['cross-modal'], cases.text, macroF1) },
      { claim: 'The grid helps, as text', test: leads(cases['grid-as-text'], cases.text, macroF1) },
    ],
  };
}

export function whatSection(mind: Mind, turns: readonly RecordedTurn[], run: string, data: string): Section {
  const [pool, asked] = [questionPool(data), askedTurns(turns)];
  const shown = (ranks: number[]): string => withInterval(bootstrap(ranks, mean));
  const shipped = shown(reciprocalRanks(asked, pool, mind.family.vocabulary, mind.model.ranker));
  const ranks: Record<string, number[]> = { bm25: reciprocalRanks(asked, pool, mind.family.vocabulary) };
  const rows = Object.entries(RANKERS).map(([system, [name, published]]): Row => {
    const result = readResult(run, `what-${system}`, WHAT);
    const own = asked.flatMap(({ id, gold }) => {
      const scores = result?.scores[String(id)];
      return scores ? reciprocalRank(scores, result!.pool.indexOf(gold!.question!)) : [];
    });
    ranks[system] = own;
    return own.length
      ? [name, published, shown(own), shipped, differences(result, own.length)]
      : [name, published, NOT_RUN, shipped, ''];
  });
  return {
    title: 'What to ask',
    method: `MRR@20 on ${asked.length} rows, among the ${pool.questions.length} questions of our val and test. The paper's pool is the 164 of its test set.`,
    rows: [['BM25', '0.341', shown(ranks.bm25!), shipped, 'data'], ...rows],
    findings: [
      { claim: 'Fusion beats BM25', test: leads(ranks.fusion, ranks.bm25, mean) },
      { claim: 'State and instruction beats BM25', test: leads(ranks.state, ranks.bm25, mean) },
      { claim: 'State and instruction beats fusion', test: leads(ranks.state, ranks.fusion, mean) },
    ],
  };
}

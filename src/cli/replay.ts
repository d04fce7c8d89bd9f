import type { Command } from 'commander';
import { planInWords } from '../../agent/asking/questions/plan-words.js';
import type { Decision } from '../../agent/dialog/decision.js';
import { Grid } from '../../agent/world/grid.js';
import { toVersion1 } from '../../agent/world/version-1.js';
import { BUILD_METRICS, type BuildScore, isExact, scoreBuild } from '../replay/build-metrics.js';
import { readRecordings } from '../replay/read-recordings.js';
import { type ReplayStep, replay } from '../replay/replay.js';
import { printable, warn } from '../terminal.js';
import { type AgentOptions, addAgentOptions, openAgent } from './agent-options.js';
import { addLiveOptions, type LiveOptions, playLive } from './live.js';

interface ReplayOptions extends AgentOptions, LiveOptions {
  freeRun?: boolean;
  live?: boolean;
  json?: boolean;
  explain?: boolean;
}

function decisionInWords(grid: Grid, { decision, actions, question, reply, confidence }: Decision): string {
  if (decision === 'reply') return `replies "${reply ?? ''}"`;
  const plan = `${planInWords(grid, actions)} (confidence ${confidence.toFixed(2)})`;
  return decision === 'ask' ? `asks "${question}"; best guess: ${plan}` : `builds: ${plan}`;
}

function stepLines({ turn, said, decision, gold }: ReplayStep, score?: BuildScore): string[] {
  const grid = new Grid(turn.blocks);
  const verdict = score && (isExact(score) ? ' [same]' : ` [${score.shared} of ${score.gold} actions shared]`);
  const person =
    gold?.decision === 'build'
      ? `builds: ${planInWords(grid, gold.actions ?? [])}${verdict ?? ''}`
      : gold?.decision === 'ask'
        ? `asks "${gold.question ?? ''}"`
        : 'changes nothing';
  const { words, listing, summary } = decision.input ?? {};
  return [
    ...said.map((text) => `  Architect  ${text}`),
    ...(decision.input ? [words, listing, summary].filter(Boolean).map((text) => `  Read       ${text}`) : []),
    `  Mason      ${decisionInWords(grid, decision)}`,
    ...(gold ? [`  Person     ${person}`] : []),
    '',
  ];
}

function summaryOf(steps: readonly Pick<Decision, 'decision'>[], scores: readonly BuildScore[]): string {
  const count = (kind: Decision['decision']): number => steps.filter(({ decision }) => decision === kind).length;
  const turns = `${steps.length} turns: Mason built in ${count('build')}, asked in ${count('ask')} and replied in ${count('reply')}.`;
  if (!scores.length) return turns;
  const [exact, f1, aligned] = Object.values(BUILD_METRICS).map((metric) => metric(scores).toFixed(2));
  return `${turns}\nScore of its best plan on the ${scores.length} that the person built: exact ${exact}, net-action F1 ${f1}, aligned F1 ${aligned}.`;
}

async function run(path: string, options: ReplayOptions): Promise<void> {
  const recordings = readRecordings(path, warn);
  const agent = await openAgent(options);
  const decided: Pick<Decision, 'decision'>[] = [];
  const scores: BuildScore[] = [];
  let shownGame: string | undefined;
  const onStep = (step: ReplayStep): void => {
    const score =
      step.gold?.decision === 'build' ? scoreBuild(step.decision.actions, step.gold.actions ?? []) : undefined;
    decided.push({ decision: step.decision.decision });
    if (score) scores.push(score);
    const lines = options.json
      ? [JSON.stringify({ ...toVersion1(step.decision), game: step.game })]
      : [...(step.game === shownGame ? [] : [step.game]), ...stepLines(step, score)].map(printable);
    console.log(lines.join('\n'));
    shownGame = step.game;
  };
  try {
    if (options.live) await playLive(recordings, agent, options, onStep);
    else for (const recording of recordings) for await (const step of replay(recording, agent, options)) onStep(step);
  } finally {
    await agent.close();
  }
  (options.json ? console.error : console.log)(summaryOf(decided, scores));
}

export function register(program: Command): void {
  const command = program
    .command('replay')
    .description('put recorded dialogs to the agent, and score it against the person')
    .argument('<path>', 'an MDC game, a turn file, a journal, or a folder that holds any of them')
    .option('--free-run', "keep the bot's own grid from turn to turn")
    .option('--live', 'act the game out in a Minecraft world, shown in the viewer')
    .option('--json', "print each turn's decision as a line of JSON")
    .option('--explain', 'add what the models read');
  addLiveOptions(addAgentOptions(command)).action(run);
}

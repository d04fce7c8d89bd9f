import type { Command } from 'commander';
import { withoutExplanation, writtenDecision } from '../../agent/dialog/formats.js';
import { readRecordings } from '../replay/read-recordings.js';
import type { Recording } from '../replay/recording.js';
import { Replay, type ReplayStep, type Result, summaryOf } from '../replay/replay.js';
import { stepRows, summaryInWords } from '../replay/report.js';
import { printable, warn } from '../terminal.js';
import { type AgentOptions, addAgentOptions, openAgent } from './agent-options.js';
import { addLiveOptions, type LiveOptions, playLive } from './live.js';

interface ReplayOptions extends AgentOptions, LiveOptions {
  freeRun?: boolean;
  live?: boolean;
  json?: boolean;
  explain?: boolean;
}

async function run(path: string, options: ReplayOptions): Promise<void> {
  const recordings = readRecordings(path, warn);
  const agent = await openAgent(options);
  const results: Result[] = [];
  const onStep = (recording: Recording, index: number, step: ReplayStep): void => {
    // With --live the page needs the explanation, whether or not the terminal was asked for it.
    const decision = options.explain ? step.decision : withoutExplanation(step.decision);
    results.push({ decision: { decision: decision.decision }, score: step.score });
    const lines = options.json
      ? [JSON.stringify({ ...writtenDecision(decision, step.turn), game: recording.name })]
      : stepRows(recording, index, { ...step, decision }).map(printable);
    console.log(lines.join('\n'));
  };
  try {
    if (options.live) await playLive(recordings, agent, options, onStep);
    else
      for (const recording of recordings) {
        const replay = new Replay(recording, agent, options);
        for (const index of recording.turns.keys()) onStep(recording, index, await replay.step(index));
      }
  } finally {
    await agent.close();
  }
  (options.json ? console.error : console.log)(summaryInWords(summaryOf(results), recordings));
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

// Talks to an agent as a caller does: it applies each build, and appends the builder's line.
import { gridOf } from '#agent/dialog/turn.js';

export class Conversation {
  /** With `isPlain`, the builder's lines hold only text or actions, as in version 1. */
  constructor(agent, start, { isPlain = false } = {}) {
    Object.assign(this, { agent, isPlain, turn: { dialog: [], ...start } });
  }

  get blocks() {
    return this.turn.blocks;
  }

  async say(said, options) {
    const line = { role: 'architect', ...(typeof said === 'string' ? { text: said } : said) };
    const turn = { ...this.turn, dialog: [...this.turn.dialog, line] };
    const decision = await this.agent.decide(turn, options);
    const { actions, question, reply } = decision;
    const isBuild = decision.decision === 'build';
    const plain = { role: 'builder', ...(isBuild ? { actions } : { text: question ?? reply }) };
    const blocks = isBuild ? gridOf(turn).after(actions).blocks() : turn.blocks;
    this.turn = { ...turn, blocks, dialog: [...turn.dialog, this.isPlain ? plain : decision.line] };
    return decision;
  }

  /** The decision on the last of several lines. */
  async sayAll(...lines) {
    let decision;
    for (const line of lines) decision = await this.say(line);
    return decision;
  }
}

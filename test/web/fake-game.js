import { EventEmitter } from 'node:events';
import { Grid } from '#agent/world/grid.js';

/** A LiveGame with no Minecraft in it: what the agent decides happens at once. */
export class FakeGame {
  events = new EventEmitter();
  bot = undefined;
  /** The lines that the page sent. */
  heard = [];
  #agent;
  #dialog = [];
  #work = Promise.resolve();
  #state = { activity: 'idle', blocks: [], origin: [0, 64, 0], chat: [], asking: false };

  constructor(agent, blocks = [[0, 0, 0, 'blue']]) {
    this.#agent = agent;
    this.#state.blocks = blocks;
  }

  state() {
    return this.#state;
  }

  update(changes) {
    this.#state = { ...this.#state, ...changes };
    this.events.emit('change');
  }

  say(line) {
    this.heard.push(line);
    this.#work = this.#work.then(() => this.#respond(line));
  }

  choosePlan(index) {
    this.#build(this.#state.decision.plans[index].actions);
  }

  async reset(blocks) {
    await this.#work;
    this.#dialog = [];
    this.update({ blocks, chat: [], decision: undefined, asking: false });
  }

  settled() {
    return this.#work;
  }

  async #respond(line) {
    this.#dialog.push({ role: 'architect', ...line });
    this.#post('architect', line.text);
    const turn = { blocks: this.#state.blocks, facing: line.facing, dialog: [...this.#dialog] };
    const decision = await this.#agent.decide(turn, { explain: true });
    this.update({ decision, asking: decision.decision === 'ask' });
    if (decision.decision === 'build') return this.#build(decision.actions);
    const text = decision.question ?? decision.reply;
    this.#dialog.push({ role: 'builder', text });
    this.#post('builder', text);
  }

  #build(actions) {
    this.#dialog.push({ role: 'builder', actions });
    this.update({ blocks: new Grid(this.#state.blocks).after(actions).blocks(), asking: false });
    this.#post('builder', 'Done.');
  }

  #post(role, text) {
    this.update({ chat: [...this.#state.chat, { role, name: role === 'builder' ? 'Mason' : 'Architect', text }] });
  }
}

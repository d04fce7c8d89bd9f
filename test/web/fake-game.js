import { EventEmitter } from 'node:events';
import { Grid } from '#agent/world/grid.js';
import { Zone } from '#agent/world/zone.js';

const ZONES = {
  classic: { kind: 'classic', zone: [11, 9, 11], ground: undefined },
  open: { kind: 'open', zone: [33, 32, 33], ground: 'grass_block' },
};
const NO_QUESTION = { asking: false, question: undefined };

/** A LiveGame with no Minecraft in it: what the agent decides happens at once. It begins in the classic world. */
export class FakeGame {
  events = new EventEmitter();
  bot = undefined;
  /** The lines, the controls and the files that the page sent. */
  heard = [];
  pressed = [];
  uploads = [];
  #agent;
  #dialog = [];
  #work = Promise.resolve();
  #state = {
    ...ZONES.classic,
    ...NO_QUESTION,
    activity: 'idle',
    kinds: ['classic', 'open'],
    isPlaced: true,
    start: 'one-blue-block',
    origin: [0, 64, 0],
    blocks: [[0, 0, 0, 'blue']],
    chat: [],
    canUndo: true,
    canRedo: true,
    canContinue: false,
    saved: [],
  };

  constructor(agent) {
    this.#agent = agent;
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

  press(control) {
    this.pressed.push(control);
    this.#post('architect', [control.verb, control.name].join(' ').trim());
  }

  choosePlan(index) {
    this.#build(this.#state.decision.plans[index].actions);
  }

  async upload(name, bytes) {
    this.uploads.push({ name, text: Buffer.from(bytes).toString() });
    this.#post('architect', `load ${name}`);
    return name;
  }

  async reset(blocks, { name, kind = this.#state.kind } = {}) {
    await this.#work;
    this.#dialog = [];
    this.update({ ...ZONES[kind], ...NO_QUESTION, start: name, blocks, chat: [], decision: undefined });
  }

  switchWorld(kind) {
    return this.reset([], { kind });
  }

  settled() {
    return this.#work;
  }

  async #respond(line) {
    this.#dialog.push({ role: 'architect', ...line });
    this.#post('architect', line.text);
    const turn = { blocks: this.#state.blocks, facing: line.facing, dialog: [...this.#dialog] };
    const decision = await this.#agent.decide(turn, { explain: true });
    const asking = decision.decision === 'ask';
    const question = { text: decision.question, answers: decision.answers, isYesNo: decision.aspect === 'confirm' };
    this.update({ decision, asking, question: asking ? question : undefined });
    if (decision.decision === 'build') return this.#build(decision.actions);
    const text = decision.question ?? decision.reply;
    this.#dialog.push({ role: 'builder', text });
    this.#post('builder', text);
  }

  #build(actions) {
    const { blocks, zone, ground } = this.#state;
    this.#dialog.push({ role: 'builder', actions });
    this.update({ ...NO_QUESTION, blocks: new Grid(blocks, new Zone(zone, ground)).after(actions).blocks() });
    this.#post('builder', 'Done.');
  }

  #post(role, text) {
    this.update({ chat: [...this.#state.chat, { role, name: role === 'builder' ? 'Mason' : 'Architect', text }] });
  }
}

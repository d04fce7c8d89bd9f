import { type Cell, distance } from '../../../agent/world/cell.js';
import { fromVersion1 } from '../../../agent/world/version-1.js';
import type { LiveState, Welcome } from '../protocol.js';
import type { TourStep } from '../tour.js';
import { showChat } from './chat.js';
import { send, socket } from './connection.js';
import { button, byId, element, showMessage } from './dom.js';
import { competingPieces } from './pieces.js';
import type { Pick } from './sketch.js';
import { Stage } from './stage.js';
import { Tour } from './tour.js';
import { ViewerFrame } from './viewer-frame.js';
import { rivalPlans, showWhy } from './why.js';

const ACTIVITY_WORDS: Record<LiveState['activity'], string> = {
  disconnected: 'Mason is disconnected',
  idle: 'Mason is ready',
  listening: 'Mason is listening',
  thinking: 'Mason is thinking',
  building: 'Mason is building',
};

/** The live view: the world, the chat, and the grounds of each decision. */
export class LiveView {
  readonly #welcome: Welcome;
  readonly #stage = new Stage(byId('stage'), { label: 'The zone', onPick: (pick) => this.#pick(pick) });
  readonly #viewer = new ViewerFrame(byId('stage'), this.#stage);
  readonly #tour = new Tour((step) => this.#performStep(step));
  readonly #input = byId<HTMLInputElement>('say');
  readonly #worlds = byId<HTMLSelectElement>('worlds');
  #state?: LiveState;
  #pointed?: Cell;
  #previewed?: number;
  /** The decision on show. Its buttons are made only once, so that they keep the keyboard's focus. */
  #explained = '';

  constructor(welcome: Welcome) {
    this.#welcome = welcome;
    this.#worlds.append(...welcome.worlds.map(({ name, title }) => element('option', { value: name }, title)));
    this.#worlds.onchange = byId('reset').onclick = () => this.#act(send('reset', this.#worlds.value));
    byId('composer').onsubmit = (event) => {
      event.preventDefault();
      void this.#sendTyped();
    };
    byId('undo').onclick = () => this.#act(send('say', { text: 'undo' }));
    byId('stop').onclick = () => this.#act(send('say', { text: 'stop' }));
    byId('pointing').onclick = () => this.#point();
    byId('tour-start').onclick = () => this.#tour.start(welcome.tour);
    byId('read-open').onclick = () => byId<HTMLDialogElement>('read').showModal();
    socket.on('state', (state) => this.#show(fromVersion1(state)));
    socket.on('disconnect', () => this.#state && this.#show({ ...this.#state, activity: 'disconnected' }));
  }

  /** Anything that the architect does ends the tour. */
  async #act(sent: Promise<string | null>): Promise<string | null> {
    this.#tour.end();
    return this.#report(sent);
  }

  async #report(sent: Promise<string | null>): Promise<string | null> {
    this.#point();
    showMessage('fault');
    const fault = await sent;
    if (fault) showMessage('fault', fault);
    return fault;
  }

  #say(text: string, at = this.#pointed): Promise<string | null> {
    return this.#act(send('say', { text, at, facing: this.#stage.camera.facing }));
  }

  async #sendTyped(): Promise<void> {
    const text = this.#input.value;
    if (!text.trim()) return;
    this.#input.value = '';
    // A refused line comes back, so that it need not be typed again.
    if (await this.#say(text)) this.#input.value ||= text;
  }

  async #performStep({ world, say }: TourStep): Promise<string | null> {
    // The script's left and right are those of someone who faces north.
    if (this.#stage.camera.facing !== 'north') this.#stage.camera.face('north');
    if (world) return this.#report(send('reset', world));
    return say ? this.#report(send('say', { text: say, facing: 'north' })) : null;
  }

  #pick({ at, piece }: Pick): void {
    const aspect = this.#state?.asking ? this.#state.decision?.aspect : undefined;
    if (piece?.plan !== undefined) void this.#act(send('choose', piece.plan));
    else if (piece && aspect === 'color') void this.#say(piece.color);
    else if (piece && aspect === 'referent') void this.#say('this one', at);
    else if (aspect === 'location' || aspect === 'direction') void this.#say('here', at);
    else this.#point(this.#pointed && distance(at, this.#pointed) === 0 ? undefined : at);
  }

  #point(cell?: Cell): void {
    this.#pointed = cell;
    showMessage('pointing', cell && `“Here” and “this one” mean ${cell.join(', ')} ✕`);
    this.#showZone();
  }

  #show(state: LiveState): void {
    if (state.world !== this.#state?.world) this.#worlds.value = state.world;
    this.#state = state;
    const connected = state.activity !== 'disconnected';
    const waiting = state.asking && state.activity === 'idle';
    byId('status').textContent = waiting ? 'Mason needs an answer' : ACTIVITY_WORDS[state.activity];
    byId('status').className = waiting ? 'asking' : state.activity;
    const lost = socket.connected ? 'Mason is disconnected from the Minecraft server.' : 'The page lost askmason.';
    showMessage('offline', connected ? null : `${lost} This is the zone as it was last seen; waiting to reconnect.`);
    for (const controls of document.querySelectorAll<HTMLFieldSetElement>('#live fieldset'))
      controls.disabled = !connected;
    this.#viewer.follow(connected ? state.viewerOrigin : undefined);

    const explained = JSON.stringify([state.decision, state.asking, state.world]);
    if (explained !== this.#explained) this.#explain(state);
    this.#explained = explained;
    showChat(state.chat, state.asking);
    this.#showZone();
  }

  #explain(state: LiveState): void {
    const hadFocus = document.activeElement?.matches('#answers :focus-visible, #plans :focus-visible');
    this.#previewed = undefined;
    showWhy(state, {
      choose: (plan) => void this.#act(send('choose', plan)),
      preview: (plan) => {
        this.#previewed = plan;
        this.#showZone();
      },
    });
    const offer = (text: string) => button(text, () => void this.#say(text), 'chip');
    const answers = state.asking ? (state.decision?.answers ?? []) : [];
    byId('answers').replaceChildren(...answers.map(offer));
    const examples = this.#welcome.worlds.find(({ name }) => name === state.world)?.examples ?? [];
    const list = byId('example-list');
    if (list.textContent !== examples.join('')) list.replaceChildren(...examples.map(offer));
    byId('examples').hidden = state.asking;
    this.#input.placeholder = state.asking ? 'Answer Mason' : 'Tell Mason what to build';
    if (hadFocus) this.#input.focus();
  }

  #showZone(): void {
    if (!this.#state) return;
    const { blocks, decision, asking } = this.#state;
    const drawn = !asking || !decision ? [] : this.#previewed === undefined ? rivalPlans(decision) : [this.#previewed];
    const plans = drawn.map((plan) => ({ plan, actions: decision!.plans![plan]!.actions }));
    this.#stage.show(competingPieces(blocks, plans), this.#pointed);
  }
}

import type { Decision } from '../../../../agent/dialog/decision.js';
import type { Cell } from '../../../../agent/world/cell.js';
import { materialInWords } from '../../../../agent/world/material.js';
import type { Control, WorldKind } from '../../../game/live-game.js';
import type { LiveState, Welcome } from '../../protocol.js';
import type { TourStep } from '../../tour.js';
import { send, socket, upload } from '../connection.js';
import { button, byId, element, showMessage } from '../dom.js';
import { WhyPanel } from '../why-panel.js';
import type { Pick } from '../zone/pick.js';
import { showChat } from './chat.js';
import { asksForPlace, cellFor, meaningOf } from './clicks.js';
import { SavedBuilds } from './saved-builds.js';
import { StateFromUpdates } from './state.js';
import { Tour } from './tour.js';
import { WorldChoice } from './world-choice.js';
import { WorldPanel } from './world-panel.js';

const STATUS_WORDS: Record<LiveState['activity'] | 'asking' | 'switching', string> = {
  asking: 'Mason needs an answer',
  switching: 'Starting the other world',
  disconnected: 'Mason is disconnected',
  idle: 'Mason is ready',
  listening: 'Mason is listening',
  thinking: 'Mason is thinking',
  building: 'Mason is building',
};
const VERBS = ['undo', 'redo', 'stop', 'continue', 'clear', 'help'] as const;

/** The live view: the world, the chat, and the grounds of each decision. */
export class LiveView {
  readonly #welcome: Welcome;
  readonly #world = new WorldPanel((pick) => this.#pick(pick));
  readonly #why = new WhyPanel(byId('why'));
  readonly #tour = new Tour((step) => this.#performStep(step));
  readonly #choice: WorldChoice;
  readonly #saved: SavedBuilds;
  readonly #input = byId<HTMLInputElement>('say');
  #state?: LiveState;
  #pointed?: Pick;
  /** The question whose answer is on its way, so that a second click does not answer it again. */
  #answering?: Decision;
  /** What the buttons under the chat were made for. They are made only once, so that they keep the keyboard's focus. */
  #offered = '';

  constructor(welcome: Welcome) {
    this.#welcome = welcome;
    const press = (control: Control) => void this.#act(send('press', control));
    this.#choice = new WorldChoice(welcome.worlds, {
      reset: (name) => void this.#act(this.#reset(name)),
      switchTo: (kind) => void this.#switchTo(kind),
      startTour: () => void this.#tour.start(this.#state?.kind === 'open' ? welcome.openTour : welcome.tour),
    });
    this.#saved = new SavedBuilds(welcome.maxSchematicBytes, { press, upload: (file) => void this.#act(upload(file)) });
    for (const verb of VERBS) byId(verb).onclick = () => press({ verb });
    byId('composer').onsubmit = (event) => {
      event.preventDefault();
      void this.#sendTyped();
    };
    byId('pointing').onclick = () => this.#point();
    const states = new StateFromUpdates();
    socket.on('update', (update) => this.#show(states.after(update)));
    socket.on(
      'disconnect',
      () => this.#state && this.#show({ ...this.#state, activity: 'disconnected', progress: undefined }),
    );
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

  #send(text: string, at?: Cell): Promise<string | null> {
    const { view, stands } = this.#world;
    return send('say', { text, at: at && view.zone.contains(at) ? at : undefined, facing: view.camera.facing, stands });
  }

  #say(text: string): Promise<string | null> {
    return this.#act(this.#send(text, this.#pointed && cellFor(text, this.#pointed)));
  }

  async #sendTyped(): Promise<void> {
    const text = this.#input.value;
    if (!text.trim()) return;
    this.#input.value = '';
    // A refused line comes back, so that it need not be typed again.
    if (await this.#say(text)) this.#input.value ||= text;
  }

  async #reset(name: string): Promise<string | null> {
    const fault = await send('reset', name);
    if (!fault && this.#state?.kind === 'open') this.#world.view.showAll();
    return fault;
  }

  async #switchTo(kind: WorldKind): Promise<void> {
    this.#world.isSwitching = true;
    await this.#act(send('switch', kind));
    this.#world.isSwitching = false;
    this.#show(this.#state!);
  }

  async #performStep({ world, say }: TourStep): Promise<string | null> {
    const { camera } = this.#world.view;
    // The script's left and right are those of someone who faces north.
    if (camera.facing !== 'north') camera.face('north');
    if (world) return this.#report(this.#reset(world));
    return say ? this.#report(this.#send(say)) : null;
  }

  async #answer(answer: () => Promise<string | null>): Promise<void> {
    const question = this.#state?.decision;
    if (question === this.#answering) return;
    this.#answering = question;
    await this.#act(answer());
    if (this.#answering === question) this.#answering = undefined;
  }

  #pick(pick: Pick): void {
    if (!this.#state) return;
    const meaning = meaningOf(pick, this.#state);
    if (meaning === 'point') this.#point(String(pick.beside) === String(this.#pointed?.beside) ? undefined : pick);
    else
      void this.#answer(() =>
        'plan' in meaning ? send('choose', meaning.plan) : this.#send(meaning.text, meaning.at),
      );
  }

  #point(pick?: Pick): void {
    this.#pointed = pick;
    this.#world.view.pointed = pick?.beside;
    const block = pick?.block ? `, and “this one” the ${materialInWords(pick.block)} at ${pick.at.join(', ')}` : '';
    showMessage('pointing', pick && `“Here” means ${pick.beside.join(', ')}${block} ✕`);
  }

  #show(state: LiveState): void {
    const before = this.#state;
    this.#state = state;
    const hadFocus = document.activeElement?.matches('#answers :focus-visible, #why .plan:focus-visible');
    this.#showControls(state);
    this.#choice.show(state);
    this.#saved.names = state.saved;
    this.#world.show(state);
    if (state.kind !== before?.kind) this.#point();
    if (state.decision !== before?.decision || state.asking !== before?.asking)
      this.#why.show(state, {
        choose: (plan) => void this.#answer(() => send('choose', plan)),
        preview: (plan) => this.#world.preview(plan),
      });
    this.#offerLines(state);
    showChat(state.chat, state.question !== undefined);
    if (hadFocus && document.activeElement === document.body) this.#input.focus();
  }

  #showControls({ activity, question, canUndo, canRedo, canContinue }: LiveState): void {
    const isWaiting = question !== undefined && activity === 'idle';
    const status = this.#world.isSwitching ? 'switching' : isWaiting ? 'asking' : activity;
    Object.assign(byId('status'), { textContent: STATUS_WORDS[status], className: status });
    for (const controls of document.querySelectorAll<HTMLFieldSetElement>('#live fieldset, #kinds'))
      controls.disabled = activity === 'disconnected';
    // Not `disabled`, which would take the keyboard's focus away. Pressed anyway, Mason says why it cannot.
    byId('undo').ariaDisabled = String(!canUndo && !question && activity === 'idle');
    byId('redo').ariaDisabled = String(!canRedo);
    byId('continue').hidden = !canContinue;
  }

  /** Buttons for the answers to the open question, or else for instructions that suit the world. */
  #offerLines(state: LiveState): void {
    const { question, world } = state;
    const offered = JSON.stringify([question, world]);
    if (offered === this.#offered) return;
    this.#offered = offered;
    const offer = (text: string) => button(text, () => void this.#say(text), 'chip', { isOnce: true });
    const answers = !question
      ? []
      : question.isYesNo
        ? ['yes', 'no', ...question.answers]
        : [...question.answers, 'never mind'];
    const hint = question && asksForPlace(state) ? [element('small', {}, 'Or click a place in the picture.')] : [];
    byId('answers').replaceChildren(...[...new Set(answers)].map(offer), ...hint);
    const examples = this.#welcome.worlds.find(({ name }) => name === world)?.examples ?? [];
    byId('example-list').replaceChildren(...examples.map(offer));
    byId('examples').hidden = question !== undefined || examples.length === 0;
    this.#input.placeholder = question ? 'Answer Mason' : 'Tell Mason what to build';
    byId('log').scrollTop = byId('log').scrollHeight;
  }
}

import type { Cell } from '../../../agent/world/cell.js';
import { cellOf } from '../../../agent/world/grid.js';
import { fromVersion1 } from '../../../agent/world/version-1.js';
import type { Move, ReplayFrame, Welcome } from '../protocol.js';
import { Camera } from './camera.js';
import { send, socket } from './connection.js';
import { byId, element, percent, showMessage } from './dom.js';
import { drawDoubtChart } from './doubt-chart.js';
import { piecesWith } from './pieces.js';
import { Stage } from './stage.js';

const TURN_MS = 2500;
const VERBS = { build: 'built', ask: 'asked', reply: 'replied' };

const cellsOf = ({ blocks, person, mason }: ReplayFrame): Cell[] => [
  ...blocks.map(cellOf),
  ...[...(person?.actions ?? []), ...mason.actions].map(({ at }) => at),
];

/** The replay view: a recorded game, with the person's move beside Mason's. */
export class ReplayView {
  readonly #games: Welcome['games'];
  readonly #choice = byId<HTMLSelectElement>('games');
  readonly #slider = byId<HTMLInputElement>('seek');
  readonly #camera = new Camera();
  readonly #stages = {
    person: new Stage(byId('person-stage'), { label: "The person's move", camera: this.#camera }),
    mason: new Stage(byId('mason-stage'), { label: "Mason's move", camera: this.#camera, controls: false }),
  };
  #game?: number;
  #frames: ReplayFrame[] = [];
  #turn = 0;
  #timer?: number;

  constructor({ games }: Welcome) {
    this.#games = games;
    for (const { name, turns } of games) this.#choice.append(element('option', {}, `${name} (${turns} turns)`));
    this.#choice.onchange = () => this.#load();
    this.#slider.oninput = () => this.#seek(this.#slider.valueAsNumber - 1);
    byId('back').onclick = () => this.#seek(this.#turn - 1);
    byId('forward').onclick = () => this.#seek(this.#turn + 1);
    byId('play').onclick = () => this.#play(this.#timer === undefined);
    socket.on('frame', (game, index, sent) => {
      const frame = fromVersion1(sent);
      if (game !== this.#game) return;
      this.#frames[index] = frame;
      if (index === this.#turn) this.#showTurn();
      else this.#showCourse();
    });
    socket.on('connect', () => this.#game !== undefined && this.#frames.length < this.#turns && this.#load());
    new ResizeObserver(() => this.#game !== undefined && this.#showCourse()).observe(byId('course'));
  }

  /** Nothing is decided until the view is first looked at. */
  set visible(visible: boolean) {
    if (!visible) this.#play(false);
    else if (this.#game === undefined) void this.#load();
  }

  get #turns(): number {
    return this.#games[this.#game ?? 0]?.turns ?? 0;
  }

  async #load(): Promise<void> {
    this.#game = this.#choice.selectedIndex;
    this.#frames = [];
    this.#slider.max = String(this.#turns);
    this.#seek(0);
    showMessage('replay-fault');
    showMessage('replay-fault', await send('replay', this.#game));
  }

  #seek(turn: number): void {
    this.#play(false);
    this.#turn = Math.max(0, Math.min(this.#turns - 1, turn));
    this.#showTurn();
  }

  #play(playing: boolean): void {
    clearInterval(this.#timer);
    if (playing && this.#turn === this.#turns - 1) this.#seek(0);
    this.#timer = playing ? window.setInterval(() => this.#advance(), TURN_MS) : undefined;
    byId('play').textContent = playing ? 'Pause' : 'Play';
  }

  #advance(): void {
    if (this.#frames[this.#turn + 1]) this.#turn++;
    if (this.#turn >= this.#turns - 1) this.#play(false);
    this.#showTurn();
  }

  #showTurn(): void {
    const frame = this.#frames[this.#turn];
    this.#slider.valueAsNumber = this.#turn + 1;
    byId('turn').textContent = `Turn ${this.#turn + 1} of ${this.#turns}`;
    const said = frame?.said ?? ['Mason is deciding this turn…'];
    byId('said').replaceChildren(
      ...(said.length > 0 ? said : ['(says nothing new)']).map((text) => element('p', {}, text)),
    );
    showMessage('agreed', frame?.agreed === undefined ? null : frame.agreed ? '✓ Same move' : '≠ Different moves');
    byId('agreed').classList.toggle('same', frame?.agreed === true);
    byId('mason-confidence').textContent = frame ? `confidence ${percent(frame.confidence)}` : '';
    this.#showMove('person', 'The person', frame, frame?.person);
    this.#showMove('mason', 'Mason', frame, frame?.mason);
    if (frame) this.#camera.frame(cellsOf(frame));
    if (frame && frame.facing !== this.#camera.facing) this.#camera.face(frame.facing);
    this.#showCourse();
  }

  #showMove(who: 'person' | 'mason', name: string, frame?: ReplayFrame, move?: Move): void {
    byId(`${who}-heading`).textContent = move ? `${name} ${VERBS[move.decision]}` : name;
    byId(`${who}-text`).textContent = move?.text ?? (frame ? 'No move was recorded.' : '');
    byId(`${who}-text`).classList.toggle('question', move?.decision === 'ask');
    const look = move?.decision === 'build' ? 'new' : 'ghost';
    this.#stages[who].show(piecesWith(frame?.blocks ?? [], move?.actions ?? [], look));
  }

  #showCourse(): void {
    const frames = this.#frames;
    const judged = frames.filter(({ agreed }) => agreed !== undefined);
    const same = `Same move in ${judged.filter(({ agreed }) => agreed).length} of ${judged.length} turns`;
    byId('score').textContent = frames.length < this.#turns ? `Deciding turn ${frames.length + 1}…` : same;
    drawDoubtChart(byId('chart'), { frames, turns: this.#turns, current: this.#turn }, (turn) => this.#seek(turn));
  }
}

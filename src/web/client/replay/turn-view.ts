import type { Facing } from '../../../../agent/world/cell.js';
import { cellOf } from '../../../../agent/world/grid.js';
import { Zone } from '../../../../agent/world/zone.js';
import type { Acting, Frame, MoveInWords, Picture, Script } from '../../replay-protocol.js';
import { byId, element, showMessage } from '../dom.js';
import { ViewerFrame } from '../viewer-frame.js';
import { rivalPlans, WhyPanel } from '../why-panel.js';
import { Camera } from '../zone/camera.js';
import { competingMarks, type Mark, marksOf } from '../zone/marks.js';
import { ZoneView } from '../zone/zone-view.js';
import { bubble } from './script.js';

const VERBS = { build: 'built', ask: 'asked', reply: 'replied' };

function draw(view: ZoneView, { zone, blocks, actions }: Picture, marks: Mark[] = marksOf(actions, 'new')): void {
  view.show({ zone: zone && new Zone(zone.size, zone.ground), blocks, marks });
}

/** One turn: what was said, and the recorded move beside Mason's. */
export class TurnView {
  readonly #camera = new Camera();
  readonly #recorded = new ZoneView(byId('recorded-view'), { label: 'The recorded move', camera: this.#camera });
  readonly #mason = new ZoneView(byId('mason-view'), { label: "Mason's move", camera: this.#camera, controls: false });
  readonly #why = new WhyPanel(byId('why'));
  /** It has a camera of its own, as its zone may be larger than the game's. */
  #acted?: { view: ZoneView; viewer: ViewerFrame };
  /** The recorded view. The camera takes it once for each game, and otherwise keeps the user's angle. */
  #facing?: Facing;

  constructor() {
    this.#camera.addEventListener('move', () => this.#offerView());
    byId('face-recorded').onclick = () => this.#camera.face(this.#facing!);
  }

  beginGame(): void {
    this.#facing = undefined;
  }

  /** The words are known at once, and the frame when Mason has decided. */
  showWords(script: Script, turn: number): void {
    const { lines, move } = script[turn]!;
    const isEnd = turn === script.length - 1;
    showMessage('said-heading', isEnd ? 'Said after the last turn' : 'Said before this turn');
    const earlier = script.slice(0, turn).flatMap((entry) => entry.lines);
    const last = isEnd ? undefined : earlier.findLast(({ role }) => role === 'architect');
    const nothing = element(
      'li',
      { className: 'muted' },
      `Nothing new.${last ? ' The architect’s last line was:' : ''}`,
    );
    byId('said').replaceChildren(
      ...(lines.length > 0 ? lines.map(bubble) : [nothing, ...(last ? [bubble(last)] : [])]),
    );
    const by = (move ?? script.findLast((entry) => entry.move)?.move)?.by;
    const name = by === 'mason' ? 'Mason then' : 'The person';
    this.#showMove('recorded', isEnd ? 'The recorded result' : name, move, isEnd ? '' : 'No move was recorded.');
    this.#showMove('mason', 'Mason', undefined, 'Deciding…');
    showMessage('agreed');
    byId('replay').ariaBusy = 'true';
  }

  showFrame({ facing, recorded, mason, turn }: Frame): void {
    const shared = turn?.shared && !turn.agreed ? `Its best plan has ${turn.shared} recorded actions.` : undefined;
    const note = [turn?.move.note, shared].filter(Boolean).join(' ');
    this.#showMove('mason', turn ? 'Mason' : 'After Mason’s last move', turn && { ...turn.move, note }, '');
    showMessage('agreed', turn?.agreed === undefined ? null : turn.agreed ? '✓ Same move' : '≠ Different moves');
    byId('agreed').classList.toggle('same', turn?.agreed === true);
    draw(this.#recorded, recorded);
    const preview = (plan?: number) => {
      const { decision, plans } = turn?.decision ?? {};
      if (decision !== 'ask' && plan === undefined) return draw(this.#mason, mason);
      if (!plans?.length) return draw(this.#mason, mason, marksOf(mason.actions, 'ghost'));
      const shown = plan === undefined ? rivalPlans(turn!.decision) : [plan];
      draw(this.#mason, mason, competingMarks(shown.map((plan) => ({ plan, actions: plans[plan]!.actions }))));
    };
    preview();
    byId('why').hidden = !turn;
    this.#why.show(
      { decision: turn?.decision, planWords: turn?.planWords ?? [], asking: false },
      { preview, choose: preview },
    );
    this.#camera.frame(
      [recorded, mason].flatMap(({ blocks, actions }) => [...blocks.map(cellOf), ...actions.map(({ at }) => at)]),
    );
    if (!this.#facing) for (const camera of [this.#camera, this.#acted?.view.camera]) camera?.face(facing);
    this.#facing = facing;
    this.#offerView();
    byId('replay').ariaBusy = 'false';
  }

  showActing({ game, picture, viewerOrigin }: Acting): void {
    if (!this.#acted) {
      byId('acted').hidden = false;
      const view = new ZoneView(byId('acted-view'), { label: 'The Minecraft world' });
      view.camera.face(this.#camera.facing);
      this.#acted = { view, viewer: new ViewerFrame(byId('acted-view'), view) };
    }
    showMessage('acted-heading', `In Minecraft: ${game}`);
    draw(this.#acted.view, picture);
    this.#acted.viewer.follow(viewerOrigin);
  }

  #offerView(): void {
    const differs = this.#facing && this.#facing !== this.#camera.facing;
    showMessage('face-recorded', differs ? `This turn’s view is ${this.#facing}: turn to it` : null);
  }

  #showMove(who: 'recorded' | 'mason', name: string, move: MoveInWords | undefined, otherwise: string): void {
    showMessage(`${who}-heading`, move ? `${name} ${VERBS[move.decision]}` : name);
    showMessage(`${who}-text`, move?.text ?? otherwise);
    showMessage(`${who}-note`, move?.note);
    byId(`${who}-text`).classList.toggle('question', move?.decision === 'ask');
  }
}

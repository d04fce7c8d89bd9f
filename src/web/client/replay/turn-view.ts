import type { Facing } from '../../../../agent/world/cell.js';
import { cellOf } from '../../../../agent/world/grid.js';
import type { Acting, Frame, MoveInWords, Picture, Script } from '../../replay-protocol.js';
import { Camera } from '../camera.js';
import { byId, element, showMessage } from '../dom.js';
import { piecesWith } from '../pieces.js';
import { Stage } from '../stage.js';
import { ViewerFrame } from '../viewer-frame.js';
import { bubble } from './script.js';

const VERBS = { build: 'built', ask: 'asked', reply: 'replied' };

/** One turn: what was said, and the recorded move beside Mason's. */
export class TurnView {
  readonly #camera = new Camera();
  readonly #stages = {
    recorded: new Stage(byId('recorded-stage'), { label: 'The recorded move', camera: this.#camera }),
    mason: new Stage(byId('mason-stage'), { label: "Mason's move", camera: this.#camera, controls: false }),
  };
  #acted?: { stage: Stage; viewer: ViewerFrame };
  /** The recorded view. The camera takes it once for each game, and otherwise keeps the user's angle. */
  #facing?: Facing;

  constructor() {
    this.#camera.addEventListener('move', () => this.#offerView());
    byId('recorded-view').onclick = () => this.#camera.face(this.#facing!);
  }

  beginGame(): void {
    this.#facing = undefined;
  }

  /** The words are known at once, and the frame when Mason has decided. */
  showWords(script: Script, turn: number): void {
    const { lines, move } = script[turn]!;
    const isEnd = turn === script.length - 1;
    showMessage('said-heading', isEnd ? 'Said after the last turn' : 'Said before this turn');
    const said = lines.length > 0 ? lines.map(bubble) : [element('li', { className: 'muted' }, 'Nothing new.')];
    byId('said').replaceChildren(...said);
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
    this.#draw(this.#stages.recorded, recorded, 'new');
    this.#draw(this.#stages.mason, mason, turn?.move.decision === 'build' ? 'new' : 'ghost');
    this.#camera.frame(
      [recorded, mason].flatMap(({ blocks, actions }) => [...blocks.map(cellOf), ...actions.map(({ at }) => at)]),
    );
    if (!this.#facing) this.#camera.face(facing);
    this.#facing = facing;
    this.#offerView();
    byId('replay').ariaBusy = 'false';
  }

  showActing({ game, picture, viewerOrigin }: Acting): void {
    if (!this.#acted) {
      byId('acted').hidden = false;
      const stage = new Stage(byId('acted-stage'), {
        label: 'The Minecraft world',
        camera: this.#camera,
        controls: false,
      });
      this.#acted = { stage, viewer: new ViewerFrame(byId('acted-stage'), stage) };
    }
    showMessage('acted-heading', `In Minecraft: ${game}`);
    this.#draw(this.#acted.stage, picture, 'new');
    this.#acted.viewer.follow(viewerOrigin);
  }

  #draw(stage: Stage, { blocks, actions }: Picture, look: 'new' | 'ghost'): void {
    stage.show(piecesWith(blocks, actions, look));
  }

  #offerView(): void {
    const differs = this.#facing && this.#facing !== this.#camera.facing;
    showMessage('recorded-view', differs ? `This turn’s view is ${this.#facing}: turn to it` : null);
  }

  #showMove(who: 'recorded' | 'mason', name: string, move: MoveInWords | undefined, otherwise: string): void {
    showMessage(`${who}-heading`, move ? `${name} ${VERBS[move.decision]}` : name);
    showMessage(`${who}-text`, move?.text ?? otherwise);
    showMessage(`${who}-note`, move?.note);
    byId(`${who}-text`).classList.toggle('question', move?.decision === 'ask');
  }
}

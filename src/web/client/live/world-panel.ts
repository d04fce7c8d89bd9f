import { type Cell, stepTowards } from '../../../../agent/world/cell.js';
import { CLASSIC_ZONE } from '../../../../agent/world/classic.js';
import { Zone } from '../../../../agent/world/zone.js';
import type { Progress } from '../../../game/live-game.js';
import type { LiveState } from '../../protocol.js';
import { socket } from '../connection.js';
import { byId, showMessage } from '../dom.js';
import { ViewerFrame } from '../viewer-frame.js';
import { rivalPlans } from '../why-panel.js';
import { type Box, boxAround } from '../zone/box.js';
import { competingMarks, type Mark } from '../zone/marks.js';
import type { Pick } from '../zone/pick.js';
import { ZoneView } from '../zone/zone-view.js';

function progressInWords({ done, total, secondsLeft }: Progress): string {
  const left = secondsLeft < 90 ? `${Math.ceil(secondsLeft)} s` : `${Math.round(secondsLeft / 60)} min`;
  return `${done.toLocaleString('en')} of ${total.toLocaleString('en')} blocks${secondsLeft >= 1 ? `, about ${left} left` : ''}`;
}

function ghostsOf({ asking, decision }: LiveState, alone?: number): Mark[] {
  if (!asking || !decision) return [];
  const drawn = alone === undefined ? rivalPlans(decision) : [alone];
  return competingMarks(drawn.map((plan) => ({ plan, actions: decision.plans![plan]!.actions })));
}

function warning({ activity, isPlaced }: LiveState): string | undefined {
  if (activity !== 'disconnected') return isPlaced ? undefined : 'Mason has no zone yet. In the game, say “come here”.';
  const lost = socket.connected ? 'Mason is disconnected from the Minecraft server.' : 'The page lost askmason.';
  return `${lost} This is the zone as it was last seen; waiting to reconnect.`;
}

/** The picture of the live zone, with the ghosts of the open question and the progress of a build. */
export class WorldPanel {
  readonly view: ZoneView;
  /** While the other world starts, Mason is away and that is no fault. */
  isSwitching = false;
  readonly #viewer: ViewerFrame;
  readonly #surroundings = byId('surroundings');
  #state?: LiveState;
  #zone = CLASSIC_ZONE;
  #ghosts: Mark[] = [];
  #framed = '';

  constructor(onPick: (pick: Pick) => void) {
    this.view = new ZoneView(byId('zone'), {
      label: 'The zone',
      onPick: (pick, _secondary, isRepeat) => isRepeat || onPick(pick),
      aim: ({ at, beside, mark }) => (mark || this.#asksForBlock ? at : beside),
      labels: () => (this.stands ? [{ at: this.stands, text: 'You', color: '#ffffff' }] : []),
    });
    this.#viewer = new ViewerFrame(byId('zone'), this.view);
    this.#surroundings.onclick = () => {
      this.#surroundings.ariaPressed = String(this.#surroundings.ariaPressed !== 'true');
      this.#followViewer();
    };
    socket.on('players', (figures) => this.view.showFigures(figures));
  }

  /** Where the architect is taken to stand in the open world: at the zone's near edge, in line with the view. */
  get stands(): Cell | undefined {
    if (this.#zone === CLASSIC_ZONE) return undefined;
    const { facing, focus } = this.view.camera;
    const ahead = stepTowards(facing);
    const along = (axis: 0 | 2): number =>
      (ahead[axis] ? -ahead[axis] * this.#zone.max[axis] : Math.round(focus[axis])) + 0;
    return [along(0), 0, along(2)];
  }

  show(state: LiveState): void {
    const before = this.#state;
    this.#state = state;
    const isNewZone =
      String([state.kind, state.zone, state.ground]) !== String([before?.kind, before?.zone, before?.ground]);
    const isNewQuestion = state.decision !== before?.decision || state.asking !== before?.asking;
    if (isNewZone) this.#zone = state.kind === 'classic' ? CLASSIC_ZONE : new Zone(state.zone, state.ground);
    if (isNewQuestion) this.#ghosts = ghostsOf(state);
    if (isNewZone || isNewQuestion || state.blocks !== before?.blocks) this.preview();
    if (isNewZone && state.kind === 'open') this.view.showAll();
    if (state.kind === 'open') this.#frameWork(isNewQuestion);
    this.#followViewer();

    const isAway = this.isSwitching && socket.connected && state.activity === 'disconnected';
    showMessage('offline', isAway ? undefined : warning(state));
    const { progress } = state;
    byId('progress').hidden = !progress;
    if (!progress) return;
    Object.assign(byId<HTMLProgressElement>('progress-bar'), {
      max: Math.max(1, progress.total),
      value: progress.done,
    });
    byId('progress-words').textContent = progressInWords(progress);
  }

  /** Shows one plan alone, or all of them again. */
  preview(plan?: number): void {
    if (!this.#state) return;
    const marks = plan === undefined ? this.#ghosts : ghostsOf(this.#state, plan);
    this.view.show({ zone: this.#zone, blocks: this.#state.blocks, marks });
  }

  get #asksForBlock(): boolean {
    return this.#state?.asking === true && ['color', 'referent'].includes(this.#state.decision?.aspect ?? '');
  }

  /** Once for each question and each build, so that the architect can look elsewhere meanwhile. */
  #frameWork(isNewQuestion: boolean): void {
    const { progress, decision, asking } = this.#state!;
    const isNewBuild = progress && String(progress.box) !== this.#framed;
    this.#framed = String(progress?.box);
    let box: Box | undefined;
    if (isNewBuild) box = boxAround(progress.box);
    else if (isNewQuestion && asking) box = boxAround(this.#ghosts.map(({ at }) => at));
    // A build by commands can be over before its progress is seen.
    else if (isNewQuestion && decision?.decision === 'build')
      box = boxAround(decision.plans?.[0]?.actions.map(({ at }) => at) ?? []);
    if (box && this.view.camera.viewOf(box) !== 'good') this.view.camera.glideTo(box);
  }

  /** The open world has the page's own picture, which is there at once, until the architect asks for the viewer's. */
  #followViewer(): void {
    const { kind, activity, viewerOrigin } = this.#state!;
    const isWanted = kind === 'classic' || this.#surroundings.ariaPressed === 'true';
    this.#surroundings.hidden = kind === 'classic' || !viewerOrigin;
    this.#viewer.follow(isWanted && activity !== 'disconnected' ? viewerOrigin : undefined);
  }
}

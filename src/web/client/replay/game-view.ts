import type { Summary } from '../../../replay/replay.js';
import type { Point, Script } from '../../replay-protocol.js';
import { byId, showMessage } from '../dom.js';
import { drawDoubtChart } from './doubt-chart.js';
import { get } from './requests.js';
import { markTurn, questionsIn, showScript } from './script.js';
import { TurnView } from './turn-view.js';

interface OpenGame {
  name: string;
  script: Script;
  points: Point[];
  summary?: Summary;
}

export const showFault = (error?: Error): void => showMessage('replay-fault', error?.message);

function scoreInWords({ script, points, summary }: OpenGame): string {
  if (!summary) return `Deciding turn ${Math.min(points.length + 1, script.length - 1)}…`;
  const judged = points.filter(({ agreed }) => agreed !== undefined);
  const same = judged.length
    ? `Same move in ${judged.filter(({ agreed }) => agreed).length} of ${judged.length} turns. `
    : '';
  const { build, ask, reply, scored, metrics } = summary;
  const counts = `${same}Mason built in ${build}, asked in ${ask} and replied in ${reply}.`;
  if (!metrics) return counts;
  const [exact, f1, aligned] = [metrics.exact, metrics.f1, metrics.alignedF1].map((value) => value.toFixed(2));
  return `${counts} Its best plan on the ${scored} recorded builds: exact ${exact}, net-action F1 ${f1}, aligned F1 ${aligned}.`;
}

/** One game at one turn. It fetches what it needs, and drops whatever arrives after the user has moved on. */
export class GameView {
  readonly turnView = new TurnView();
  readonly #seek: (turn: number) => void;
  #game?: OpenGame;
  #turn = 0;
  #requests = 0;
  #charted?: OpenGame;

  constructor(seek: (turn: number) => void) {
    this.#seek = seek;
    new ResizeObserver(() => this.#showCourse()).observe(byId('chart'));
  }

  /** The position of the game's end, which follows its last turn. */
  get end(): number {
    return (this.#game?.script.length ?? 1) - 1;
  }

  /** `isFresh` reads the game again, as a journal may have grown. */
  async show(name: string, turn: number, isFresh = false): Promise<void> {
    const request = ++this.#requests;
    if (name !== this.#game?.name || isFresh) {
      const script = await get('script', { game: name });
      if (request !== this.#requests) return;
      this.#game = { name, script, points: [] };
      showMessage('choose', name);
      document.title = `${name}: askmason replay`;
      showScript(script, this.#seek);
      this.turnView.beginGame();
    }
    const game = this.#game!;
    this.#turn = Math.min(turn, this.end);
    Object.assign(byId<HTMLInputElement>('seek'), { max: this.end + 1, value: this.#turn + 1 });
    showMessage('turn', this.#turn < this.end ? `Turn ${this.#turn + 1} of ${this.end}` : 'End of the game');
    markTurn(this.#turn);
    this.turnView.showWords(game.script, this.#turn);
    this.#showCourse();
    const frame = await get('frame', { game: name, turn: this.#turn });
    if (request !== this.#requests) return;
    this.turnView.showFrame(frame);
    if (this.#charted !== game) void this.#chart(game);
  }

  async #chart(game: OpenGame): Promise<void> {
    this.#charted = game;
    try {
      while (game === this.#game && !game.summary) {
        const turn = game.points.length;
        if (turn < game.script.length - 1) game.points.push(await get('point', { game: game.name, turn }));
        else game.summary = await get('summary', { game: game.name });
        this.#showCourse();
      }
    } catch (error) {
      // The next step takes it up again.
      this.#charted = undefined;
      showFault(error as Error);
    }
  }

  #showCourse(): void {
    if (!this.#game) return;
    const { script, points } = this.#game;
    showMessage('score', scoreInWords(this.#game));
    const course = { points, turns: this.end, current: this.#turn, questions: questionsIn(script) };
    drawDoubtChart(byId('chart'), course, this.#seek);
  }
}

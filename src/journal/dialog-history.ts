import { thingsChanged } from '../../agent/dialog/line.js';
import { shortened, situationOf } from '../../agent/dialog/situation.js';
import type { DialogLine } from '../../agent/dialog/turn.js';
import type { Thing } from '../../agent/things/thing.js';

/** The agent reads far less than this; the limits keep a long game within the turn format's. */
const MOST_SHARED_LINES = 1000;
const MOST_OWN_LINES = 100;

/** The dialog that the agent gets. Builds are shared, and until a build each architect has lines of their own. */
export class DialogHistory {
  /** Builds, and the lines that led to them. */
  #shared: DialogLine[] = [];
  /** For each architect, what they and Mason have said since their last build. */
  readonly #own = new Map<string, DialogLine[]>();
  readonly #replies = new WeakSet<DialogLine>();

  /** The things that stand. */
  get things(): Thing[] {
    return situationOf(this.#shared).things;
  }

  /** For things that come and go with no build of the dialog's, as with a starting world. */
  setThings(things: Thing[]): void {
    const { things: added, gone } = thingsChanged(this.things, things);
    if (added ?? gone) this.#shared = [...this.#shared, { role: 'builder', things: added ?? [], gone: gone ?? [] }];
  }

  linesFor(architect: string): DialogLine[] {
    return [...this.#shared, ...this.#linesOf(architect)];
  }

  /** Their lines that have led to neither a build nor a reply, and Mason's questions about them. */
  pending(architect: string): DialogLine[] {
    const lines = this.#linesOf(architect);
    return lines.slice(lines.findLastIndex((line) => this.#replies.has(line)) + 1);
  }

  /** `isReply` marks a line that leaves nothing open. */
  add(architect: string, line: DialogLine, { isReply = false } = {}): void {
    if (isReply) this.#replies.add(line);
    this.#own.set(architect, [...this.#linesOf(architect), line].slice(-MOST_OWN_LINES));
  }

  /** Lines that got a reply stay, since they may hold a standing order. */
  forget(architect: string): void {
    const lines = this.#linesOf(architect);
    this.#own.set(architect, lines.slice(0, lines.length - this.pending(architect).length));
  }

  addBuild(architect: string, line: DialogLine): void {
    this.#shared = [...this.#shared, ...this.#linesOf(architect), line];
    // Shortening reads the lines that go, so it is done seldom.
    if (this.#shared.length > MOST_SHARED_LINES) this.#shared = shortened(this.#shared, MOST_SHARED_LINES - 100);
    this.#own.delete(architect);
  }

  replaceBuild(before: DialogLine, after: DialogLine): void {
    this.#shared = this.#shared.map((line) => (line === before ? after : line));
  }

  #linesOf(architect: string): DialogLine[] {
    return this.#own.get(architect) ?? [];
  }
}

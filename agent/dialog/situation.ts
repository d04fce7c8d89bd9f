// What a dialog has come to: the one history of builds, and the instruction that is being worked out.
import type { Thing } from '../things/thing.js';
import type { Cell } from '../world/cell.js';
import type { Action } from '../world/grid.js';
import { type Act, type ActState, actOf } from './acts/act-of.js';
import { actionsIn, isBuild, thingsAfter } from './line.js';
import { effectOfText, isOffer, isQuestion } from './plain-dialog.js';
import type { DialogLine, Effect } from './turn.js';
import { isStandingOrder } from './wording.js';

export type TextLine = DialogLine & { text: string };

/** A turn that was carried out. */
export interface Build {
  readonly actions: Action[];
  /** The architect's lines that led to it. */
  said: string[];
  /** By how much it moved something. */
  moved?: Cell;
  words?: string;
  /** Who asked for it. */
  name?: string;
  thingsBefore: Thing[];
  thingsAfter: Thing[];
}

export interface Situation {
  /** The builds that stand, oldest first. */
  builds: Build[];
  /** The builds that were taken back. A redo takes the last. */
  undone: Build[];
  /** Every build in the order in which it was first made, standing or not. */
  story: Build[];
  things: Thing[];
  /** The lines of both speakers since the last build or dropped instruction, less small talk that has had its answer. */
  pending: TextLine[];
  /** The lines before the pending ones, less small talk, dialog acts and dropped instructions. */
  earlier: TextLine[];
  /** Mason's open question. It is stale once something else has been talked about. */
  question?: { line: TextLine; isStale: boolean };
  /** The offers that were turned down since the last build or "never mind". */
  refused: TextLine[];
  /** The architect's latest lines since the last build that led to none, or whose build was taken back. */
  topics: string[];
  /** An earlier line such as "all red from now on". */
  standingOrder?: string;
}

/** Only the latest lines can be read, and the bound keeps a long dialog cheap. */
const MOST_PENDING = 40;
const MOST_TOPICS = 3;
const MOST_REMEMBERED = 20_000;

/** Whatever follows, the plan as it was offered is not wanted. */
const SAYS_NO = /^\W*(?:no|nope|nah|not (?:the|that))\b(?! (?:problem|worries))/i;

function kindOfQuestion(line: DialogLine): ActState['question'] {
  if (isOffer(line)) return 'yes-no';
  const asksWhich = line.aspect
    ? line.aspect === 'referent'
    : /\bone\b|\bwhich\b(?! colou?r| way)/i.test(line.text ?? '');
  return asksWhich ? 'which' : 'open';
}

/** What `actOf` needs to read the next line. */
export const actStateOf = ({
  question,
  builds,
  undone,
}: Pick<Situation, 'question' | 'builds' | 'undone'>): ActState => ({
  question: question && kindOfQuestion(question.line),
  last: builds.at(-1),
  hasUndone: undone.length > 0,
});

/** Every decision reads the whole dialog again. */
const acts = new Map<string, Act | undefined>();

/** The act of an architect's line that follows `before`. */
export function actAfter(before: DialogLine | undefined, text: string): Act | undefined {
  const question = before && isQuestion(before) ? kindOfQuestion(before) : undefined;
  const key = `${question} ${text}`;
  if (acts.size > MOST_REMEMBERED) acts.clear();
  if (!acts.has(key)) acts.set(key, actOf(text, { question }));
  return acts.get(key);
}

const isArchitects = ({ role }: DialogLine): boolean => role === 'architect';

class Reading implements Situation {
  builds: Build[] = [];
  undone: Build[] = [];
  story: Build[] = [];
  things: Thing[] = [];
  pending: TextLine[] = [];
  earlier: TextLine[] = [];
  question: Situation['question'];
  refused: TextLine[] = [];
  topics: string[] = [];
  standingOrder: string | undefined;

  read(line: DialogLine): void {
    const hasText = Boolean(line.text?.trim());
    if (!isArchitects(line)) this.#hearBuilder(line, hasText);
    else if (hasText) this.#hearArchitect(line as TextLine);
    if (this.pending.length > MOST_PENDING) this.earlier.push(this.pending.shift()!);
    // An undo that found nothing left to change still steps back.
    if (isBuild(line) || (line.effect && (line.undo ?? line.redo))) this.#build(line);
    else this.things = thingsAfter(this.things, line);
  }

  #actAt(index: number): Act | undefined {
    const line = this.pending[index];
    return line && isArchitects(line) ? actAfter(this.pending[index - 1], line.text) : undefined;
  }

  #hearArchitect(line: TextLine): void {
    if (this.#actAt(this.pending.findLastIndex(isArchitects))?.kind === 'stop') this.#drop();
    const question = this.question?.line;
    const act = actAfter(question, line.text);
    const isRefusal = act ? /^(?:no|instead|neither)$/.test(act.kind) : SAYS_NO.test(line.text);
    if (question && isOffer(question) && isRefusal) this.refused.push(question);
    this.pending.push(line);
  }

  #hearBuilder(line: DialogLine, hasText: boolean): void {
    const latest = this.pending.length - 1;
    const said = this.pending[latest];
    const act = this.#actAt(latest);
    const isAnswer = said !== undefined && isArchitects(said);
    let effect: Effect = line.effect ?? 'keep';
    if (!line.effect && !line.aspect && !line.change && isAnswer)
      effect =
        isBuild(line) || (line.proposal && act?.kind !== 'instead')
          ? 'keep'
          : effectOfText(line.text ?? '', said.text, act);
    if (act?.kind === 'yes' && this.question?.isStale && line.text === this.question.line.text) effect = 'aside';

    if (effect === 'aside') {
      if (isAnswer) this.#mention([this.pending.pop()!.text]);
      if (this.question) this.question.isStale = line.text !== this.question.line.text;
      return;
    }
    if (effect === 'drop' || (isAnswer && act?.kind === 'stop')) {
      this.#drop(act?.kind === 'stop' || act?.kind === 'undo');
      return;
    }
    if (effect === 'replace' && isAnswer) {
      this.#drop(false);
      this.pending = [act?.kind === 'instead' ? { ...said, text: act.text } : said];
    }
    if (!hasText) return;
    this.pending.push(line as TextLine);
    this.question = isQuestion(line) ? { line: line as TextLine, isStale: false } : undefined;
  }

  /** Ends the pending instruction, and gives the architect's lines of it. */
  #settle(): TextLine[] {
    const said = this.pending.filter(isArchitects);
    this.standingOrder = said.findLast(({ text }) => isStandingOrder(text))?.text ?? this.standingOrder;
    this.pending = [];
    this.question = undefined;
    return said;
  }

  #drop(isCancelled = true): void {
    this.#mention(this.#settle().map(({ text }) => text));
    if (isCancelled) this.refused = [];
  }

  #mention(texts: readonly string[]): void {
    this.topics = [...this.topics, ...texts].slice(-MOST_TOPICS);
  }

  #build(line: DialogLine): void {
    const act = this.#actAt(this.pending.findLastIndex(isArchitects));
    const isPlain = !line.change;
    const steps = line.steps ?? (isPlain && act && 'steps' in act ? act.steps : 1);
    const isUndo = line.undo ?? (isPlain && !line.redo && (act?.kind === 'undo' || act?.kind === 'back'));
    const isRedo = this.undone.length > 0 && (line.redo ?? (isPlain && act?.kind === 'redo'));
    const spoken = this.pending.filter(
      (own, index) => !isArchitects(own) || [undefined, 'instead'].includes(this.#actAt(index)?.kind),
    );
    const said = this.#settle();
    this.refused = [];
    this.topics = [];
    if (isUndo) {
      const taken = this.builds.splice(-steps);
      this.#mention(taken[0]?.said ?? []);
      this.things = taken[0]?.thingsBefore ?? this.things;
      this.undone.push(...taken.reverse());
    } else if (isRedo) {
      this.builds.push(...this.undone.splice(-steps).reverse());
      this.things = this.builds.at(-1)!.thingsAfter;
    } else {
      const build: Build = {
        get actions() {
          return actionsIn(line);
        },
        said: said.map(({ text }) => text),
        moved: line.moved,
        words: line.words,
        name: said.at(-1)?.name,
        thingsBefore: this.things,
        thingsAfter: thingsAfter(this.things, line),
      };
      this.things = build.thingsAfter;
      this.builds.push(build);
      this.story.push(build);
      this.undone = [];
      this.earlier.push(...spoken);
    }
  }
}

export function situationOf(dialog: readonly DialogLine[]): Situation {
  const reading = new Reading();
  for (const line of dialog) reading.read(line);
  return { ...reading };
}

/** The last `most` lines or so, behind one that carries the things which the others made. */
export function shortened(dialog: readonly DialogLine[], most: number): DialogLine[] {
  if (dialog.length <= most) return [...dialog];
  const { things } = situationOf(dialog.slice(0, -most));
  return [...(things.length ? [{ role: 'builder' as const, things }] : []), ...dialog.slice(-most)];
}

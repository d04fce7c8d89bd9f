import type { DialogLine, Turn } from '../../../../agent/dialog/turn.js';
import type { Reading } from '../../../../agent/ensemble/reading.js';
import { type Canvas, drawn, selection } from '../../../../agent/program/strokes.js';
import { type Cell, cellKey, shift } from '../../../../agent/world/cell.js';
import { COLORS } from '../../../../agent/world/classic.js';
import { type Action, Grid } from '../../../../agent/world/grid.js';
import type { Random } from '../../../../agent/world/random.js';
import type { Goal } from '../goals.js';
import { CORRECTION_RULES, RESTORE_RULE } from './corrections.js';
import { EDIT_RULES, REMOVE_SOME_RULE } from './edits.js';
import { impossibleOrder } from './impossible.js';
import { YOU_CHOOSE } from './places.js';
import { type Clause, type Gap, MISFIT, need, type Rule, Scene } from './scene.js';
import { COMPLAINT_RULE, CONTINUING_RULES, SEQUEL_RULES, STANDALONE_RULES } from './sequels.js';
import { SET_RULES } from './sets.js';
import { BLOCK_RULE, SHAPE_RULES } from './shapes.js';
import { ACKNOWLEDGEMENT, CHAT, chatty, mistyped, QUESTIONS, standingOrder, UNBUILDABLE } from './talk.js';
import { madeWorld } from './worlds.js';

/** A turn with a known result. Where the words leave something out, the goals are one way to complete them. */
export interface Lesson {
  turn: Turn;

  goals: Goal[];
  /** Any of these is right. */
  readings: Reading[];
}

const RULES = [...SHAPE_RULES, ...SET_RULES, ...EDIT_RULES, ...STANDALONE_RULES];
const OPENING_RULES = [
  ...SHAPE_RULES,
  ...SHAPE_RULES.slice(0, 4),
  ...SHAPE_RULES.slice(0, 4),
  ...SET_RULES.slice(0, 1),
  ...EDIT_RULES.slice(0, 1),
  ...EDIT_RULES.slice(3, 6),
  ...EDIT_RULES.slice(5, 6),
];
const FOLLOWING_RULES = [...RULES, BLOCK_RULE, BLOCK_RULE, ...SHAPE_RULES.slice(1, 4), ...CONTINUING_RULES];
const GAPS: [number, Reading][] = [
  [4, 'color'],
  [5, 'count'],
  [4.5, 'direction'],
  [3.5, 'location'],
  [7, 'referent'],
  [1.3, 'absent'],
];
const SHARED_VERB = /^(?:put|place|add|build|make|stack|paint|turn|change) /;
const JOINERS =
  '{and|and|, then|then|and then|.|.|.|. then|,|{, and|. next|. after that|. now|. also|;|, also|. finally|plus}}';

/** Carries a clause out on the scene, and makes what it built the subject. */
function perform(scene: Scene, { goals }: Clause, canvas: Omit<Canvas, 'grid'>): Action[] {
  const before = scene.grid;
  let grid = before;
  for (const goal of goals) {
    if (goal.op === 'stroke') grid = need(drawn({ ...canvas, grid }, goal.stroke));
    else {
      grid = grid.clone();
      for (const cell of goal.cells) grid.set(cell, goal.color);
    }
  }
  const order = new Map(
    goals.flatMap((goal) => (goal.op === 'stroke' ? [] : goal.cells)).map((cell, index) => [cellKey(cell), index]),
  );
  const rank = ({ op, at }: Action): number => (op === 'remove' ? -1 : (order.get(cellKey(at)) ?? 0));
  const actions = before.changeTo(grid).sort((a, b) => rank(a) - rank(b));
  const cellsOf = (op: Action['op']): Cell[] => actions.filter((action) => action.op === op).map(({ at }) => at);
  const colors = new Set(actions.filter(({ op }) => op === 'place').map(({ block }) => block));
  need(actions.length);
  scene.grid = grid;
  const carried =
    goals.length === 1 && goals[0]!.op === 'stroke' && goals[0]!.stroke.verb === 'move' ? goals[0]!.stroke : undefined;
  scene.step = carried && shift(carried.to!, carried.start, -1);
  // A move's net change leaves out the cells that it refills.
  scene.subject = carried
    ? selection({ ...canvas, grid: before }, carried.start, carried.end).map((cell) => shift(cell, scene.step!))
    : cellsOf('place');
  scene.emptiedColor = actions.every(({ block }) => block === actions[0]!.block) ? actions[0]!.block : undefined;
  scene.subjectIsBuilt = false;
  scene.emptied = colors.size ? [] : cellsOf('remove');
  scene.carried = colors.size === 1 ? [...colors][0] : undefined;
  return actions;
}

/** Draws from one rule until it fits the scene. */
function fitted(scene: Scene, rule: Rule[1], tries: number): Clause {
  const { wanted, gaps, pointed, grid, subject } = scene;
  for (let left = tries; left > 0; left--) {
    try {
      scene.gaps = [...gaps];
      const clause = rule(scene);
      need(!scene.wanted.length);
      return clause;
    } catch (error) {
      if (error !== MISFIT) throw error;
      Object.assign(scene, { wanted, gaps, pointed, grid, subject });
    }
  }
  throw MISFIT;
}

const architect = (text: string, at?: Cell): DialogLine => ({ role: 'architect', text, at });
const builder = (text: string): DialogLine => ({ role: 'builder', text });

/** Makes dialogs with known results, on made worlds and on the real ones that it is given. */
export class DialogMaker {
  constructor(
    readonly random: Random,
    readonly realWorld: () => Grid | undefined = () => undefined,
    /** Off while the vocabulary is gathered. */
    readonly makesSlips = true,
  ) {}

  next(): Lesson {
    const { random } = this;
    const kind = random.next();
    const isSequel = kind < 0.12;
    const isTalk = !isSequel && kind < 0.175;
    const wanted = kind > 0.77 ? [random.weighted(GAPS)] : [];
    if (kind > 0.94) wanted.push(random.weighted(GAPS.slice(0, 4).filter(([, other]) => other !== wanted[0])));
    if (kind > 0.985 && !wanted.includes('color')) wanted.push('color');
    for (let rules = 0; ; rules++) {
      // Some gaps never occur together.
      if (rules % 25 === 24 && wanted.length > 1) wanted.shift();
      // A rule is drawn once and the world many times, so that rules which seldom fit keep their share.
      const isComplaint = wanted.length === 1 && random.chance(0.05);
      const choices = isSequel
        ? [...CORRECTION_RULES, RESTORE_RULE, ...SEQUEL_RULES]
        : wanted.includes('referent')
          ? [...RULES, REMOVE_SOME_RULE]
          : RULES;
      const rule = isComplaint ? COMPLAINT_RULE[1] : random.weighted(choices);
      const builds =
        isSequel || isComplaint
          ? random.weighted([
              [9, 1],
              [1, 2],
            ])
          : random.weighted([
              [wanted.length ? 150 : 76, 0],
              [19, 1],
              [5, 2],
            ]);
      for (let tries = wanted.length ? 3 : 24; tries > 0; tries--) {
        try {
          return isTalk
            ? this.#talk(random.chance(0.3) ? 1 : builds)
            : this.#instruction(rule, builds, wanted, isSequel || isComplaint);
        } catch (error) {
          if (error !== MISFIT) throw error;
        }
      }
    }
  }

  #typed(text: string): string {
    return this.makesSlips ? mistyped(this.random, text) : text;
  }

  /** A scene, and the dialog that led to it. */
  #history(builds: number): { scene: Scene; dialog: DialogLine[] } {
    const { random } = this;
    const kind = random.next();
    const world =
      kind < (builds ? 0.35 : 0.16) ? new Grid() : ((kind > 0.74 ? this.realWorld() : undefined) ?? madeWorld(random));
    const scene = new Scene(random, world);
    const dialog: DialogLine[] = [];
    const standing = random.chance(0.025) ? random.pick(COLORS) : undefined;
    if (standing)
      dialog.push(
        architect(random.say(standingOrder(standing))),
        ...(random.chance(0.6) ? [builder(random.say(ACKNOWLEDGEMENT))] : []),
      );
    for (let build = 0; build < builds; build++) {
      const clause = fitted(scene, random.weighted(OPENING_RULES), 4);
      dialog.push(architect(random.say(clause.text), scene.pointed));
      dialog.push({ role: 'builder', actions: perform(scene, clause, { original: scene.grid, last: scene.last }) });
      scene.last = dialog
        .at(-1)!
        .actions!.filter(({ op }) => op === 'place')
        .map(({ at }) => at);
      if (!build && builds > 1 && !world.cells().length) scene.first = scene.subject;
      scene.subjectIsBuilt = true;
      scene.pointed = undefined;
    }
    scene.carried = standing ?? scene.carried;
    if (standing) scene.favoursCarried = true;
    return { scene, dialog };
  }

  #talk(builds: number): Lesson {
    const { random } = this;
    const { scene, dialog } = this.#history(builds);
    if (random.chance(0.35)) {
      const { text, reading } = impossibleOrder(scene);
      dialog.push(architect(chatty(random, random.say(text), builds > 0), scene.pointed));
      return { turn: { blocks: scene.grid.blocks(), dialog }, goals: [], readings: [reading] };
    }
    const isChat = random.chance(0.82);
    if (random.chance(0.15)) dialog.push(architect(random.say(CHAT)), builder(random.say(ACKNOWLEDGEMENT)));
    const text = isChat
      ? random.say(random.chance(0.08) ? standingOrder(random.pick(COLORS)) : `${CHAT} [{.|!}]`)
      : chatty(random, random.say(UNBUILDABLE), builds > 0);
    dialog.push(architect(this.#typed(text)));
    return { turn: { blocks: scene.grid.blocks(), dialog }, goals: [], readings: [isChat ? 'chat' : 'unbuildable'] };
  }

  #instruction(rule: Rule[1], builds: number, wanted: Reading[], isSequel: boolean): Lesson {
    const { random } = this;
    const { scene, dialog } = this.#history(builds);
    const canvas = { original: scene.grid, last: scene.last };
    if (!isSequel) dialog.push(...this.#distraction(scene));
    scene.wanted = wanted;
    const clauses = [fitted(scene, rule, 4)];
    perform(scene, clauses[0]!, canvas);
    const count = wanted.length
      ? 1
      : random.weighted([
          [isSequel ? 250 : 64, 1],
          [27, 2],
          [9, 3],
        ]);
    for (let tries = 0; clauses.length < count && tries < 6; tries++) {
      try {
        const isParallel = !isSequel && random.chance(0.25);
        const clause = fitted(scene, isParallel ? rule : random.weighted(FOLLOWING_RULES), 3);
        perform(scene, clause, canvas);
        // A second step of the same kind often shares the first one's verb.
        const isGapped = isParallel && clauses.length === 1 && random.chance(0.6);
        clauses.push(isGapped ? { ...clause, text: random.say(clause.text).replace(SHARED_VERB, '') } : clause);
      } catch (error) {
        if (error !== MISFIT) throw error;
      }
    }
    need(canvas.original.key() !== scene.grid.key());

    const texts = clauses.map(({ text }) => random.say(text));
    const lines =
      texts.length > 1 && random.chance(0.25)
        ? texts
        : this.#broken(random.say(texts.join(` ${JOINERS} `)), !wanted.length && !isSequel);
    // Every line carries the cell that the architect looks at, whether or not the words mean it.
    const gaze =
      scene.pointed ??
      (random.chance(0.12) && !wanted.includes('location')
        ? (random.chance(0.5) && random.pick(canvas.original.cells())) ||
          ([random.int(-5, 5), 0, random.int(-5, 5)] as Cell)
        : undefined);
    dialog.push(
      ...lines.map((text, index) =>
        architect(this.#typed(isSequel || index ? text : chatty(random, text, builds > 0)), gaze),
      ),
    );
    const open = this.#answered(scene.gaps, dialog);
    return {
      turn: { blocks: canvas.original.blocks(), dialog },
      goals: clauses.flatMap(({ goals }) => goals),
      readings: open.length ? open.map(({ reading }) => reading) : ['clear'],
    };
  }

  /** Pending lines that the instruction supersedes: small talk, or an instruction whose question got no answer. */
  #distraction(scene: Scene): DialogLine[] {
    const { random } = this;
    const kind = random.next();
    if (kind < 0.06)
      return [
        architect(random.say(kind < 0.04 ? CHAT : UNBUILDABLE)),
        ...(random.chance(0.6) ? [builder(random.say(ACKNOWLEDGEMENT))] : []),
      ];
    if (kind > 0.09) return [];
    const dropped = new Scene(random, scene.grid);
    dropped.wanted = [random.weighted(GAPS.slice(0, 2))];
    const { text } = fitted(dropped, random.weighted(SHAPE_RULES.slice(0, 4)), 4);
    return [architect(random.say(text)), builder(random.say(QUESTIONS[dropped.gaps[0]!.reading]!))];
  }

  /** Now and then cuts an instruction in two, as people send it. */
  #broken(text: string, mayBreak: boolean): string[] {
    const cuts = [...text.matchAll(/ (?=on top|in the|next to|going|starting|to the|with|along|from|on the)|, /g)];
    const cut = mayBreak && this.random.chance(0.07) && this.random.pick(cuts);
    return cut ? [text.slice(0, cut.index), text.slice(cut.index + cut[0].length)] : [text];
  }

  /** Adds questions and answers for some of the gaps, and returns the others. */
  #answered(gaps: Gap[], dialog: DialogLine[]): Gap[] {
    const { random } = this;
    const open = random.shuffled(gaps);
    while (open.length && random.chance(0.52)) {
      const { reading, answer, question } = open.shift()!;
      const asked = random.say(
        random.chance(open.length ? 0.3 : 0.06)
          ? random.pick(Object.values(QUESTIONS))
          : question && random.chance(0.65)
            ? question
            : QUESTIONS[reading]!,
      );
      const style = random.next();
      if (style < 0.05)
        dialog.push(
          builder(random.say(`{${answer}|do you mean ${answer}|should i go with ${answer}}?`)),
          architect(random.say('{yes|yeah|yep|correct|yes please|sure|right|exactly}')),
        );
      else if (style < 0.08 && (reading === 'color' || reading === 'direction' || reading === 'referent'))
        dialog.push(builder(asked), architect(random.say(YOU_CHOOSE)));
      else if (style < 0.12) {
        dialog.push(
          builder(asked),
          architect(random.say('{hmm|what?|i dont know|um|huh|good question|not sure|yes|no|ok}')),
        );
        return [{ reading, answer }, ...open];
      } else {
        const both = open.length && random.chance(0.4) ? `[,] ${open.shift()!.answer}` : '';
        const isOffer = style > 0.94;
        if (style > 0.25)
          dialog.push(
            builder(
              isOffer
                ? random.say(
                    `{shall i|should i|do you want me to} {place|remove|put} {1|2|3|4} ${random.pick(COLORS)} blocks [{on top of|east of|north of|next to} the ${random.pick(COLORS)} {block|tower}] [in the middle]?`,
                  )
                : asked,
            ),
          );
        dialog.push(
          architect(
            this.#typed(
              random.say(
                `${isOffer ? '{no,|no|nope,}' : '[[{oh|um|ok|sorry,|hmm|uh|oops,}]]'} ${answer} ${both} [[{please|thanks|.|!}]]`,
              ),
            ),
          ),
        );
      }
    }
    return open;
  }
}

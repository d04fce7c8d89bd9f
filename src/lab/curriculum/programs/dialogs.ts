// Makes dialogs whose answer is a known program. One made world serves many, and grows as some are carried out.
import type { DialogLine, Turn } from '../../../../agent/dialog/turn.js';
import { type Input, inputOf } from '../../../../agent/ensemble/planner/rows.js';
import { viewOf } from '../../../../agent/ensemble/planner/view.js';
import type { Reading } from '../../../../agent/ensemble/reading.js';
import type { Lexicon } from '../../../../agent/lexicon/lexicon.js';
import type { Progress } from '../../../../agent/program/context.js';
import { type Step, VERBS } from '../../../../agent/program/language.js';
import { runProgram } from '../../../../agent/program/run.js';
import { type Group, type Scene, sceneOf } from '../../../../agent/program/scene.js';
import { type Cell, distance } from '../../../../agent/world/cell.js';
import { capitalised } from '../../../../agent/world/describe.js';
import { type Action, Grid } from '../../../../agent/world/grid.js';
import { boundsOf } from '../../../../agent/world/pieces.js';
import type { Random } from '../../../../agent/world/random.js';
import { MISFIT, need } from '../classic/scene.js';
import { chatty, mistyped } from '../classic/talk.js';
import type { Phrasebook, Rule } from './phrasebook.js';
import { Deed } from './redo.js';
import { Referrer } from './references.js';
import { madeBy, type Phrase, type Piece, Sentence } from './sentence.js';
import { isWhole, stepsOf } from './steps.js';
import { madeWorld, type World } from './worlds.js';

export interface ProgramLesson {
  /** Its `blocks` are left out; the scene has them. */
  turn: Turn;
  input: Input;
  /** Where the words leave something out, this is one way to complete them. Undefined where nothing is known. */
  steps?: Step[];
  readings: Reading[];
  rules: Rule[];
  /** What `steps` were found from. */
  program: Piece[];
}

interface Want {
  kind: string;
  rule: Rule;
  /** How many it has not fitted. */
  scenes: number;
}

/** The weight of each kind of lesson. Those that have no section of their own start from an order. */
const KINDS = {
  order: 52,
  steps: 13,
  followup: 17,
  redo: 7,
  vague: 6,
  referent: 7,
  absent: 3.5,
  amend: 6,
  chat: 3.5,
  request: 4,
  unbuildable: 1.2,
};
const ABSENT_IF_EMPTY = 40;
const sectionOf = (kind: string): string => (/^(?:steps|referent|absent|amend)$/.test(kind) ? 'order' : kind);

const LESSONS_PER_SCENE = 14;
const MAX_SCENES = 8;
const MAX_BUILDS = 4;
const MAX_HISTORY_BLOCKS = 1500;

export class ProgramDialogs {
  readonly #referrer: Referrer;
  #world!: World;
  #scene!: Scene;
  #history: DialogLine[] = [];
  #builds: { actions: Action[]; moved?: Cell }[] = [];
  #subject: Group | undefined;
  #deed: Deed | undefined;
  #left = 0;
  /** Rules that did not fit an earlier scene: those for this scene, and those for the next. */
  #due: Want[] = [];
  readonly #owed: Want[] = [];

  constructor(
    readonly random: Random,
    book: Phrasebook,
    readonly lexicon: Lexicon,
    readonly openShare = 0.78,
  ) {
    this.#referrer = new Referrer(book, lexicon);
  }

  next(): ProgramLesson {
    for (;;) {
      if (this.#left <= 0) this.#advance();
      const want = this.#due.pop() ?? this.#draw();
      const lesson = this.#attempt(want);
      this.#left -= lesson ? 1 : 0.1;
      if (lesson) return lesson;
      // A rule keeps its turn for some scenes more, so that those which seldom fit keep their share.
      if (want.scenes < MAX_SCENES) this.#owed.push({ ...want, scenes: want.scenes + 1 });
    }
  }

  /** The latest lesson as a caller would give it, with its blocks and all that its dialog built. */
  wholeTurn({ turn }: ProgramLesson): Turn {
    const { grid, isOpen, things, stands } = this.#world;
    const builds = [...this.#builds];
    return {
      ...(isOpen && { version: 2, zone: grid.zone.size, ground: grid.zone.ground, stands }),
      blocks: grid.blocks(),
      dialog: [
        ...(things.length ? [{ role: 'builder' as const, things }] : []),
        ...turn.dialog.map((line) => (line.actions ? { ...line, ...builds.pop() } : line)),
      ],
    };
  }

  /** A lesson that starts from this rule, or undefined if it fits none of so many scenes. */
  lessonFrom(section: string, rule: Rule, scenes: number): ProgramLesson | undefined {
    for (let left = scenes; left > 0; left--) {
      const lesson = this.#scene && this.#attempt({ kind: section, rule, scenes: 0 });
      if (lesson) return lesson;
      this.#advance();
    }
    return undefined;
  }

  #draw(): Want {
    const weights = { ...KINDS, ...(!this.#scene.groups.length && { absent: ABSENT_IF_EMPTY }) };
    const kind = this.random.weighted(Object.entries(weights).map(([name, weight]) => [weight, name] as const));
    const { rules } = this.#referrer.book.get(sectionOf(kind))!;
    return { kind, rule: this.random.weighted(rules.map((rule) => [rule.weight, rule] as const)), scenes: 0 };
  }

  #attempt({ kind, rule }: Want): ProgramLesson | undefined {
    const sentence = this.#sentence();
    if (!rule.conditions.every((condition) => sentence.holds(condition))) return undefined;
    if ((kind === 'followup' && !this.#builds.length) || (kind === 'redo' && !this.#deed)) return undefined;
    for (let tries = 0; tries < 2; tries++)
      try {
        return this.#lesson(kind, rule);
      } catch (error) {
        if (error !== MISFIT) throw error;
      }
    return undefined;
  }

  #sentence(): Sentence {
    return new Sentence(this.random, this.#referrer, this.#scene, this.#subject, this.#deed);
  }

  /** Carries an order out, or starts a new world. */
  #advance(): void {
    const { random } = this;
    this.#left = LESSONS_PER_SCENE;
    this.#due = [...this.#due, ...this.#owed.splice(0)].slice(-100);
    for (
      let tries = 0;
      this.#scene && this.#builds.length < MAX_BUILDS && tries < 8 && (tries > 0 || random.chance(0.62));
      tries++
    ) {
      try {
        const from = this.#builds.length && random.chance(0.15) ? 'followup' : random.chance(0.3) ? 'opening' : 'order';
        const { turn, input, steps, program } = this.#lesson(from, this.#ruleToCarryOut(from));
        need(input.tokens.every(({ number = 0 }) => number < 20));
        const result = need(runProgram(input, steps!));
        need(!result.problem && result.grid.changeCount > 0 && result.grid.changeCount < MAX_HISTORY_BLOCKS);
        this.#carryOut(turn, result, program);
        return;
      } catch (error) {
        if (error !== MISFIT) throw error;
      }
    }
    this.#world = madeWorld(random, random.chance(this.openShare));
    [this.#history, this.#builds, this.#subject, this.#deed] = [[], [], undefined, undefined];
    this.#scene = sceneOf({ ...this.#world, builds: [] });
  }

  /** Now and then it is one that a waiting correction needs, or those of rare programs would never fit. */
  #ruleToCarryOut(section: string): Rule {
    const waiting = this.random.chance(0.3) && this.random.pick(this.#due.filter(({ kind }) => kind === 'redo'));
    const symbols = waiting ? waiting.rule.conditions.map((condition) => condition.replace('had_', '')) : [];
    const rules = Array.from({ length: symbols.length ? 60 : 1 }, () => this.#sentence().pickRule(section));
    const fit = ({ program }: Rule): number => symbols.filter((symbol) => program.includes(symbol)).length;
    return rules.reduce((best, rule) => (fit(rule) > fit(best) ? rule : best));
  }

  #carryOut(turn: Turn, { grid, things, made, moved }: Progress, program: Piece[]): void {
    const before = this.#scene;
    const actions = before.grid.changeTo(grid);
    // Only the words of earlier turns are read from the dialog; the scene holds what they built.
    this.#history = [...turn.dialog.map(({ at, ...line }) => line), { role: 'builder', actions: actions.slice(0, 1) }];
    this.#builds = [{ actions, moved }, ...this.#builds];
    this.#world = { ...this.#world, grid: new Grid(grid.blocks(), grid.zone), things };
    this.#scene = sceneOf({ ...this.#world, builds: this.#builds.slice(0, 3) });
    const bounds = made.length ? boundsOf(made) : undefined;
    this.#subject =
      bounds && this.#scene.groups.find(({ min, max }) => !distance(min, bounds.min) && !distance(max, bounds.max));
    try {
      this.#deed = new Deed(program, before, this.#scene);
    } catch (error) {
      if (error !== MISFIT) throw error;
      this.#deed = undefined;
    }
  }

  /** Taking the deed back and doing it anew must come to what the changed instruction would have built at once. */
  #checkRedo({ input, steps }: Required<Omit<ProgramLesson, 'readings' | 'rules' | 'program'>>): void {
    const { before, formerly } = this.#deed!;
    need(input.tokens.every(({ number = 0 }) => number < 20));
    const lines = input.lines.map((group) => (group && formerly.get(group)) ?? group);
    const wanted = need(runProgram({ ...input, scene: before, lines }, steps.slice(1)));
    const result = need(runProgram(input, steps));
    need(!wanted.problem && wanted.grid.changeCount && result.grid.changeCount);
    need(!result.grid.changeTo(wanted.grid).length);
  }

  #lesson(kind: string, rule: Rule): ProgramLesson {
    const { random } = this;
    const sentence = this.#sentence();
    const lines: DialogLine[] = [];
    const say = (words: string, at?: Cell): void => {
      lines.push({ role: 'architect', text: random.chance(0.7) ? mistyped(random, words) : capitalised(words), at });
    };
    const ask = (text: string): void => void lines.push({ role: 'builder', text });
    if (kind === 'referent' || kind === 'absent') sentence.vague = kind;
    let phrase = sentence.draw(sectionOf(kind), rule);
    need(!sentence.vague);
    for (
      let more =
        kind === 'steps'
          ? random.weighted([
              [4, 1],
              [1, 2],
            ])
          : 0;
      more > 0;
      more--
    )
      phrase = this.#withStep(sentence, phrase);
    const words = phrase.words
      .replace(/\ba (?=[aeio8])/g, 'an ')
      .replace(/\s+/g, ' ')
      .replace(/, ?(?=[,.]|$)/g, '')
      .trim();
    const isTalk = kind === 'chat' || kind === 'request' || kind === 'unbuildable';
    const gaze = this.#scene.isOpen && random.chance(0.3) && !sentence.gaps.length ? this.#gaze() : undefined;
    say(kind === 'chat' ? words : chatty(random, words, this.#builds.length > 0), sentence.pointed ?? gaze);

    let [gap] = sentence.gaps;
    let program = isTalk ? [] : phrase.program;
    if (kind === 'redo') program = this.#deed!.changed(program, sentence.replaced);
    const isUnanswerable = gap?.answer === '';
    if (isUnanswerable) program = [];
    else if (gap && random.chance(0.5)) {
      ask(
        sentence
          .say(`question.${gap.aspect}`)
          .replaceAll('NOUN', gap.noun ?? 'one')
          .replace('ANSWER', gap.answer),
      );
      say(sentence.say('answer').replace('ANSWER', gap.answer), gap.pointed);
      gap = undefined;
    }
    if (kind === 'amend') {
      need(program[0] === 'make' && program.filter((piece) => VERBS.includes(piece as string)).length === 1);
      const offered = this.#lessonOf(lines, sentence, program, false, []);
      const result =
        random.chance(0.7) && offered.input.tokens.every(({ number = 0 }) => number < 20)
          ? runProgram(offered.input, offered.steps)
          : undefined;
      if (result?.words)
        ask(
          sentence
            .say('offer')
            .replace('PLAN', result.words)
            .replace('THING', result.words.replace(/^build /, '')),
        );
      const amendment = sentence.draw('amend');
      say(amendment.words, sentence.pointed);
      need(!/^(?:block|layer|merlons)$/.test(String(program[1])) || amendment.program[0] === 'of');
      program = [...program, ...amendment.program];
    }
    const lesson = this.#lessonOf(lines, sentence, program, /^(?:amend|redo)$/.test(kind), gap ? [gap.answer] : []);
    if (kind === 'redo') this.#checkRedo(lesson);
    need(isTalk || isUnanswerable || (lesson.steps.length && (this.#scene.isOpen || lesson.steps.every(isWhole))));
    const reading = (isTalk ? kind : (gap?.aspect ?? 'clear')) as Reading;
    return {
      ...lesson,
      steps: reading === 'absent' ? undefined : lesson.steps,
      readings: [reading],
      rules: sentence.rules,
      program,
    };
  }

  #withStep(sentence: Sentence, first: Phrase): Phrase {
    sentence.made = madeBy(first);
    const isSequel = sentence.made && this.random.chance(0.45);
    for (let tries = 0; ; tries++)
      try {
        const next = sentence.draw(isSequel ? 'sequel' : 'order');
        need(next.program.includes('made') || tries > 3 || this.random.chance(0.15));
        return {
          words: `${first.words} ${sentence.say('then')} ${next.words}`,
          program: [...first.program, ...next.program],
        };
      } catch (error) {
        if (error !== MISFIT || tries > 5) throw error;
      }
  }

  /** Players look at something while they type, whether or not they mean it. */
  #gaze(): Cell {
    const group = this.random.pick(this.#scene.groups);
    return group && this.random.chance(0.5)
      ? this.random.pick(group.cells)
      : [this.random.int(-12, 12), 0, this.random.int(-12, 12)];
  }

  #lessonOf(lines: DialogLine[], sentence: Sentence, program: Piece[], isAmended: boolean, unsaid: string[]) {
    const { isOpen } = this.#world;
    const turn: Turn = {
      ...(isOpen && { version: 2, zone: [1, 1, 1] }),
      blocks: [],
      dialog: [...this.#history, ...lines],
    };
    const view = viewOf(turn, this.lexicon, sentence.savedNames);
    // Words that happen to state another view do not mean their program.
    need(!view.turns && view.utterances.at(-1)?.segment === 'latest');
    const input = inputOf({ ...view, firstBuild: [] }, this.lexicon, { ...this.#scene, pointed: view.pointed });
    return { turn, input, steps: stepsOf(input, program, isAmended, unsaid) };
  }
}

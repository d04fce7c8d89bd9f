import type { DialogLine, Turn } from '../../agent/dialog/turn.js';
import { type Cell, cellKey } from '../../agent/world/cell.js';
import { CLASSIC_ZONE } from '../../agent/world/classic.js';
import { type Block, cellOf, Grid } from '../../agent/world/grid.js';
import { AIR } from '../../agent/world/material.js';
import { pack } from '../../agent/world/packing.js';
import type { Zone } from '../../agent/world/zone.js';
import { BuildHistory } from './build-history.js';
import { DialogHistory } from './dialog-history.js';
import { type Entry, type EntryOf, type Header, type Prompt, zoneOf } from './entries.js';

/** The architect on the page. No player can have this name. */
export const PAGE = '(page)';

export const shownName = (architect: string): string => (architect === PAGE ? 'You' : architect);

export type ChatLine = Omit<EntryOf<'chat'>, 'type'>;

/** What the agent is shown, besides the dialog. */
export interface Seen {
  blocks: Block[];
  /** The saved builds that the architect has named. */
  saved?: Record<string, Block[]>;
}

/** What a game remembers. It follows from the journal's entries alone, so a restart loses none of it. */
export class History {
  readonly origin: Cell;
  readonly zone: Zone;
  readonly isPlaced: boolean;
  readonly trusted: Set<string>;
  readonly dialog = new DialogHistory();
  readonly builds: BuildHistory;
  /** The world of the first build. */
  world: string | undefined;
  /** The name of the starting world. */
  start: string | undefined;
  /** By architect, oldest first: the agent's or the game's question that waits for their answer. */
  readonly questions = new Map<string, EntryOf<'decision'> | Prompt>();
  /** By architect: the reports that were made while they were away. */
  readonly unheard = new Map<string, EntryOf<'unheard'>[]>();
  /** Oldest first. */
  readonly chat: ChatLine[] = [];
  #hasChatEntries = false;
  /** Each architect's latest line, and the question that it came after. */
  readonly #latest = new Map<string, { line: EntryOf<'line'>; after?: EntryOf<'decision'> | Prompt }>();
  /** What the latest decision was made on. */
  #grid: Grid;
  readonly #saved = new Map<string, Block[]>();

  constructor(header: Header) {
    this.origin = header.origin;
    this.zone = zoneOf(header);
    this.isPlaced = !header.unplaced;
    this.trusted = new Set(header.trusted);
    this.builds = new BuildHistory(this.zone, this.dialog);
    this.#grid = new Grid([], this.zone);
  }

  /** `more` is lines that are not in the journal yet. */
  turnFor(architect: string, blocks: Block[], more: EntryOf<'line'>[] = []): Turn {
    const dialog = [...this.dialog.linesFor(architect), ...more.map(dialogLine)];
    const facing = dialog.findLast((line) => line.name === architect && line.facing)?.facing ?? 'north';
    if (this.zone === CLASSIC_ZONE) return { blocks, facing, dialog };
    const { size, ground } = this.zone;
    const stands = (more.at(-1) ?? this.#latest.get(architect)?.line)?.stands;
    return {
      version: 2,
      zone: size,
      ...(ground && { ground }),
      blocks: new Grid(blocks, this.zone).blocks(),
      facing,
      ...(stands && { stands }),
      dialog,
    };
  }

  /** How the next decision's entry holds what was seen. A large world is not written down again for each one. */
  store({ blocks, saved }: Seen): Pick<EntryOf<'decision'>, 'blocks' | 'changed' | 'saved'> {
    if (this.zone === CLASSIC_ZONE) return { blocks };
    const now = new Grid(blocks, this.zone);
    const cells = new Map(this.#grid.changeTo(now).map(({ at }) => [cellKey(at), at]));
    const isKnown = (name: string) => String(this.#saved.get(name)) === String(saved![name]);
    return {
      changed: [...cells.values()].map((at): Block => [...at, now.get(at) ?? AIR]),
      saved: saved && Object.fromEntries(Object.entries(saved).map(([name, own]) => [name, isKnown(name) || own])),
    };
  }

  /** The reverse of `store`, for a decision that is about to be applied. */
  restore({ blocks, changed = [], saved }: EntryOf<'decision'>): Seen {
    const whole = ([name, own]: [string, Block[] | true]) => [name, own === true ? (this.#saved.get(name) ?? []) : own];
    return {
      blocks: blocks ?? [...this.#grid.blocks(), ...changed],
      saved: saved && Object.fromEntries(Object.entries(saved).map(whole)),
    };
  }

  apply(entry: Entry): void {
    const { dialog, builds, questions } = this;
    switch (entry.type) {
      case 'line':
        this.#latest.set(entry.architect, { line: entry, after: questions.get(entry.architect) });
        questions.delete(entry.architect);
        dialog.add(entry.architect, dialogLine(entry));
        this.#showFromDialog('architect', shownName(entry.architect), entry.text);
        break;
      case 'decision':
        this.#decide(entry);
        break;
      case 'forget':
        questions.delete(entry.architect);
        dialog.forget(entry.architect);
        break;
      case 'begin':
        this.world ??= entry.world;
        questions.delete(entry.architect);
        builds.begin(entry);
        if (entry.purpose === 'undo' || entry.purpose === 'redo')
          this.#showFromDialog('architect', shownName(entry.architect), entry.purpose);
        break;
      case 'amend':
        if (builds.open) builds.open.changes = builds.open.changes.concat(entry.changes);
        break;
      case 'temporary':
        builds.open?.temporary.push(entry.change);
        break;
      case 'end':
        builds.end(entry);
        break;
      case 'start':
        this.start = entry.name;
        builds.start(entry);
        break;
      case 'prompt':
        this.#prompt(entry);
        break;
      case 'answered':
        questions.delete(entry.architect);
        break;
      case 'consent':
        builds.allow(entry.blocks);
        break;
      case 'chat':
        this.#hasChatEntries = true;
        this.chat.push({ role: entry.role, name: entry.name, text: entry.text });
        break;
      case 'unheard':
        this.unheard.set(entry.architect, [...(this.unheard.get(entry.architect) ?? []), entry]);
        break;
      case 'heard':
        this.unheard.delete(entry.architect);
        break;
      case 'trust':
        this.trusted[entry.isTrusted ? 'add' : 'delete'](entry.architect);
    }
  }

  #decide(entry: EntryOf<'decision'>): void {
    const { architect, decision, aspect, actions, text = '', blocks, changed = [], saved = {} } = entry;
    if (blocks && this.zone !== CLASSIC_ZONE) this.#grid = new Grid(blocks, this.zone);
    for (const block of changed) this.#grid.set(cellOf(block), block[3]);
    for (const [name, own] of Object.entries(saved)) if (own !== true) this.#saved.set(name, own);
    if (decision === 'build') {
      this.builds.decide(entry);
      return;
    }
    const line = entry.line ?? { role: 'builder', text, ...(aspect === 'confirm' && { proposal: actions }) };
    // After small talk, an earlier question is still open.
    const stillOpen = line.effect === 'aside' ? this.#latest.get(architect)?.after : undefined;
    const question = decision === 'ask' ? entry : stillOpen;
    this.dialog.add(architect, line, { isReply: !question });
    if (question) this.questions.set(architect, question);
    this.#showFromDialog('builder', 'Mason', text);
  }

  #prompt(entry: Prompt): void {
    const { architect, text, about } = entry;
    this.questions.delete(architect);
    this.questions.set(architect, entry);
    const decision = this.builds.decisionOf(architect);
    if (about.kind !== 'build' || about.plan.purpose !== 'turn' || about.plan.continues || !decision) {
      this.dialog.forget(architect);
      return;
    }
    // To the agent this is an offer, so that it can read "no, further left".
    const { things, gone, moved, words } = decision.line ?? {};
    const offer = { change: pack(decision.actions), things, gone, moved, words };
    this.dialog.add(architect, { role: 'builder', text, aspect: 'confirm', offer });
  }

  /** The first release wrote no chat entries, so its chat is what the agent read and said. */
  #showFromDialog(role: ChatLine['role'], name: string, text: string): void {
    if (!this.#hasChatEntries) this.chat.push({ role, name, text });
  }
}

function dialogLine({ architect, text, facing, at, proposal }: EntryOf<'line'>): DialogLine {
  return {
    role: 'architect',
    name: architect,
    text,
    ...(facing && { facing }),
    ...(at && { at }),
    ...(proposal && { proposal }),
  };
}

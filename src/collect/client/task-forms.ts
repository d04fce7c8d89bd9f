// The kinds of turn: a builder's, and an architect's in a multi-turn and in a single-turn game.

import { FACINGS } from '../../../agent/world/cell.js';
import { capitalised, describeActions } from '../../../agent/world/describe.js';
import { type Block, Grid } from '../../../agent/world/grid.js';
import { button, byId, element, showMessage } from '../../web/client/dom.js';
import { Camera } from '../../web/client/zone/camera.js';
import { ZoneView } from '../../web/client/zone/zone-view.js';
import type { Line, Move, View } from '../game.js';
import type { Task } from '../task.js';
import { confirmed } from './confirm.js';
import type { Draft } from './draft.js';
import { Editor } from './editor.js';
import { viewInWords } from './words.js';

interface Form {
  task: Task;
  draft: Draft;
  camera: Camera;
  submit(move: Partial<Move>): void;
}

const BUILDING_SECONDS = 60;

const viewOf = (camera: Camera): View => (camera.looksDown ? 'top' : camera.facing);
const look = (camera: Camera, view: View): void => (view === 'top' ? camera.lookDown() : camera.face(view));
const viewOfLine = ({ view, facing }: Line): View => view ?? facing ?? 'north';

export const droppedText = ({ unsent }: Draft): string | false =>
  unsent.text.trim() !== '' && `What you typed will be dropped: “${unsent.text.trim()}”`;

export const droppedBlocks = (blocks: Block[], { unsent }: Draft): string | false => {
  const start = new Grid(blocks);
  const change = start.changeTo(start.after(unsent.actions));
  return change.length > 0 && `What you built will be dropped: ${describeActions(change).toLowerCase()}`;
};

function showTexts(texts: Record<string, string>): void {
  for (const [id, text] of Object.entries(texts)) showMessage(id, text);
}

function viewButton(camera: Camera, view: View): HTMLButtonElement {
  const made = button(capitalised(viewInWords(view)), () => look(camera, view));
  camera.addEventListener('move', () => made.setAttribute('aria-pressed', String(viewOf(camera) === view)));
  return made;
}

function openEditor({ task, draft, camera }: Form): Editor {
  byId('building').hidden = false;
  const editor = new Editor(byId('editor'), byId('palette'), task.blocks, camera);
  editor.set(draft.unsent.actions);
  editor.addEventListener('change', () => draft.update({ actions: editor.actions }));
  return editor;
}

function instruct({ task: { blocks, target = [], dialog, view }, draft, camera, submit }: Form): void {
  const answering = dialog.at(-1)?.role === 'builder' && dialog.at(-1)?.text !== undefined;
  const differing = new Set(new Grid(blocks).changeTo(new Grid(target)).map(({ at }) => at.join())).size;
  const cells = `${differing} ${differing === 1 ? 'cell' : 'cells'}`;
  showTexts({
    heading: answering ? 'Answer the builder' : 'Write the next instruction',
    brief: answering
      ? `The builder cannot see the target. The instruction was written ${viewInWords(view)}. If you answer from ` +
        'another view, the builder is told both.'
      : 'A builder who cannot see the target will do what you write. Pick a view, and describe one step from that ' +
        'view. If the structure is already right, mark it complete.',
    'text-label': answering ? 'Your answer' : 'Your instruction',
    send: answering ? 'Send answer' : 'Send instruction',
    other: 'The structure is complete',
    differing: differing === 0 ? 'matches the target' : `differs in ${cells}`,
  });
  byId('comparing').hidden = false;
  new ZoneView(byId('target'), { label: 'The target', camera }).show({ blocks: target });
  new ZoneView(byId('current'), { label: 'Built so far', camera, controls: false }).show({ blocks });
  byId('views').append(...[...FACINGS, 'top' as const].map((choice) => viewButton(camera, choice)));
  byId('send').onclick = () => submit({ kind: 'instruct', text: draft.unsent.text, view: viewOf(camera) });
  byId('other').onclick = async () => {
    const reasons = [differing > 0 && `The structure still differs from the target in ${cells}.`, droppedText(draft)];
    if (await confirmed('End this game for everyone?', reasons, 'End the game')) submit({ kind: 'complete' });
  };
}

function buildAndDescribe(form: Form): void {
  const { task, draft, camera, submit } = form;
  showTexts({
    heading: 'Build something, then describe it',
    brief:
      'You have one minute to change this world as you like. Then write an instruction from which someone else could ' +
      'make the same change. They will start from the view that you end on.',
    'text-label': 'Your instruction',
    send: 'Send instruction',
    other: 'Start again',
  });
  const editor = openEditor(form);
  function showClock(): void {
    const { buildsUntil = Number.POSITIVE_INFINITY } = draft.unsent;
    const left = Math.ceil((buildsUntil - Date.now()) / 1000);
    editor.locked = left <= 0;
    const running = left > 0 ? `${left} s left to build` : 'Time is up. Now describe your change.';
    showMessage('clock', Number.isFinite(left) ? running : 'The minute starts with your first change.');
  }
  editor.addEventListener('change', () => {
    if (editor.actions.length > 0 && !draft.unsent.buildsUntil)
      draft.update({ buildsUntil: Date.now() + BUILDING_SECONDS * 1000 });
    showClock();
  });
  const clock = byId('clock');
  const timer = setInterval(() => (clock.isConnected ? showClock() : clearInterval(timer)), 250);
  showClock();
  byId('send').onclick = () =>
    submit({ kind: 'instruct', text: draft.unsent.text, view: viewOf(camera), actions: editor.actions });
  byId('other').onclick = async () => {
    if (!(await confirmed('Start again?', [droppedBlocks(task.blocks, draft)], 'Drop my build'))) return;
    draft.update({ buildsUntil: undefined });
    editor.set([]);
  };
}

function buildOrAsk(form: Form): void {
  const { task, draft, submit } = form;
  const answerView = viewOfLine(task.dialog.at(-1)!);
  const views = `${viewInWords(task.view)}${answerView === task.view ? '' : `, and the answer ${viewInWords(answerView)}`}`;
  showTexts({
    heading: 'Carry out the instruction',
    brief: `The instruction was written ${views}. Build what it says. If you would have to guess, ask instead.`,
    done: 'I have built it',
    'text-label': 'Or, if it is unclear, your question',
    other: 'It is unclear: send my question',
  });
  const editor = openEditor(form);
  // An empty move is refused with a reason, and drops nothing.
  byId('done').onclick = async () => {
    const reason = droppedBlocks(task.blocks, draft) && droppedText(draft);
    if (await confirmed('Send only your build?', [reason], 'Send my build'))
      submit({ kind: 'build', actions: editor.actions });
  };
  byId('other').onclick = async () => {
    const reason = droppedText(draft) && droppedBlocks(task.blocks, draft);
    if (await confirmed('Send only your question?', [reason], 'Send my question'))
      submit({ kind: 'ask', text: draft.unsent.text });
  };
}

/** An architect's line has a button that turns the picture to the view from which it was written. */
function bubble(line: Line, camera: Camera): HTMLElement {
  const isArchitect = line.role === 'architect';
  const view = viewOfLine(line);
  return element(
    'li',
    { className: `line ${line.role}` },
    element('b', {}, isArchitect ? 'Architect' : 'Builder'),
    element('span', {}, line.text ?? describeActions(line.actions ?? [])),
    isArchitect && button(`written ${viewInWords(view)}`, () => look(camera, view), 'chip view'),
  );
}

export function showTask(task: Task, draft: Draft, submit: Form['submit']): void {
  const camera = new Camera();
  const text = byId<HTMLTextAreaElement>('text');
  text.value = draft.unsent.text;
  text.oninput = () => draft.update({ text: text.value });
  showMessage('role', `You are the ${task.role}`);
  byId('lines').append(...task.dialog.map((line) => bubble(line, camera)));
  const show = task.role === 'builder' ? buildOrAsk : task.mode === 'multi' ? instruct : buildAndDescribe;
  show({ task, draft, camera, submit });
  look(camera, draft.unsent.view ?? task.view);
  camera.addEventListener('move', () => viewOf(camera) !== draft.unsent.view && draft.update({ view: viewOf(camera) }));
  // A builder starts at the instruction, and an architect at the end. The list has its height only once it is laid out.
  const lines = byId('lines');
  const observer = new ResizeObserver(() => {
    const first = task.role === 'builder' ? task.dialog.findLastIndex(({ actions }) => actions) + 1 : undefined;
    const start = first === undefined ? undefined : (lines.children[first] as HTMLElement);
    lines.scrollTop = start?.offsetTop ?? lines.scrollHeight;
    observer.disconnect();
  });
  observer.observe(lines);
}

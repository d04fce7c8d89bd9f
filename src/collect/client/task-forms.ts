// The four kinds of turn: an architect's and a builder's, in a multi-turn and in a single-turn game.

import { FACINGS } from '../../../agent/world/cell.js';
import { describeActions } from '../../../agent/world/describe.js';
import { Grid } from '../../../agent/world/grid.js';
import { Camera } from '../../web/client/camera.js';
import { bubble } from '../../web/client/chat.js';
import { button, byId, showMessage } from '../../web/client/dom.js';
import { solidPieces } from '../../web/client/pieces.js';
import { Stage } from '../../web/client/stage.js';
import type { Move } from '../game.js';
import type { Task } from '../task.js';
import { Editor } from './editor.js';

type Submit = (move: Partial<Move>) => void;

const BUILDING_SECONDS = 60;
const typed = (): string => byId<HTMLTextAreaElement>('text').value;

function word(texts: Record<string, string>): void {
  for (const [id, text] of Object.entries(texts)) showMessage(id, text);
}

function openEditor({ blocks, facing }: Task, camera = new Camera()): Editor {
  camera.face(facing);
  byId('building').hidden = false;
  return new Editor(byId('editor'), byId('palette'), blocks, camera);
}

function instruct(task: Task, submit: Submit): void {
  const { blocks, target = [], dialog } = task;
  const answering = dialog.at(-1)?.role === 'builder' && dialog.at(-1)?.text !== undefined;
  const differing = new Set(new Grid(blocks).changeTo(new Grid(target)).map(({ at }) => at.join())).size;
  word({
    heading: answering ? 'Answer the builder' : 'Write the next instruction',
    brief:
      'A builder who cannot see the target will do what you write. Pick a view, and describe one step from that view. ' +
      'If the structure is already right, mark it complete.',
    'text-label': answering ? 'Your answer' : 'Your instruction',
    send: answering ? 'Send answer' : 'Send instruction',
    other: 'The structure is complete',
    differing: differing === 0 ? 'matches the target' : `differs in ${differing} ${differing === 1 ? 'cell' : 'cells'}`,
  });
  byId('comparing').hidden = false;
  const camera = new Camera();
  new Stage(byId('target'), { label: 'The target', camera }).show(solidPieces(target));
  new Stage(byId('current'), { label: 'Built so far', camera, controls: false }).show(solidPieces(blocks));

  const view = () => (camera.looksDown ? 'top' : camera.facing);
  for (const name of [...FACINGS, 'top'] as const) {
    const label = name === 'top' ? 'From the top' : `Facing ${name}`;
    const choice = button(label, () => (name === 'top' ? camera.lookDown() : camera.face(name)));
    camera.addEventListener('move', () => choice.setAttribute('aria-pressed', String(view() === name)));
    byId('views').append(choice);
  }
  camera.face(task.facing);
  byId('send').onclick = () => submit({ kind: 'instruct', text: typed(), view: view() });
  byId('other').onclick = () => submit({ kind: 'complete' });
}

function buildAndDescribe(task: Task, submit: Submit): void {
  word({
    heading: 'Build something, then describe it',
    brief:
      'You have one minute to change this world as you like. Then write an instruction from which someone else could ' +
      'make the same change. They will start from the view that you end on.',
    'text-label': 'Your instruction',
    send: 'Send instruction',
    other: 'Start again',
  });
  const camera = new Camera();
  const editor = openEditor(task, camera);
  let timer: number | undefined;
  function rewind(): void {
    clearInterval(timer);
    timer = undefined;
    editor.locked = false;
    editor.clear();
    showMessage('clock', 'The minute starts with your first change.');
  }
  editor.addEventListener('change', () => {
    if (timer !== undefined || editor.actions.length === 0) return;
    const end = Date.now() + BUILDING_SECONDS * 1000;
    const tick = () => {
      const left = Math.ceil((end - Date.now()) / 1000);
      editor.locked = left <= 0;
      showMessage('clock', left > 0 ? `${left} s left to build` : 'Time is up. Now describe your change.');
    };
    timer = window.setInterval(tick, 250);
    tick();
  });
  rewind();
  byId('send').onclick = () =>
    submit({ kind: 'instruct', text: typed(), view: camera.facing, actions: editor.actions });
  byId('other').onclick = rewind;
}

function buildOrAsk(task: Task, submit: Submit): void {
  word({
    heading: 'Carry out the instruction',
    brief: `The architect was facing ${task.facing}. Build what they say. If you would have to guess, ask instead.`,
    done: 'I have built it',
    'text-label': 'Or, if it is unclear, your question',
    other: 'It is unclear: send my question',
  });
  const editor = openEditor(task);
  byId('done').onclick = () => submit({ kind: 'build', actions: editor.actions });
  byId('other').onclick = () => submit({ kind: 'ask', text: typed() });
}

export function showTask(task: Task, submit: Submit): void {
  word({ role: `You are the ${task.role}`, held: `This turn is yours for ${task.minutesLeft} min.` });
  byId('lines').append(
    ...task.dialog.map(({ role, text, actions = [] }) =>
      bubble({ role, name: role === 'architect' ? 'Architect' : 'Builder', text: text ?? describeActions(actions) }),
    ),
  );
  if (task.role === 'builder') buildOrAsk(task, submit);
  else if (task.mode === 'multi') instruct(task, submit);
  else buildAndDescribe(task, submit);
  byId('lines').scrollTop = byId('lines').scrollHeight;
}

// The page behind a task link: it takes a turn, shows it, and gives the completion code.

import { fromVersion1, toVersion1 } from '../../../agent/world/version-1.js';
import { byId, showMessage } from '../../web/client/dom.js';
import type { Task } from '../task.js';
import { showTask } from './task-forms.js';

async function post<Answer>(route: string, body: object): Promise<Answer> {
  const request = {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(toVersion1(body)),
  };
  const response = await fetch(`api/${route}`, request).catch(() => {
    throw new Error('The server did not answer. Your work is still here; try again in a moment.');
  });
  const answer = await response.json().catch(() => ({}));
  if (!response.ok) throw new Error(answer.error ?? 'The server refused that. Try again in a moment.');
  return fromVersion1(answer) as Answer;
}

function showPart(part: 'sign-in' | 'task' | 'finished'): void {
  for (const id of ['sign-in', 'task', 'finished']) byId(id).hidden = id !== part;
}

function finish(heading: string, words: string, code?: string): void {
  showPart('finished');
  showMessage('finished-heading', heading);
  showMessage('finished-words', words);
  showMessage('code', code);
  byId('finished-heading').focus();
}

function work(task: Task): void {
  const attempt = (step: Promise<void>) => step.catch((error: Error) => showMessage('fault', error.message));
  async function submit(move: object): Promise<void> {
    const { code } = await post<{ code: string }>('submit', { ticket: task.ticket, move });
    finish('Thank you', 'Your completion code is', code);
    // The page that embeds this one is the platform's, whose origin we are not told.
    if (parent !== window) parent.postMessage({ type: 'askmason-completed', code }, '*');
  }
  async function giveBack(): Promise<void> {
    await post('give-back', { ticket: task.ticket });
    finish('The turn is back in the pool', 'Someone else can take it now.');
  }
  showPart('task');
  showTask(task, (move) => void attempt(submit(move)));
  byId('give-back').onclick = () => attempt(giveBack());
}

const link = new URLSearchParams(location.search);
const mode = link.get('mode') ?? 'multi';
const role = link.get('role') || undefined;
// Mechanical Turk adds `workerId` to a link by itself.
const worker = link.get('workerId') || link.get('worker');
byId('again').onclick = () => location.reload();
byId<HTMLSelectElement>('mode').value = mode === 'single' ? mode : 'multi';
byId<HTMLSelectElement>('wanted-role').value = role ?? '';

try {
  if (!worker) showPart('sign-in');
  else {
    const { task } = await post<{ task?: Task }>('claim', { mode, worker, role });
    if (task) work(task);
    else finish('No turn is free for you now', 'The games are waiting for other people. Try again in a few minutes.');
  }
} catch (error) {
  showPart('sign-in');
  showMessage('sign-in-fault', (error as Error).message);
}

// The page behind a task link: it offers a turn, shows it, and gives the completion code.

import { fromVersion1, toVersion1 } from '../../../agent/world/version-1.js';
import { byId, showMessage } from '../../web/client/dom.js';
import type { Receipt, Standing, Task } from '../task.js';
import { confirmed } from './confirm.js';
import { Draft } from './draft.js';
import { droppedBlocks, droppedText, showTask } from './task-forms.js';
import { minutesAndSeconds, moveInWords } from './words.js';

const POLL_MS = 1500;

const link = new URLSearchParams(location.search);
const claim = {
  mode: link.get('mode') ?? 'multi',
  role: link.get('role') || undefined,
  // Mechanical Turk adds `workerId` to a link by itself.
  worker: link.get('workerId') || link.get('worker'),
};
/** The markup of a turn before it was filled in, so that one page can show several in a row. */
const blankTask = byId('task').cloneNode(true);
/** Counts what the page has shown, so that a wait ends when the page moves on. */
let shown = 0;
let countdown: number | undefined;

async function post<Answer>(route: string, body: object): Promise<Answer> {
  const request = {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(toVersion1(body)),
  };
  const response = await fetch(`api/${route}`, request).catch(() => undefined);
  const answer = await response?.json().catch(() => undefined);
  if (!response || response.status >= 500 || (response.ok && !answer))
    throw new Error('The server did not answer. Nothing here is lost; try again in a moment.');
  if (!response.ok) throw new Error(answer?.error ?? 'The server refused that. Try again in a moment.');
  return fromVersion1(answer) as Answer;
}

function showPart(part: 'sign-in' | 'task' | 'between'): void {
  shown++;
  clearInterval(countdown);
  for (const id of ['sign-in', 'task', 'between']) byId(id).hidden = id !== part;
}

/** The page that embeds this one is the platform's, whose origin we are not told. */
const tellPlatform = (code: string): void => parent.postMessage({ type: 'askmason-completed', code }, '*');

/** What a worker sees before and after a turn. It always has their latest code. */
function showBetween(heading: string, words: string, { last, mason }: Standing): void {
  showPart('between');
  const isHopeless = mason !== undefined && claim.role === 'builder';
  const noBuilders =
    'Mason takes every builder’s turn here, so none will come to this link. Ask for an architect’s link.';
  showMessage('between-heading', isHopeless ? 'There are no builders’ turns' : heading);
  showMessage('between-words', isHopeless ? noBuilders : words);
  showMessage('between-fault');
  showMessage('take', isHopeless ? null : last ? 'Take another turn' : 'Take a turn');
  byId('receipt').hidden = !last;
  if (last) {
    const time = new Date(last.madeAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
    showMessage('code-label', `Your completion code, for your move of ${time}`);
    showMessage('code', last.code);
    showMessage('kept', `What was kept: ${moveInWords(last.kept)}`);
    byId('tell').hidden = parent === window;
    byId('tell').onclick = () => tellPlatform(last.code);
  }
  byId('between-heading').focus();
  void followMason(mason);
}

/** Resolves to false if the page has moved on meanwhile. */
async function pause(): Promise<boolean> {
  const mine = shown;
  await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  return mine === shown;
}

async function followMason(mason: Standing['mason']): Promise<void> {
  const [mine, began] = [shown, Date.now()];
  let response = mason?.response;
  byId('mason').hidden = !response;
  byId('mason-progress').hidden = false;
  while (response === 'working') {
    showMessage('mason-words', `Mason is deciding what to build (${Math.round((Date.now() - began) / 1000)} s).`);
    if (!(await pause())) return;
    const standing = await post<Standing>('standing', claim).catch(() => undefined);
    if (mine !== shown) return;
    if (standing) response = standing.mason?.response;
  }
  byId('mason-progress').hidden = true;
  const failed = 'Mason could not take its turn, and will try again later. Your move is stored.';
  showMessage('mason-words', response === 'failed' ? failed : response && `Mason: ${moveInWords(response)}`);
}

async function takeTurn(): Promise<void> {
  const take = byId<HTMLButtonElement>('take');
  take.disabled = true;
  try {
    do {
      const standing = await post<Standing>('claim', claim);
      if (standing.task) return work(standing.task, standing.last);
      if (!standing.mason?.isBusy || claim.role === 'builder') {
        const words = 'The games are waiting for other people. Try again in a few minutes.';
        return showBetween('No turn is free for you now', words, standing);
      }
      showBetween('Waiting for Mason', 'Your turn will open here as soon as Mason has taken its own.', standing);
    } while (await pause());
  } catch (error) {
    showMessage('between-fault', (error as Error).message);
  } finally {
    take.disabled = false;
  }
}

function countDown(secondsLeft: number): void {
  const end = Date.now() + secondsLeft * 1000;
  const tick = () => {
    const left = Math.ceil((end - Date.now()) / 1000);
    const late = 'Your time is up. You can still send, unless someone else takes this turn first.';
    showMessage('held', left > 0 ? `This turn is yours for ${minutesAndSeconds(left)}` : late);
    byId('held').classList.toggle('fault', left <= 60);
    byId('extend').hidden = left > 0;
  };
  clearInterval(countdown);
  countdown = window.setInterval(tick, 1000);
  tick();
}

function work(task: Task, last?: Receipt): void {
  const { ticket } = task;
  const draft = new Draft(ticket);
  /** One request at a time, so that a double click sends once. */
  async function attempt(step: () => Promise<void>): Promise<void> {
    const controls = byId('responding');
    if (controls.ariaBusy === 'true') return;
    controls.ariaBusy = 'true';
    await step().catch((error: Error) => showMessage('fault', error.message));
    controls.ariaBusy = 'false';
  }
  async function submit(move: object): Promise<void> {
    const receipt = await post<Receipt>('submit', { ticket, move });
    draft.discard();
    const sentBefore = 'Your first move stands, and so does its code. The changes that you made since were not stored.';
    if (receipt.differs) showBetween('This turn had already been sent', sentBefore, { last: receipt });
    else showBetween('Thank you', '', { last: receipt });
    if (parent !== window) tellPlatform(receipt.code);
    const mine = shown;
    const standing = await post<Standing>('standing', claim).catch(() => undefined);
    if (mine === shown) void followMason(standing?.mason);
  }
  async function giveBack(): Promise<void> {
    const reasons = [droppedBlocks(task.blocks, draft), droppedText(draft)];
    if (!(await confirmed('Give this turn back?', reasons, 'Drop it and give the turn back'))) return;
    await post('give-back', { ticket });
    draft.discard();
    showBetween('You have given the turn back', 'Someone else can take it now.', await post('standing', claim));
  }
  async function extend(): Promise<void> {
    const held = (await post<Standing>('standing', claim)).task?.ticket === ticket;
    if (!held) throw new Error('This turn is no longer yours. Reload the page to take another.');
    countDown((await post<Standing>('claim', claim)).task?.secondsLeft ?? 0);
  }
  byId('task').replaceWith(blankTask.cloneNode(true));
  showPart('task');
  showTask(task, draft, (move) => void attempt(() => submit(move)));
  showMessage('last-code', last && `Your last completion code: ${last.code}`);
  countDown(task.secondsLeft);
  byId('responding').oninput = () => showMessage('fault');
  byId('give-back').onclick = () => attempt(giveBack);
  byId('extend').onclick = () => attempt(extend);
}

async function arrive(): Promise<Standing | undefined> {
  try {
    const standing = await post<Standing>('standing', claim);
    if (standing.task) work(standing.task, standing.last);
    else if (standing.last) showBetween('Welcome back', '', standing);
    else showBetween('Build together', byId('about').textContent, standing);
    return standing;
  } catch (error) {
    showPart('sign-in');
    showMessage('sign-in-fault', (error as Error).message);
    return undefined;
  }
}

byId('take').onclick = takeTurn;
byId<HTMLSelectElement>('mode').value = claim.mode === 'single' ? 'single' : 'multi';
byId<HTMLSelectElement>('wanted-role').value = claim.role ?? '';
byId<HTMLFormElement>('sign-in').onsubmit = async (event) => {
  event.preventDefault();
  const chosen = (id: string) => byId<HTMLInputElement>(id).value;
  const given = { mode: chosen('mode'), worker: chosen('worker'), role: chosen('wanted-role') };
  Object.assign(claim, given, { role: given.role || undefined });
  history.replaceState(null, '', `?${new URLSearchParams(given)}`);
  const standing = await arrive();
  // Someone who comes back may only want their code.
  if (standing && !standing.task && !standing.last) await takeTurn();
};
if (claim.worker) await arrive();
else showPart('sign-in');

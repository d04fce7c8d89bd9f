import { byId, element } from '../../web/client/dom.js';

/** Asks first if there is a reason to. `window.confirm` would not do, as browsers block it in another site's frame. */
export function confirmed(question: string, reasons: (string | false)[], yes: string): Promise<boolean> {
  const given = reasons.filter((reason) => reason !== false);
  if (given.length === 0) return Promise.resolve(true);
  const dialog = byId<HTMLDialogElement>('confirm');
  byId('confirm-question').textContent = question;
  byId('confirm-reasons').replaceChildren(...given.map((reason) => element('p', {}, reason)));
  byId('confirm-yes').textContent = yes;
  dialog.showModal();
  return new Promise((resolve) => {
    const answer = (isYes: boolean) => {
      dialog.close();
      resolve(isYes);
    };
    byId('confirm-yes').onclick = () => answer(true);
    byId('confirm-no').onclick = dialog.oncancel = () => answer(false);
  });
}

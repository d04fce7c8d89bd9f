import type { Control } from '../../../game/live-game.js';
import { button, byId, showMessage } from '../dom.js';

export interface SavedBuildActions {
  press(control: Control): void;
  upload(file: File): void;
}

/** The Save and Load buttons, and their dialogs. */
export class SavedBuilds {
  #names: string[] = [];

  constructor(maxBytes: number, { press, upload }: SavedBuildActions) {
    const [saving, loading] = [byId<HTMLDialogElement>('saving'), byId<HTMLDialogElement>('loading')];
    const name = byId<HTMLInputElement>('save-name');
    const file = byId<HTMLInputElement>('schematic');
    const limit = `${maxBytes / 1e6} MB`;
    byId('schematic-limit').textContent = limit;

    byId('save').onclick = () => saving.showModal();
    byId('save-cancel').onclick = () => saving.close();
    byId('save-form').onsubmit = () => press({ verb: 'save', name: name.value });

    byId('load').onclick = () => {
      const load = (saved: string) => () => {
        loading.close();
        press({ verb: 'load', name: saved });
      };
      byId('saved-list').replaceChildren(...this.#names.map((saved) => button(saved, load(saved), 'chip')));
      byId('saved-none').hidden = this.#names.length > 0;
      showMessage('schematic-fault');
      loading.showModal();
    };
    file.onchange = () => {
      const chosen = file.files?.[0];
      // Or choosing the same file again would do nothing.
      file.value = '';
      if (!chosen) return;
      if (chosen.size > maxBytes) return showMessage('schematic-fault', `${chosen.name} is larger than ${limit}.`);
      loading.close();
      upload(chosen);
    };
  }

  set names(names: string[]) {
    this.#names = names;
  }
}

type Child = Node | string | false | undefined;

/** Strings among the children become text nodes, so what people typed is never read as markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter((child) => child !== false && child !== undefined));
  return made;
}

/** For a button that `isOnce`, a double click counts as one. */
export function button(label: string, act: () => void, className = '', { isOnce = false } = {}): HTMLButtonElement {
  const onclick = ({ detail }: MouseEvent) => {
    if (!isOnce || detail <= 1) act();
  };
  return element('button', { type: 'button', className, onclick }, label);
}

export function byId<Found extends Element = HTMLElement>(id: string): Found {
  return document.querySelector<Found>(`#${id}`)!;
}

/** Shows a message in its element, and hides the element when there is none. */
export function showMessage(id: string, message?: string | null): void {
  const place = byId(id);
  if (place.textContent !== (message ?? '')) place.textContent = message ?? '';
  place.hidden = !message;
}

export const percent = (share: number): string => `${Math.round(share * 100)}%`;

import type { Option } from '../../kit/index.ts';

export function byName(things: readonly { name: string }[]): Option[] {
  return things.map(({ name }) => ({ value: name, label: name }));
}

export function byId(things: readonly { id: string; name: string }[]): Option[] {
  return things.map(({ id, name }) => ({ value: id, label: name }));
}

/** A command leaves out the text that was left blank. */
export function given(text: string): string | undefined {
  return text.trim() || undefined;
}

export function toggled<Item>(items: readonly Item[], item: Item, on: boolean): Item[] {
  return [...items.filter((other) => other !== item), ...(on ? [item] : [])];
}

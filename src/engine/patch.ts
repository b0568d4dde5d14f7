import type { Patches } from 'mutative';
import type { Game } from './game.ts';

export type Patch = Patches<true>;

type Container = Record<string | number, unknown>;

/**
 * Repeats stored changes without running any rule. It copies only what lies on the way to a change, so the new game
 * shares the rest with the old one, and its new values with the patch. It throws if the patch does not fit.
 */
export function applyPatch(game: Game, patch: Patch): Game {
  const copies = new Set<unknown>();
  const result = { ...game };
  for (const { op, path, value } of patch) {
    let parent = result as Container;
    let key: string | number = 'state';
    for (const next of path) {
      const child: unknown = Object.hasOwn(parent, key) ? parent[key] : undefined;
      if (typeof child !== 'object' || child === null || next === '__proto__') {
        throw new Error(`there is nothing to change at ${path.join('.')}`);
      }
      const copy = copies.has(child) ? child : Array.isArray(child) ? child.slice() : { ...child };
      copies.add(copy);
      parent[key] = copy;
      [parent, key] = [copy as Container, next];
    }
    if (Array.isArray(parent)) changeList(parent, op, key, value);
    else if (op === 'remove') delete parent[key];
    else parent[key] = value;
  }
  return result;
}

/** A draft that shortens a list records its new length. */
function changeList(list: unknown[], op: Patch[number]['op'], key: string | number, value: unknown): void {
  const index = Number(key === 'length' ? value : key);
  if (!(Number.isInteger(index) && index >= 0 && index <= list.length)) throw new Error(`a list has no place ${index}`);
  if (key === 'length') list.length = index;
  else if (op === 'add') list.splice(index, 0, value);
  else if (op === 'remove') list.splice(index, 1);
  else list[index] = value;
}

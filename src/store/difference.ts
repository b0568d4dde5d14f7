import type { Patch } from '../engine/patch.ts';

type Path = (string | number)[];
type Fields = Record<string, unknown>;

/** The patch that turns one value of plain JSON into another, down to the order of its keys. */
export function difference(before: unknown, after: unknown, path: Path = []): Patch {
  if (before === after) return [];
  const whole: Patch = [{ op: 'replace', path, value: after }];
  const parts = partByPart(before, after, path);
  if (!parts) return whole;
  return parts.length > 1 && JSON.stringify(parts).length > JSON.stringify(whole).length ? whole : parts;
}

function partByPart(before: unknown, after: unknown, path: Path): Patch | null {
  if (Array.isArray(before) && Array.isArray(after)) return ofLists(before, after, path);
  return isObject(before) && isObject(after) ? ofObjects(before, after, path) : null;
}

function ofObjects(before: Fields, after: Fields, path: Path): Patch | null {
  // A patch may not name this key, so an object that has it is replaced whole.
  if (Object.hasOwn(before, '__proto__') || Object.hasOwn(after, '__proto__')) return null;
  const keys = Object.keys(after);
  const patch: Patch = [];
  let kept = 0;
  for (const key of Object.keys(before)) {
    if (!Object.hasOwn(after, key)) patch.push({ op: 'remove', path: [...path, key] });
    // A patch can add a key only at the end.
    else if (key !== keys[kept++]) return null;
    else if (before[key] !== after[key]) append(patch, difference(before[key], after[key], [...path, key]));
  }
  for (const key of keys.slice(kept)) patch.push({ op: 'add', path: [...path, key], value: after[key] });
  return patch;
}

/** Items come or go just before the tail that the lists share, so that losing an early item does not move the rest. */
function ofLists(before: unknown[], after: unknown[], path: Path): Patch {
  const tail = before.length === after.length ? 0 : sharedTail(before, after);
  const paired = Math.min(before.length, after.length) - tail;
  const patch: Patch = [];
  for (let index = 0; index < paired; index++) append(patch, difference(before[index], after[index], [...path, index]));
  for (let index = before.length - tail - 1; index >= paired; index--) {
    patch.push({ op: 'remove', path: [...path, index] });
  }
  for (let index = paired; index < after.length - tail; index++) {
    patch.push({ op: 'add', path: [...path, index], value: after[index] });
  }
  return patch;
}

function sharedTail(one: unknown[], other: unknown[]): number {
  const most = Math.min(one.length, other.length);
  let length = 0;
  while (length < most && JSON.stringify(one.at(-1 - length)) === JSON.stringify(other.at(-1 - length))) length++;
  return length;
}

/** Spreading would overflow the stack on a long patch. */
function append(patch: Patch, more: Patch): void {
  for (const operation of more) patch.push(operation);
}

function isObject(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

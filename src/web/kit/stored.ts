import { dequal } from 'dequal';
import useLocalStorageState from 'use-local-storage-state';
import { toast } from './toast.tsx';

export type Stored<Value> = [
  value: Value,
  set: (next: Value | ((current: Value) => Value)) => void,
  /** Back to the initial value. */
  forget: () => void,
];

/**
 * Like `useState`, but kept in this browser as JSON, so it survives a reload and follows other tabs. Whatever an older
 * release stored comes back as it was: change the name when the shape changes.
 */
export function useStored<Value>(name: string, initial: Value): Stored<Value> {
  const [value, set, { removeItem }] = useLocalStorageState<Value>(`muster:${name}`, { defaultValue: initial });
  return [value, set, removeItem];
}

export interface Unsaved<Value> {
  value: Value;
  set(next: Value | ((current: Value) => Value)): void;
  /** The work has been saved or sent, so it may go with no word. */
  forget(): void;
  /** Throws the work away, or puts `next` in its place, and offers to undo that. `message` says what went. */
  discard(message: string, next?: Value): void;
}

/**
 * Work that the server does not have yet. It is kept in this browser, so leaving the screen or reloading loses nothing,
 * and the only way to throw it away comes with an undo.
 */
export function useUnsaved<Value>(name: string, initial: Value): Unsaved<Value> {
  const [value, set, forget] = useStored(name, initial);
  function discard(message: string, next?: Value): void {
    if (next === undefined) forget();
    else set(next);
    if (!dequal(value, initial) && !dequal(value, next)) offerUndo(message, () => set(value));
  }
  return { value, set, forget, discard };
}

/** For work that is kept some other way, such as one item of a stored list. */
export function offerUndo(message: string, undo: () => void): void {
  toast(message, 'info', undo);
}

import useLocalStorageState from 'use-local-storage-state';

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

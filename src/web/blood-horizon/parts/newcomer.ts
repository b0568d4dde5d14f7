import { attempt, Refusal } from '../../../engine/refusal.ts';
import { readGivenName } from '../../../rulesets/blood-horizon/client.ts';

/** A name as it will be kept, or why it cannot be one. */
export function readName(typed: string, requireFree?: (name: string) => void): { name: string; error: string | null } {
  const name = attempt(() => {
    const read = readGivenName(typed);
    requireFree?.(read);
    return read;
  });
  return name instanceof Refusal ? { name: typed, error: name.message } : { name, error: null };
}

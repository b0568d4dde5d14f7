import { attempt, Refusal } from '../../../engine/refusal.ts';
import { counted } from '../../../language/text.ts';
import { describeEffects, type Pack, readGivenName, type Trait } from '../../../rulesets/blood-horizon/client.ts';
import type { Option } from '../../kit/index.ts';
import { terrainIcon } from './icons.ts';

export function traitOptions(pack: Pack, kind: Trait['kind']): Option[] {
  return Object.entries(pack.traits)
    .filter(([, trait]) => trait.kind === kind)
    .map(([name, { effects }]) => ({ value: name, label: name, description: describeEffects(pack, effects) }));
}

export function homeOptions(pack: Pack): Option[] {
  return Object.entries(pack.terrains)
    .filter(([, { home }]) => home)
    .map(([name, { effects, slots }]) => {
      const description = `${describeEffects(pack, effects)} ${counted(slots, 'building slot')}.`;
      return { value: name, label: name, icon: terrainIcon(name), description };
    });
}

/** A name as it will be kept, or why it cannot be one. */
export function readName(typed: string, requireFree?: (name: string) => void): { name: string; error: string | null } {
  const name = attempt(() => {
    const read = readGivenName(typed);
    requireFree?.(read);
    return read;
  });
  return name instanceof Refusal ? { name: typed, error: name.message } : { name, error: null };
}

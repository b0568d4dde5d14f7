import type { Choice } from '../../../commands/fields.ts';
import { counted } from '../../../language/text.ts';
import type { Pack, Trait } from '../content/schema.ts';
import { describeEffects } from './effects.ts';

/** In the order in which a warlord holds them. */
export const TRAIT_KINDS: Trait['kind'][] = ['faction', 'warlord'];

export function traitOptions(pack: Pack, kind: Trait['kind']): Choice[] {
  return Object.entries(pack.traits)
    .filter(([, trait]) => trait.kind === kind)
    .map(([name, { effects }]) => ({ value: name, label: name, description: describeEffects(pack, effects) }));
}

export function homeOptions(pack: Pack): Choice[] {
  return Object.entries(pack.terrains)
    .filter(([, { home }]) => home)
    .map(([name, { effects, slots }]) => {
      const description = `${describeEffects(pack, effects)} ${counted(slots, 'building slot')}.`;
      return { value: name, label: name, description };
    });
}

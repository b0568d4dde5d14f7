import type { Fault, PackFormat } from '../../../engine/house-rules.ts';
import { isSameName } from '../lookup.ts';
import { type Pack, packSchema, standardPack } from './pack.ts';

export const PACK_FORMAT: PackFormat<Pack> = { rules: 'annulus', schema: packSchema, standard: standardPack, faultsIn };

function faultsIn({ unlocked, implausible }: Pack): Fault[] {
  const message = (name: string): string =>
    `${name} is not unlocked. Add it to "unlocked" too, or take it off this list.`;
  return implausible.flatMap((name, index) =>
    unlocked.some((other) => isSameName(name, other))
      ? []
      : [{ path: ['implausible', index + 1], message: message(name) }],
  );
}

import type { Choice } from '../../../commands/fields.ts';
import type { Province, Warlord } from '../state.ts';
import { provinceTitle } from './provinces.ts';

export function warlordOptions(warlords: Warlord[]): Choice[] {
  return warlords.map(({ seat, name }) => ({ value: seat, label: name }));
}

export function provinceOptions(provinces: Province[]): Choice[] {
  return provinces.map((province) => ({ value: province.id, label: provinceTitle(province) }));
}

/** Every province of these warlords, with its owner's name. */
export function holdingOptions(warlords: Warlord[]): Choice[] {
  return warlords.flatMap(({ name, provinces }) =>
    provinceOptions(provinces).map(({ value, label }) => ({ value, label: `${label} (${name})` })),
  );
}

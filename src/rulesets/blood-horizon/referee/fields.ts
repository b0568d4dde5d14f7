import { z } from 'zod';
import { type FormContext, fieldsFor } from '../../../commands/fields.ts';
import { amountsSchema, countSchema, nameSchema } from '../content/values.ts';
import { provinceIdSchema, seatIdSchema } from '../order.ts';
import { holdingOptions, warlordOptions } from '../realm/options.ts';
import { findHolding } from '../realm/provinces.ts';
import type { View } from '../seats/view.ts';
import type { Province, Warlord } from '../state.ts';

type Table = 'resources' | 'terrains' | 'buildings' | 'units' | 'tracks' | 'events' | 'grounds' | 'weather';

/** What a field of a referee's form may depend on. */
export type At = FormContext<View>;

export const field = fieldsFor<View>();

export function namesIn(table: Table): (at: At) => string[] {
  return ({ view }) => Object.keys(view.world.pack[table]);
}

export function chosenWarlord({ view, values }: At): Warlord | undefined {
  return view.world.warlords.find(({ seat }) => seat === values.seat);
}

export function chosenProvince({ view, values }: At): Province | undefined {
  return findHolding(view.world, String(values.province))?.province;
}

export const seat = field(seatIdSchema, {
  label: 'Warlord',
  leads: true,
  options: ({ view }) => warlordOptions(view.world.warlords),
});

export const vacantSeat = field(seatIdSchema, { label: 'Seat', options: ({ view }) => view.world.openSeats });
export const newSeat = field(vacantSeat, { none: 'A new seat' }).optional();

export const anyProvince = field(provinceIdSchema, { options: ({ view }) => holdingOptions(view.world.warlords) });
export const province = field(anyProvince, { leads: true });
export const terrain = field(nameSchema, { label: 'Land', options: namesIn('terrains') });
export const resources = field(amountsSchema, { options: namesIn('resources') });
export const units = field(amountsSchema, { options: namesIn('units') });
export const text = z.string().trim().min(1).max(10_000);

/** It starts so many turns after the present one. */
export function turnField(label: string, ahead: number): z.ZodInt {
  return field(countSchema.positive(), { label, initial: ({ view }) => Math.max(1, view.world.turn + ahead) });
}

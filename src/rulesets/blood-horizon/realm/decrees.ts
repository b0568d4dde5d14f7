import { refuse } from '../../../engine/refusal.ts';
import { checkGivenName } from '../basics/given-names.ts';
import { announce } from '../basics/news.ts';
import type { Done } from '../basics/order-sheet.ts';
import { markUsed, requireAllowance } from '../basics/warlords.ts';
import type { EffectOf, Pack } from '../content/schema.ts';
import type { OrderOf } from '../order.ts';
import type { Warlord, World } from '../state.ts';
import { whatGives } from './conversions.ts';
import { allows } from './effects.ts';
import { pay } from './ledger.ts';
import { ownProvince, placeFor, requireActive } from './provinces.ts';
import { requireFreeProvinceName } from './setup.ts';

/** Whether there is room is judged as the turn opens, when all the switches are known. */
export function orderSwitch(world: World, warlord: Warlord, order: OrderOf<'activate' | 'deactivate'>): Done {
  const province = ownProvince(warlord, order.province);
  const active = order.type === 'activate';
  const state = active ? 'active' : 'passive';
  warlord.switches = warlord.switches.filter((change) => change.province !== province.id);
  if (province.active === active) return { result: `It is ${state} already, and stays so.` };
  warlord.switches.push({ province: province.id, active });
  return { result: `It becomes ${state} as turn ${world.turn + 1} opens${active ? ', if your hand has room' : ''}.` };
}

export function nameProvince(world: World, warlord: Warlord, order: OrderOf<'name'>): Done {
  const province = ownProvince(warlord, order.province);
  checkGivenName(order.name);
  requireFreeProvinceName(world, order.name, province.id);
  if (province.name !== order.name)
    announce(world, 'province named', { who: warlord.seat, id: province.id, name: order.name });
  province.name = order.name;
  return { result: 'Named.' };
}

export function drain(world: World, warlord: Warlord, order: OrderOf<'drain'>): Done {
  const { drainFrom, drainInto, drainCost } = world.pack.settings;
  requireAllowed(world.pack, warlord, 'drain');
  const province = placeFor(warlord, order.place, (place) => {
    if (place.terrain !== drainFrom) refuse(`${place.id} is not ${drainFrom}.`);
    requireActive(place);
  });
  pay(world.pack, warlord, drainCost, `Drain ${province.id}`);
  province.terrain = drainInto;
  announce(world, 'province drained', { who: warlord.seat, place: province.id, terrain: drainInto });
  return { result: `It becomes ${drainInto}.`, place: province.id };
}

export function foundKingdom(world: World, warlord: Warlord, { name }: OrderOf<'found kingdom'>): Done {
  requireAllowed(world.pack, warlord, 'kingdom');
  if (warlord.kingdom !== null) refuse(`You already rule ${warlord.kingdom}.`);
  checkGivenName(name);
  warlord.kingdom = name;
  announce(world, 'kingdom founded', { who: warlord.seat, name });
  return { result: `You are now ${warlordTitle(warlord)}.` };
}

export function warlordTitle({ name, kingdom }: Warlord): string {
  return kingdom === null ? name : `${name}, Ruler of ${kingdom}`;
}

export function requireAllowed(pack: Pack, warlord: Warlord, action: EffectOf<'allows'>['action']): void {
  if (allows(pack, warlord, action)) return;
  refuse(`It needs ${whatGives(pack, (effect) => effect.type === 'allows' && effect.action === action)}.`);
}

export const MAX_PROCLAMATION_LENGTH = 600;
const PROCLAMATIONS_PER_TURN = 2;

export function makeProclamation(world: World, warlord: Warlord, { text }: OrderOf<'proclaim'>): Done {
  if (text.length > MAX_PROCLAMATION_LENGTH) {
    refuse(`A proclamation may have ${MAX_PROCLAMATION_LENGTH} characters, and this one has ${text.length}.`);
  }
  requireAllowance(warlord, 'proclamations', PROCLAMATIONS_PER_TURN);
  markUsed(warlord, 'proclamations');
  announce(world, 'proclamation', { who: warlord.seat, words: text });
  return { result: 'Everyone reads it in the gazette.' };
}

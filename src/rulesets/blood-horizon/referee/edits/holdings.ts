import { REFEREE_ONLY } from '../../../../engine/notice.ts';
import { refuse } from '../../../../engine/refusal.ts';
import { MAX_AMOUNT } from '../../../../language/amounts.ts';
import { covers, minus, worth, writeResources, writeUnits } from '../../basics/amounts.ts';
import { warlordAt } from '../../basics/warlords.ts';
import { writeBundle } from '../../basics/write-order.ts';
import { resourceType, trackNamed, unitType } from '../../content/lookup.ts';
import type { Pack } from '../../content/schema.ts';
import type { Amounts } from '../../content/values.ts';
import type { Bundle } from '../../order.ts';
import { countUnits, inPlay, newUnit, removeUnits } from '../../realm/army.ts';
import { pay, receive } from '../../realm/ledger.ts';
import { addPoints } from '../../realm/progress.ts';
import type { Warlord, World } from '../../state.ts';
import type { Edit, EditOf } from '../edit.ts';
import { removeProvince, transferProvince } from './provinces.ts';
import { inBooks, inPrivate, inPublic, ledgerLabel, type Ruling } from './ruling.ts';

/** Each unit is a record in the state, so one slip of the keyboard must not make a million of them. */
const MAX_UNITS = 1000;

export function give(world: World, edit: EditOf<'give'>): Ruling {
  const warlord = warlordAt(world, edit.seat);
  const { resources, units, provinces } = checkGoods(world.pack, edit.goods);
  receive(warlord, resources, ledgerLabel(warlord, edit));
  addUnits(world.pack, warlord, units);
  for (const id of provinces) transferProvince(world, id, warlord);
  return aboutGoods(world, warlord, edit.goods, `The referee gives ${warlord.name} ${writeBundle(world, edit.goods)}.`);
}

export function take(world: World, edit: EditOf<'take'>): Ruling {
  const warlord = warlordAt(world, edit.seat);
  const { pack } = world;
  const { resources, units, provinces } = checkGoods(pack, edit.goods);
  const army = countUnits(inPlay(warlord));
  if (!covers(warlord.stock, resources)) refuse(`${warlord.name} has only ${writeResources(pack, warlord.stock)}.`);
  if (!covers(army, units)) refuse(`${warlord.name} has only ${writeUnits(pack, army)} in play.`);
  pay(pack, warlord, resources, ledgerLabel(warlord, edit));
  takeUnits(warlord, units);
  for (const id of provinces) removeProvince(world, id, warlord);
  return aboutGoods(
    world,
    warlord,
    edit.goods,
    `The referee takes ${writeBundle(world, edit.goods)} from ${warlord.name}.`,
  );
}

export function setStock(world: World, edit: EditOf<'set stock'>): Ruling {
  return changeStock(world, warlordAt(world, edit.seat), edit.stock, edit);
}

export function setResource(world: World, edit: EditOf<'set resource'>): Ruling {
  const warlord = warlordAt(world, edit.seat);
  return changeStock(world, warlord, { ...warlord.stock, [edit.resource]: edit.amount }, edit);
}

export function setUnits(world: World, { seat, units }: EditOf<'set units'>): Ruling {
  const { pack } = world;
  const warlord = warlordAt(world, seat);
  const before = countUnits(inPlay(warlord));
  takeUnits(warlord, minus(before, units));
  addUnits(pack, warlord, minus(units, before));
  const change = `${writeUnits(pack, units)}, from ${writeUnits(pack, before)}`;
  return inBooks(world, warlord, `The referee sets ${warlord.name}'s units to ${change}.`);
}

export function changePoints(world: World, edit: EditOf<'set points' | 'add points'>): Ruling {
  const { track } = edit;
  const { secret } = trackNamed(world.pack, track);
  const warlord = warlordAt(world, edit.seat);
  const before = warlord.points[track] ?? 0;
  const after = edit.type === 'set points' ? edit.points : before + edit.points;
  if (after < 0) refuse(`${warlord.name} has only ${before} ${track}.`);
  if (after > MAX_AMOUNT) refuse(`A track holds at most ${MAX_AMOUNT} points.`);
  addPoints(world, warlord, track, after - before, ledgerLabel(warlord, edit));
  const text = `The referee sets ${warlord.name}'s ${track} to ${after}, from ${before}.`;
  return secret ? { text, audience: REFEREE_ONLY } : inPrivate(warlord, text);
}

export function addUnits(pack: Pack, warlord: Warlord, units: Amounts, arrives: number | null = null): void {
  if (warlord.units.length + worth(units) > MAX_UNITS) refuse(`A warlord may be given at most ${MAX_UNITS} units.`);
  for (const [type, count] of Object.entries(units)) {
    unitType(pack, type);
    for (let made = 0; made < count; made += 1) warlord.units.push(newUnit(type, arrives));
  }
}

export function checkGoods(pack: Pack, goods: Bundle): Bundle {
  const { resources, units, provinces } = goods;
  if (worth(resources) + worth(units) + provinces.length === 0) refuse('Name a resource, a unit or a province.');
  for (const resource of Object.keys(resources)) resourceType(pack, resource);
  return goods;
}

/** The difference goes through the ledger, so the next report still adds up. */
function changeStock(world: World, warlord: Warlord, stock: Amounts, edit: Edit): Ruling {
  const { pack } = world;
  for (const resource of Object.keys(stock)) resourceType(pack, resource);
  const before = { ...warlord.stock };
  pay(pack, warlord, minus(before, stock), ledgerLabel(warlord, edit));
  receive(warlord, minus(stock, before), ledgerLabel(warlord, edit));
  const change = `${writeResources(pack, stock)}, from ${writeResources(pack, before)}`;
  return inBooks(world, warlord, `The referee sets ${warlord.name}'s stock to ${change}.`);
}

/** The newest go first, and refund nothing. */
function takeUnits(warlord: Warlord, units: Amounts): void {
  const newestFirst = inPlay(warlord).reverse();
  const taken = Object.entries(units).flatMap(([type, count]) =>
    newestFirst.filter((unit) => unit.type === type).slice(0, count),
  );
  removeUnits(warlord, taken);
}

/** Land alone is public business. */
function aboutGoods(world: World, warlord: Warlord, { resources, units }: Bundle, text: string): Ruling {
  return worth(resources) + worth(units) === 0 ? inPublic(text) : inBooks(world, warlord, text);
}

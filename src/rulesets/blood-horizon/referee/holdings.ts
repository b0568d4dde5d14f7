import { z } from 'zod';
import type { Choice } from '../../../commands/fields.ts';
import type { LogEntry } from '../../../commands/play.ts';
import type { Remarks } from '../../../commands/remarks.ts';
import { REFEREE_ONLY } from '../../../engine/notice.ts';
import type { SeatId } from '../../../engine/people.ts';
import { refuse } from '../../../engine/refusal.ts';
import { MAX_AMOUNT } from '../../../language/amounts.ts';
import { covers, minus, worth, writeResources, writeUnits } from '../basics/amounts.ts';
import { warlordAt } from '../basics/warlords.ts';
import { writeBundle } from '../basics/write-order.ts';
import { resourceType, trackNamed, unitType } from '../content/lookup.ts';
import type { Pack } from '../content/schema.ts';
import { type Amounts, countSchema, nameSchema } from '../content/values.ts';
import { type Bundle, bundleSchema, type ProvinceId } from '../order.ts';
import { countUnits, inPlay, newUnit, removeUnits } from '../realm/army.ts';
import { pay, receive } from '../realm/ledger.ts';
import { holdingOptions } from '../realm/options.ts';
import { addPoints } from '../realm/progress.ts';
import { holding } from '../realm/provinces.ts';
import type { Warlord, World } from '../state.ts';
import { editsIn, inBooks, inPrivate, inPublic, ledgerLabel, seated } from './edit.ts';
import { type At, chosenWarlord, field, namesIn, resources, seat, units } from './fields.ts';
import { removeProvince, transferProvince } from './provinces.ts';
import { REFEREE_SLOTS } from './slots.ts';

const edit = editsIn('Stocks and armies', REFEREE_SLOTS);

/** Each unit is a record in the state, so one slip of the keyboard must not make a million of them. */
const MAX_UNITS = 1000;

const track = field(nameSchema, { leads: true, options: namesIn('tracks') });

export const HOLDING_EDITS = [
  edit({
    type: 'give',
    title: 'Give',
    help: "Gives resources, units or another warlord's province. Units are in play at once.",
    fields: { seat, goods: goodsField('others') },
    sweeping: false,
    typed: (say) => [
      say('give {warlord} {goods}', seated),
      say('give {goods} to {warlord}', seated),
      say('set {province} owner [to] {warlord}', ({ province, warlord }) => ({ seat: warlord, goods: land(province) })),
    ],
    apply({ game: world }, edit) {
      const warlord = warlordAt(world, edit.seat);
      const { resources, units, provinces } = checkGoods(world.pack, edit.goods);
      receive(warlord, resources, ledgerLabel(warlord, edit));
      addUnits(world.pack, warlord, units);
      for (const id of provinces) transferProvince(world, id, warlord);
      return aboutGoods(
        world,
        warlord,
        edit.goods,
        `The referee gives ${warlord.name} ${writeBundle(world, edit.goods)}.`,
      );
    },
  }),
  edit({
    type: 'take',
    title: 'Take away',
    help: 'Takes resources, units or a province, and refunds nothing. A province that is taken leaves the game.',
    fields: { seat, goods: goodsField('own') },
    sweeping: false,
    typed: (say) => [
      say('take {goods} from {warlord}', seated),
      say(
        'remove {province}',
        ({ province }, { world }) => ({ seat: holding(world, province).owner.seat, goods: land(province) }),
        { last: true },
      ),
    ],
    apply({ game: world }, edit) {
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
    },
  }),
  edit({
    type: 'set stock',
    title: 'Set a stock',
    help: 'Gives the whole stock. What it leaves out becomes 0.',
    fields: { seat, stock: field(resources, { initial: (at) => chosenWarlord(at)?.stock }) },
    sweeping: false,
    typed: (say) => [say('set {warlord} stock [to] {stock}', seated)],
    apply: ({ game: world }, edit) => changeStock(world, edit, edit.stock),
  }),
  edit({
    type: 'set units',
    title: 'Set an army',
    help: 'Gives the whole list of units in play. Those in training are left alone.',
    fields: {
      seat,
      units: field(units, {
        label: 'Units in play',
        initial(at) {
          const warlord = chosenWarlord(at);
          return warlord && countUnits(inPlay(warlord));
        },
      }),
    },
    sweeping: false,
    typed: (say) => [say('set {warlord} units|army [to] {units}', seated)],
    apply({ game: world }, { seat, units }) {
      const { pack } = world;
      const warlord = warlordAt(world, seat);
      const before = countUnits(inPlay(warlord));
      takeUnits(warlord, minus(before, units));
      addUnits(pack, warlord, minus(units, before));
      const change = `${writeUnits(pack, units)}, from ${writeUnits(pack, before)}`;
      return inBooks(world, warlord, `The referee sets ${warlord.name}'s units to ${change}.`);
    },
  }),
  edit({
    type: 'set points',
    title: 'Set points',
    help: 'Sets the points on one track.',
    fields: {
      seat,
      track,
      points: field(countSchema, { initial: (at) => chosenWarlord(at)?.points[String(at.values.track)] ?? 0 }),
    },
    sweeping: false,
    typed: (say) => [say('set {warlord} {track} [to] {points:amount}', seated)],
    apply: ({ game: world }, edit) => changePoints(world, edit, () => edit.points),
  }),
  edit({
    type: 'add points',
    title: 'Add points',
    help: 'Adds points to one track, or takes them away.',
    fields: {
      seat,
      track,
      points: field(z.int().min(-MAX_AMOUNT).max(MAX_AMOUNT), {
        label: 'Points, or fewer with a minus',
        initial: () => 1,
      }),
    },
    sweeping: false,
    typed: (say) => [
      say('give {warlord} {points}', ({ warlord, points }) => ({ seat: warlord, ...points })),
      say('give {points} to {warlord}', ({ warlord, points }) => ({ seat: warlord, ...points })),
      say('take {points} from {warlord}', ({ warlord, points: { track, points } }) => ({
        seat: warlord,
        track,
        points: -points,
      })),
    ],
    apply: ({ game: world }, edit) => changePoints(world, edit, (before) => before + edit.points),
  }),
  edit({
    type: 'set resource',
    title: 'Set one resource',
    help: 'Sets one resource, and leaves the rest of the stock alone.',
    fields: {
      seat,
      resource: field(nameSchema, { leads: true, options: namesIn('resources') }),
      amount: field(countSchema, { initial: (at) => chosenWarlord(at)?.stock[String(at.values.resource)] ?? 0 }),
    },
    sweeping: false,
    typed: (say) => [say('set {warlord} {resource} [to] {amount}', seated)],
    apply: ({ game: world }, edit) =>
      changeStock(world, edit, { ...warlordAt(world, edit.seat).stock, [edit.resource]: edit.amount }),
  }),
];

function goodsField(whoseLand: 'own' | 'others'): z.ZodType<Bundle, Bundle> {
  const options = ({ view, values }: At): Choice[] =>
    holdingOptions(view.world.warlords.filter((warlord) => (warlord.seat === values.seat) === (whoseLand === 'own')));
  const provinces = field(bundleSchema.shape.provinces, { folded: 'Land', options });
  return z.object({ resources, units: field(units, { folded: 'Units' }), provinces });
}

function land(province: ProvinceId): Bundle {
  return { resources: {}, units: {}, provinces: [province] };
}

function changePoints(
  world: World,
  edit: Remarks & { seat: SeatId; track: string },
  change: (before: number) => number,
): LogEntry {
  const { track } = edit;
  const { secret } = trackNamed(world.pack, track);
  const warlord = warlordAt(world, edit.seat);
  const before = warlord.points[track] ?? 0;
  const after = change(before);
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
function changeStock(world: World, edit: Remarks & { seat: SeatId }, stock: Amounts): LogEntry {
  const warlord = warlordAt(world, edit.seat);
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
function aboutGoods(world: World, warlord: Warlord, { resources, units }: Bundle, text: string): LogEntry {
  return worth(resources) + worth(units) === 0 ? inPublic(text) : inBooks(world, warlord, text);
}

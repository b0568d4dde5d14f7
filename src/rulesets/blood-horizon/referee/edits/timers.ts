import { REFEREE_ONLY } from '../../../../engine/notice.ts';
import { refuse } from '../../../../engine/refusal.ts';
import { worth } from '../../basics/amounts.ts';
import { warlordAt } from '../../basics/warlords.ts';
import { writeBundle } from '../../basics/write-order.ts';
import { terrainType } from '../../content/lookup.ts';
import { inTraining, removeUnits } from '../../realm/army.ts';
import type { Arrival, World } from '../../state.ts';
import type { EditOf } from '../edit.ts';
import { addUnits, checkGoods } from './holdings.ts';
import { inPrivate, ledgerLabel, type Ruling } from './ruling.ts';

export function schedule(world: World, edit: EditOf<'schedule'>): Ruling {
  const { turn, resources, units } = edit;
  const warlord = warlordAt(world, edit.seat);
  const goods = checkGoods(world.pack, { resources, units, provinces: [] });
  requireFuture(world, turn);
  addUnits(world.pack, warlord, units, turn);
  if (worth(resources) > 0)
    warlord.arrivals.push({ kind: 'goods', turn, source: ledgerLabel(warlord, edit), goods: resources });
  return inPrivate(
    warlord,
    `By the referee's word, ${warlord.name} gets ${writeBundle(world, goods)} as turn ${turn} opens.`,
  );
}

export function scheduleDiscovery(world: World, { seat, turn }: EditOf<'schedule discovery'>): Ruling {
  const warlord = warlordAt(world, seat);
  requireFuture(world, turn);
  warlord.arrivals.push({ kind: 'province', turn, source: 'Explorers' });
  return inPrivate(warlord, `By the referee's word, ${warlord.name} finds a province as turn ${turn} opens.`);
}

/** A cancelled timer refunds nothing. */
export function setTimer(world: World, { seat, what, due, turn }: EditOf<'set timer'>): Ruling {
  const warlord = warlordAt(world, seat);
  const brings = (arrival: Arrival): boolean =>
    arrival.kind === 'goods' ? what !== null && what in arrival.goods : what === null;
  const arrivals = warlord.arrivals.filter((arrival) => brings(arrival) && arrival.turn === (due ?? arrival.turn));
  const units = inTraining(warlord).filter(({ type, arrives }) => type === what && arrives === (due ?? arrives));
  const thing = `${what ?? 'discovery'}${due === undefined ? '' : ` due on turn ${due}`}`;
  if (arrivals.length + units.length === 0) refuse(`${warlord.name} is waiting for no ${thing}.`);

  if (turn === null) {
    warlord.arrivals = warlord.arrivals.filter((arrival) => !arrivals.includes(arrival));
    removeUnits(warlord, units);
    return inPrivate(warlord, `The referee cancels ${warlord.name}'s ${thing}.`);
  }
  requireFuture(world, turn);
  for (const arrival of arrivals) arrival.turn = turn;
  for (const unit of units) unit.arrives = turn;
  return inPrivate(warlord, `The referee moves ${warlord.name}'s ${thing} to turn ${turn}.`);
}

export function chooseDiscovery(world: World, { seat, terrain }: EditOf<'next discovery'>): Ruling {
  const warlord = warlordAt(world, seat);
  if (terrain !== null) terrainType(world.pack, terrain);
  warlord.nextDiscovery = terrain;
  return {
    text: `${warlord.name}'s next discovery will be ${terrain ?? 'left to the rules'}.`,
    audience: REFEREE_ONLY,
  };
}

function requireFuture(world: World, turn: number): void {
  if (turn <= world.turn) refuse(`Turn ${turn} has already opened. The earliest is turn ${world.turn + 1}.`);
}

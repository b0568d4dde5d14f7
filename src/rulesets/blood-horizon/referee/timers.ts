import { REFEREE_ONLY } from '../../../engine/notice.ts';
import { refuse } from '../../../engine/refusal.ts';
import { worth } from '../basics/amounts.ts';
import { warlordAt } from '../basics/warlords.ts';
import { writeBundle } from '../basics/write-order.ts';
import { terrainType } from '../content/lookup.ts';
import { nameSchema } from '../content/values.ts';
import { inTraining, removeUnits } from '../realm/army.ts';
import type { Arrival, World } from '../state.ts';
import { editsIn, inPrivate, ledgerLabel, seated } from './edit.ts';
import { type At, chosenWarlord, field, resources, seat, terrain, turnField, units } from './fields.ts';
import { addUnits, checkGoods } from './holdings.ts';
import { REFEREE_SLOTS } from './slots.ts';

const edit = editsIn('Timers', REFEREE_SLOTS);

const opening = turnField('As this turn opens', 1);

export const TIMER_EDITS = [
  edit({
    type: 'schedule discovery',
    title: 'Schedule a discovery',
    help: 'Has a warlord find a province as a later turn opens.',
    fields: { seat, turn: opening },
    typed: (say) => [say('give {warlord} [a] discovery on turn {turn}', seated)],
    apply({ game: world }, { seat, turn }) {
      const warlord = warlordAt(world, seat);
      requireFuture(world, turn);
      warlord.arrivals.push({ kind: 'province', turn, source: 'Explorers' });
      return inPrivate(warlord, `By the referee's word, ${warlord.name} finds a province as turn ${turn} opens.`);
    },
  }),
  edit({
    type: 'schedule',
    title: 'Schedule an arrival',
    help: 'Has resources or units arrive as a later turn opens.',
    fields: { seat, turn: opening, resources, units },
    typed: (say) => [
      say('give {warlord} {goods} on turn {turn}', ({ warlord, goods: { resources, units, provinces }, turn }) => {
        if (provinces.length === 0) return { seat: warlord, turn, resources, units };
        return refuse('A province changes hands at once. Only resources, units and discoveries can wait.');
      }),
    ],
    apply({ game: world }, edit) {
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
    },
  }),
  edit({
    type: 'set timer',
    title: 'Move or cancel a timer',
    help: 'Moves or cancels the timers for one unit or resource, or for discoveries. Cancelling refunds nothing.',
    fields: {
      seat,
      what: field(nameSchema.nullable(), { label: 'What is awaited', none: 'A discovery', options: awaitedThings }),
      due: field(turnField('Due on turn', 1), { tick: 'Only those due on one turn' }).optional(),
      turn: field(turnField('To turn', 1), {
        tick: 'Move it, instead of cancelling it',
        ticked: () => true,
      }).nullable(),
    },
    sweeping: false,
    typed: (say) => [
      say('move {warlord} {what:awaited} [from turn {due:turn}] to turn {turn}', seated),
      say('cancel {warlord} {what:awaited} [due on turn {due:turn}]', (slots) => ({ ...seated(slots), turn: null })),
    ],
    apply({ game: world }, { seat, what, due, turn }) {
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
    },
  }),
  edit({
    type: 'next discovery',
    title: 'Choose the next discovery',
    help: 'Decides, in secret, what land a warlord finds next.',
    fields: {
      seat,
      terrain: field(terrain.nullable(), {
        none: 'As the dice have it',
        initial: (at) => chosenWarlord(at)?.nextDiscovery,
      }),
    },
    typed: (say) => [
      say('set {warlord} next discovery [to] none|rolled', ({ warlord }) => ({ seat: warlord, terrain: null })),
      say('set {warlord} next discovery [to] {terrain}', seated),
    ],
    apply({ game: world }, { seat, terrain }) {
      const warlord = warlordAt(world, seat);
      if (terrain !== null) terrainType(world.pack, terrain);
      warlord.nextDiscovery = terrain;
      return {
        text: `${warlord.name}'s next discovery will be ${terrain ?? 'left to the rules'}.`,
        audience: REFEREE_ONLY,
      };
    },
  }),
];

function awaitedThings(at: At): string[] {
  const warlord = chosenWarlord(at);
  if (!warlord) return [];
  const goods = warlord.arrivals.flatMap((arrival) => (arrival.kind === 'goods' ? Object.keys(arrival.goods) : []));
  return [...new Set([...inTraining(warlord).map(({ type }) => type), ...goods])];
}

function requireFuture(world: World, turn: number): void {
  if (turn <= world.turn) refuse(`Turn ${turn} has already opened. The earliest is turn ${world.turn + 1}.`);
}

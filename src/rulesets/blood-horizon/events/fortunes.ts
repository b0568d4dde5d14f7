import { mapAmounts, minus } from '../basics/amounts.ts';
import type { Amounts } from '../content/values.ts';
import { addFavour } from '../faith/favour.ts';
import { addUnrest } from '../loyalty/unrest.ts';
import { earnings, type Stream } from '../realm/income.ts';
import { pay, receive } from '../realm/ledger.ts';
import { addPoints } from '../realm/progress.ts';
import type { ActiveEvent, Warlord, World } from '../state.ts';
import { effectsOf, eventsInForce, eventTitle } from './course.ts';

/** What events do to the stock and the tracks, between income and upkeep. It rolls nothing, so a forecast can show it. */
export function applyFortunes(world: World, warlord: Warlord, streams: Stream[]): void {
  if (warlord.events.length === 0) return;
  const { pack } = world;
  // However many blights there are, they take no more than the realm has just earned.
  let unspoiled = earnings(streams);
  for (const event of eventsInForce(pack, warlord, world.turn)) {
    const label = eventTitle(event);
    for (const { percent } of effectsOf(pack, event, 'blight')) {
      const share = mapAmounts(earnings(struck(streams, event)), (amount) => Math.floor((amount * percent) / 100));
      const lost = upTo(upTo(share, unspoiled), warlord.stock);
      pay(pack, warlord, lost, label);
      unspoiled = minus(unspoiled, lost);
    }
    for (const { amounts } of effectsOf(pack, event, 'windfall')) receive(warlord, amounts, label);
    for (const { amounts } of effectsOf(pack, event, 'toll')) pay(pack, warlord, upTo(amounts, warlord.stock), label);
    for (const { amount } of effectsOf(pack, event, 'favour')) addFavour(pack, warlord, amount);
    for (const { amount } of effectsOf(pack, event, 'unrest')) {
      for (const province of warlord.provinces)
        if ((event.province ?? province.id) === province.id) addUnrest(pack, province, amount);
    }
    for (const { track, amount } of effectsOf(pack, event, 'progress')) {
      addPoints(world, warlord, track, Math.max(amount, -(warlord.points[track] ?? 0)), label);
    }
  }
}

function struck(streams: Stream[], { province }: ActiveEvent): Stream[] {
  return province === null ? streams : streams.filter((stream) => stream.province?.id === province);
}

function upTo(amounts: Amounts, most: Amounts): Amounts {
  return mapAmounts(amounts, (amount, resource) => Math.min(amount, most[resource] ?? 0));
}

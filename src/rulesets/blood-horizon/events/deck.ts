import type { RuleContext } from '../../../engine/ruleset.ts';
import { players } from '../basics/warlords.ts';
import { eventType } from '../content/lookup.ts';
import type { World } from '../state.ts';

/** At most one card a turn, and none during the truce. The deck is shuffled afresh for each draw. */
export function drawEvent(world: World, context: RuleContext): void {
  const { pack, turn } = world;
  const { eventChance, firstWarTurn } = pack.settings;
  if (eventChance === 0 || turn < firstWarTurn) return;
  if (context.roll(100, `turn ${turn} chance of an event`) > eventChance) return;

  const pick = <Item>(items: Item[], what: string): Item | undefined =>
    items[items.length > 1 ? context.roll(items.length, `turn ${turn} ${what}`) - 1 : 0];
  const deck = Object.entries(pack.events).flatMap(([name, { cards }]) => Array<string>(cards).fill(name));
  const type = pick(deck, 'event card');
  const victim = pick(players(world), 'warlord struck by the event');
  if (type === undefined || !victim) return;

  const { strikes, turns } = eventType(pack, type);
  const province = strikes === 'province' ? pick(victim.provinces, 'province struck by the event') : undefined;
  victim.events.push({ type, province: province?.id ?? null, first: turn, last: turn + turns - 1, known: false });
}

import type { RuleContext } from '../../../engine/ruleset.ts';
import { drawCard, drawOne } from '../basics/cards.ts';
import { players } from '../basics/warlords.ts';
import { eventType } from '../content/lookup.ts';
import type { Warlord, World } from '../state.ts';

/** The deck grows more active once in so many turns. */
export const TURNS_PER_RISE = 10;

export function eventChanceOn({ pack: { settings }, turn }: Pick<World, 'pack' | 'turn'>): number {
  const { eventChance, eventChanceRise } = settings;
  return eventChance === 0 ? 0 : Math.min(100, eventChance + eventChanceRise * Math.floor(turn / TURNS_PER_RISE));
}

/** Nothing is drawn during the truce. The deck is shuffled afresh for each draw. */
export function drawEvents(world: World, context: RuleContext): void {
  const { pack, turn } = world;
  const chance = eventChanceOn(world);
  if (chance === 0 || turn < pack.settings.firstWarTurn) return;
  if (!pack.settings.eventsForEach) {
    drawFor(world, players(world), chance, context, '');
    return;
  }
  // An event that the referee has scheduled in secret must not show by holding off the deck.
  const untroubled = players(world).filter(({ events }) => events.every(({ known, last }) => !known || last < turn));
  for (const warlord of untroubled) drawFor(world, [warlord], chance, context, ` for ${warlord.seat}`);
}

function drawFor(world: World, warlords: Warlord[], chance: number, context: RuleContext, forWhom: string): void {
  const { pack, turn } = world;
  const occasion = (what: string): string => `turn ${turn} ${what}${forWhom}`;
  if (context.roll(100, occasion('chance of an event')) > chance) return;

  const deck = Object.entries(pack.events).filter(
    ([, { fromTurn = turn, untilTurn = turn }]) => fromTurn <= turn && turn <= untilTurn,
  );
  const type = drawCard(deck, context, occasion('event card'));
  const victim = drawOne(warlords, context, occasion('warlord struck by the event'));
  if (type === undefined || !victim) return;

  const { strikes, turns, warning } = eventType(pack, type);
  const land = strikes === 'province' ? victim.provinces : [];
  const province = drawOne(land, context, occasion('province struck by the event'));
  const first = turn + warning;
  victim.events.push({ type, province: province?.id ?? null, first, last: first + turns - 1, known: false });
}

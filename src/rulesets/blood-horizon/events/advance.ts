import type { RuleContext } from '../../../engine/ruleset.ts';
import { writeUnits } from '../basics/amounts.ts';
import { announce, inform, reportSetback } from '../basics/news.ts';
import { isPlaying, players, playing } from '../basics/warlords.ts';
import { eventType } from '../content/lookup.ts';
import { countUnits, inPlay, newUnit, removeUnits } from '../realm/army.ts';
import { addFaction, hasFreeSeat, isNameTaken } from '../realm/setup.ts';
import type { ActiveEvent, Warlord, World } from '../state.ts';
import { conflictsOf, newConflict, warAt } from '../war/conflicts.ts';
import { DIE } from '../war/roll-off.ts';
import { type EventEffectOf, effectsOf, eventTitle, hasLostItsPlace, proclaim, remedyFor } from './course.ts';

/** The part of a turn's opening that rolls dice or reaches past one realm. It comes before income. */
export function advanceEvents(world: World, context: RuleContext): void {
  drawEvent(world, context);
  for (const warlord of playing(world)) {
    warlord.events = warlord.events.filter((event) => event.first > world.turn || !ends(world, warlord, event));
    for (const event of warlord.events) {
      if (event.first === world.turn) begin(world, warlord, event);
      if (event.first <= world.turn) spreadSickness(world, warlord, event, context);
    }
  }
  dismissInvaders(world);
}

/** A player hears the end only of what they had heard of, or of what their policy has spared them. */
function ends(world: World, warlord: Warlord, event: ActiveEvent): boolean {
  const isOver = world.turn > event.last || hasLostItsPlace(warlord, event);
  const remedy = isOver ? undefined : remedyFor(world.pack, warlord, event);
  if (remedy)
    tell(world, warlord, event, 'event ends', `${remedy} puts an end to ${warlord.name}'s ${eventTitle(event)}.`);
  else if (isOver && event.known)
    tell(world, warlord, event, 'event ends', `${warlord.name}'s ${eventTitle(event)} is over.`);
  return isOver || remedy !== undefined;
}

function begin(world: World, warlord: Warlord, event: ActiveEvent): void {
  const invasions = effectsOf(world.pack, event, 'invasion');
  if (invasions.length > 0 && !canInvade(world, event)) {
    event.first += 1;
    event.last += 1;
    return;
  }
  if (!event.known) tell(world, warlord, event, 'event begins', proclaim(world.pack, warlord, event));
  event.known = true;
  for (const invasion of invasions) invade(world, warlord, event, invasion);
}

/** The dead refund nothing, as in battle. */
function spreadSickness(world: World, warlord: Warlord, event: ActiveEvent, context: RuleContext): void {
  const title = eventTitle(event);
  for (const { diesOn } of effectsOf(world.pack, event, 'sickness')) {
    const rolled = inPlay(warlord).map((unit) => ({
      unit,
      die: context.roll(DIE, `turn ${world.turn} ${title} for ${warlord.seat}`),
    }));
    if (rolled.length === 0) return;
    const dead = rolled.filter(({ die }) => die >= diesOn).map(({ unit }) => unit);
    const dice = rolled.map(({ unit, die }) => `${unit.type} ${die}`).join(', ');
    removeUnits(warlord, dead);
    if (dead.length === 0) inform(warlord, `${title} spares your army (${dice}).`);
    else reportSetback(warlord, `${title} kills ${writeUnits(world.pack, countUnits(dead))} (${dice}).`);
  }
}

function tell(
  world: World,
  warlord: Warlord,
  event: ActiveEvent,
  kind: 'event begins' | 'event ends',
  text: string,
): void {
  if (eventType(world.pack, event.type).public) announce(world, kind, { who: warlord.seat, event: event.type, text });
  inform(warlord, text);
}

/** At most one card a turn, and none during the truce. The deck is shuffled afresh for each draw. */
function drawEvent(world: World, context: RuleContext): void {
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

/** A province has one war at a time, and a faction needs a seat. Until there is room, the invaders wait. */
function canInvade(world: World, { province }: ActiveEvent): boolean {
  return province !== null && !warAt(world, province) && hasFreeSeat(world);
}

/** From here on it is an ordinary war, and the referee may give the faction any order. */
function invade(world: World, victim: Warlord, event: ActiveEvent, effect: EventEffectOf<'invasion'>): void {
  const { province: target } = event;
  if (target === null || warAt(world, target)) return;
  const invader = factionCalled(world, effect.faction);
  for (const [type, count] of Object.entries(effect.units)) {
    for (let made = 0; made < count; made += 1)
      invader.units.push({ ...newUnit(type), duty: { kind: 'battle', at: target } });
  }
  invader.retired = false;
  invader.plans[target] = { stance: effect.stance };
  world.conflicts.push({
    ...newConflict(world, 'war', target, invader.seat, victim.seat),
    length: event.last - world.turn,
  });
  announce(world, 'invasion', { who: invader.seat, whom: victim.seat, place: target });
  inform(victim, `${invader.name} declares war on you for ${target}.`);
}

/** Invaders who have won land stay, for the referee to run. The rest leave with their last war. */
function dismissInvaders(world: World): void {
  for (const faction of world.warlords.filter((warlord) => warlord.foreign && isPlaying(warlord))) {
    if (faction.provinces.length > 0 || conflictsOf(world, faction.seat).length > 0) continue;
    faction.retired = true;
    faction.units = [];
    announce(world, 'invaders leave', { who: faction.seat });
  }
}

/** A faction that has come before comes again under its old seat. */
function factionCalled(world: World, wanted: string): Warlord {
  for (let number = 1; ; number += 1) {
    const name = number === 1 ? wanted : `${wanted.slice(0, 55)} ${number}`;
    const known = world.warlords.find((warlord) => warlord.foreign && warlord.name === name);
    if (known) return known;
    if (!isNameTaken(world, name)) return addFaction(world, name);
  }
}

import type { RuleContext } from '../../../engine/ruleset.ts';
import { writeResources, writeUnits } from '../basics/amounts.ts';
import { drawOne } from '../basics/cards.ts';
import { announce, inform, reportSetback } from '../basics/news.ts';
import { playing } from '../basics/warlords.ts';
import { isOpenEffect } from '../content/known.ts';
import { eventType, familyOf } from '../content/lookup.ts';
import { countUnits, inPlay, removeUnits, unitsOf } from '../realm/army.ts';
import { hasFortress } from '../realm/provinces.ts';
import { halfPrice } from '../realm/repairs.ts';
import type { ActiveEvent, Warlord, World } from '../state.ts';
import { DIE } from '../war/roll-off.ts';
import { agreeing, courseOf, effectsOf, eventTitle, forewarn, hasLostItsPlace, proclaim, remedyFor } from './course.ts';
import { drawEvents } from './deck.ts';
import { canInvade, dismissInvaders, invade } from './invaders.ts';

/** The part of a turn's opening that rolls dice or reaches past one realm. It comes before income. */
export function advanceEvents(world: World, context: RuleContext): void {
  drawEvents(world, context);
  for (const warlord of playing(world)) {
    warlord.events = warlord.events.filter((event) => event.first > world.turn || !ends(world, warlord, event));
    for (const event of warlord.events) {
      if (event.first > world.turn) warn(world, warlord, event);
      if (event.first === world.turn) begin(world, warlord, event, context);
      if (event.first <= world.turn) spreadSickness(world, warlord, event, context);
    }
  }
  dismissInvaders(world);
}

/** A player hears the end only of what they had heard of and lived under, or of what their policy has spared them. */
function ends(world: World, warlord: Warlord, event: ActiveEvent): boolean {
  const isOver = world.turn > event.last || hasLostItsPlace(warlord, event);
  const remedy = isOver ? undefined : remedyFor(world.pack, warlord, event);
  const wasBrief = event.first === event.last && event.last < world.turn;
  const title = `${warlord.name}'s ${eventTitle(event).replace(/^(?:The|An?) /, '')}`;
  const end = remedy ? `${remedy} puts an end to ${title}.` : `${title} ${agreeing(event, 'is over', 'are gone')}.`;
  if (remedy || (isOver && event.known && !wasBrief)) tell(world, warlord, event, 'event ends', end);
  return isOver || remedy !== undefined;
}

function warn(world: World, warlord: Warlord, event: ActiveEvent): void {
  if (event.known || event.first - world.turn > eventType(world.pack, event.type).warning) return;
  event.known = true;
  tell(world, warlord, event, 'event looms', forewarn(world.pack, warlord, event));
}

function begin(world: World, warlord: Warlord, event: ActiveEvent, context: RuleContext): void {
  const { pack } = world;
  const { effects } = courseOf(pack, event);
  if (effects.some(({ type }) => type === 'invasion') && !canInvade(world, event)) {
    event.first += 1;
    event.last += 1;
    return;
  }
  const isNews = !event.known || event.answer !== undefined || eventType(pack, event.type).warning > 0;
  if (isNews) tell(world, warlord, event, 'event begins', proclaim(pack, warlord, event));
  event.known = true;
  const isAverted = event.answer !== undefined && !effects.some((effect) => isOpenEffect(pack, effect));
  if (isAverted) event.last = event.first;
  for (const effect of effects) {
    if (effect.type === 'invasion') invade(world, warlord, event, effect);
    if (effect.type === 'ruin') ruin(world, warlord, event, effect.buildings, context);
    if (effect.type === 'recruits') warlord.units.push(...unitsOf(effect.units));
    if (effect.type === 'discovery') warlord.arrivals.push({ kind: 'province', turn: world.turn, source: event.type });
  }
}

/** It spares homes, so that bad luck alone can never stop a realm's income. */
function ruin(world: World, warlord: Warlord, event: ActiveEvent, count: number, context: RuleContext): void {
  const { pack, turn } = world;
  const title = eventTitle(event);
  const land = warlord.provinces.filter((each) => (event.province ?? each.id) === each.id && !hasFortress(pack, each));
  for (let ruined = 0; ruined < count; ruined += 1) {
    const standing = land.flatMap(({ id, buildings }) =>
      buildings
        .filter(({ type, pillagedOn }) => pillagedOn === null && familyOf(pack, type) !== pack.start.building)
        .map((building) => ({ id, building })),
    );
    const struck = drawOne(standing, context, `turn ${turn} ${title} for ${warlord.seat}, building`);
    if (!struck) return;
    const { id, building } = struck;
    building.pillagedOn = turn;
    const price = writeResources(pack, halfPrice(pack, building));
    reportSetback(
      warlord,
      `${event.type} ${agreeing(event, 'wrecks', 'wreck')} your ${building.type} in ${id}. It does nothing until you repair it for ${price}.`,
    );
  }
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
    if (dead.length === 0) inform(warlord, `${title} ${agreeing(event, 'spares', 'spare')} your army (${dice}).`);
    else
      reportSetback(
        warlord,
        `${title} ${agreeing(event, 'kills', 'kill')} ${writeUnits(world.pack, countUnits(dead))} (${dice}).`,
      );
  }
}

function tell(
  world: World,
  warlord: Warlord,
  event: ActiveEvent,
  kind: 'event looms' | 'event begins' | 'event ends',
  text: string,
): void {
  if (eventType(world.pack, event.type).public) announce(world, kind, { who: warlord.seat, event: event.type, text });
  inform(warlord, text);
}

import { parseDice, spanOf } from '../../../language/dice.ts';
import type { Attack } from '../content/stat-block.ts';
import { lessArmour } from '../health.ts';
import { disc, distance, type Hex, stepsTo } from '../scale/hex.ts';
import { scaleReach } from '../scale/ladder.ts';
import type { Aiming } from './attack.ts';
import { type Battlefield, type Combatant, depthBetween, engagedWith, gapBetween } from './battlefield.ts';
import { DASH_SPACES, objectToEdge, objectToMoving, objectToRoute, type Pace } from './movement.ts';
import { objectToAim, objectToTarget } from './strikes.ts';
import { caughtBy, templateOf, usualPicks } from './templates.ts';

// How a piece spends one action when it is given only a purpose. It goes by what anyone can see, and rolls nothing.

export type Choice =
  | { type: 'attack'; weapon: Attack; aim: Aiming['aim'] }
  | { type: 'move'; pace: Pace; hex: Hex }
  | { type: 'engage' | 'disengage'; target: string };

/** The players' pieces and the referee's fight each other. With no player's piece on the map, every side is for itself. */
export function foesOf({ combatants }: Battlefield, self: Combatant): Combatant[] {
  const isPlayers = ({ players }: Combatant): boolean => players.length > 0;
  const hasPlayers = combatants.some(isPlayers);
  return combatants.filter(
    (other) => !other.hidden && other.side !== self.side && (!hasPlayers || isPlayers(other) !== isPlayers(self)),
  );
}

/** Strikes one of the targets if it can, and otherwise gets to where it can. */
export function towardsAttack(field: Battlefield, self: Combatant, targets: Combatant[]): Choice | null {
  const gaps = new Map(targets.map((target) => [target, gapBetween(field, self, target)]));
  const byNearness = targets.toSorted((a, b) => (gaps.get(a) ?? 0) - (gaps.get(b) ?? 0) || a.members - b.members);
  const [nearest] = byNearness;
  if (!nearest) return null;
  const blow = bestBlow(field, self, byNearness);
  const foe = byNearness.find((target) => depthBetween(field, self, target) > 0) ?? nearest;
  // Closing costs an action, so the weapon that it brings to bear must be twice as good as any in reach.
  if (gaps.get(foe) === 1 && worthOfClosing(field, self, foe) > 2 * (blow?.worth ?? 0))
    return { type: 'engage', target: foe.id };
  return blow?.choice ?? breakAway(field, self, targets) ?? approach(field, self, targets);
}

/** Up to an enemy's side, and no further. */
export function towardsFoes(field: Battlefield, self: Combatant, targets: Combatant[]): Choice | null {
  return breakAway(field, self, targets) ?? approach(field, self, targets);
}

export function towardsHex(field: Battlefield, self: Combatant, hex: Hex): Choice | null {
  return self.hex === hex ? null : (breakAway(field, self, []) ?? stepTo(field, self, [hex], []));
}

interface Blow {
  choice: Choice;
  worth: number;
}

function bestBlow(field: Battlefield, self: Combatant, targets: Combatant[]): Blow | undefined {
  const blows = self.attacks.flatMap((weapon): Blow[] => {
    const { hexes } = scaleReach(
      weapon.area?.shape === 'burst' ? weapon.reach : (weapon.area?.metres ?? weapon.reach),
      field.rounding,
    );
    const near = targets.filter((target) => gapBetween(field, self, target) <= Math.max(1, hexes));
    if (weapon.area) return near.slice(0, 1).flatMap((target) => areaBlow(field, self, weapon, target) ?? []);
    const worthOf = worthOfHit(weapon);
    const target = near
      .toSorted((a, b) => worthOf(b) - worthOf(a))
      .find((each) => objectToTarget(field, self, weapon, each) === null);
    return target ? [{ choice: { type: 'attack', weapon, aim: { target: target.id } }, worth: worthOf(target) }] : [];
  });
  return blows.toSorted((a, b) => b.worth - a.worth)[0];
}

/** It never catches a friend. */
function areaBlow(field: Battlefield, self: Combatant, weapon: Attack, { hex, id }: Combatant): Blow | null {
  if (!weapon.area || objectToAim(field, self, weapon, hex)) return null;
  const template = templateOf(field, self, weapon.area, hex);
  const caught = caughtBy(field, template, usualPicks(field, template));
  const foes = new Set([id, ...foesOf(field, self).map((foe) => foe.id)]);
  if (caught.length === 0 || caught.some(({ target }) => !foes.has(target.id))) return null;
  const worthOf = worthOfHit(weapon);
  const worth = caught.reduce((sum, { target, members }) => sum + members * worthOf(target), 0);
  return { choice: { type: 'attack', weapon, aim: { hex } }, worth };
}

function worthOfClosing(field: Battlefield, self: Combatant, foe: Combatant): number {
  const depth = depthBetween(field, self, foe);
  const closer = self.attacks.filter(({ area, reach }) => !area && scaleReach(reach, field.rounding).needs > depth);
  return Math.max(0, ...closer.map((weapon) => worthOfHit(weapon)(foe)));
}

/** Roughly the damage of one hit: every roll between the least and the most is taken to be as likely as another. */
function worthOfHit({ damage, toHit }: Attack): (target: Combatant) => number {
  const { least, most } = spanOf(parseDice(damage));
  const roll = toHit && spanOf(parseDice(toHit.roll));
  const chance = toHit && roll ? (roll.most - toHit.against + 1) / (roll.most - roll.least + 1) : 1;
  return ({ armour }) =>
    (Math.min(1, Math.max(0, chance)) * (lessArmour(least, armour) + lessArmour(most, armour))) / 2;
}

/** Nobody moves while engaged, so it first breaks with anyone whom it was not sent against. */
function breakAway(field: Battlefield, self: Combatant, targets: Combatant[]): Choice | null {
  const held = engagedWith(field, self);
  const [first] = held;
  if (!first || self.bearer !== self.id || held.some(({ id }) => targets.some(({ bearer }) => bearer === id)))
    return null;
  return { type: 'disengage', target: first.id };
}

function approach(field: Battlefield, self: Combatant, targets: Combatant[]): Choice | null {
  if (targets.some((target) => gapBetween(field, self, target) <= 1)) return null;
  return stepTo(
    field,
    self,
    targets.map(({ hex }) => hex),
    targets,
  );
}

/** The move that leaves it fewest hexes to walk, round whatever is blocked, without entering a target's space. */
function stepTo(field: Battlefield, self: Combatant, goals: Hex[], targets: Combatant[]): Choice | null {
  if (objectToMoving(field, self)) return null;
  const stepsFrom = stepsTo(field, goals, field.blocked);
  const now = stepsFrom(self.hex);
  const paceTo = (hex: Hex): Pace => (distance(self.hex, hex) > 1 ? 'dash' : 'move');
  const hex = disc(field, self.hex, DASH_SPACES)
    .filter((each) => stepsFrom(each) < now)
    .sort((a, b) => stepsFrom(a) - stepsFrom(b))
    .find(
      (each) =>
        targets.every((target) => gapBetween(field, { ...self, hex: each }, target) > 0) &&
        !objectToEdge(field, self, each) &&
        !objectToRoute(field, self, paceTo(each), each),
    );
  return hex ? { type: 'move', pace: paceTo(hex), hex } : null;
}

import { counted, joinWords } from '../../../language/text.ts';
import { disc, distance, type Hex, hexAt, isOnMap } from '../scale/hex.ts';
import { hexesInDisc } from '../scale/ladder.ts';
import { WHOLE_HEX } from '../scale/space.ts';
import {
  type Battlefield,
  bearerOf,
  type Combatant,
  covers,
  depthBetween,
  engagedWith,
  gapBetween,
} from './battlefield.ts';

export type Pace = 'move' | 'dash';

/** Movement actions for one space, by the number of impairments. */
export const SPACE_COSTS = [1, 2, 5, 10] as const;
export const DASH_SPACES = 2;

export function costOfSpace({ impairments }: Pick<Combatant, 'impairments'>): number {
  return SPACE_COSTS[impairments] ?? SPACE_COSTS[3];
}

export function objectToMoving(field: Battlefield, self: Combatant): string | null {
  if (self.bearer !== self.id) return `Embedded officers: ${self.name} moves with ${bearerOf(field, self).name}.`;
  const foes = engagedWith(field, self).map(({ name }) => name);
  return foes.length > 0 ? `Engagement: ${self.name} must Disengage from ${joinWords(foes)} before moving.` : null;
}

export function objectToRoute(field: Battlefield, self: Combatant, pace: Pace, to: Hex): string | null {
  const spaces = distance(self.hex, to);
  const most = pace === 'dash' && self.impairments === 0 ? DASH_SPACES : 1;
  if (spaces === 0 || spaces > most) {
    const limit =
      self.impairments > 0 ? 'an impaired piece goes 1 space at a time' : `a ${pace} covers ${counted(most, 'space')}`;
    return `Movement: ${limit}, and ${to} is ${spaces} from ${self.hex}. Choose another hex.`;
  }
  const stepping = (hex: Hex): boolean => distance(hex, to) === 1 && fits(field, self, hex);
  const passable = spaces === 1 || disc(field, self.hex, 1).some(stepping);
  return (
    objectToRoom(field, self, to) ?? (passable ? null : `Movement: no hex on the way to ${to} has room. Go round.`)
  );
}

/** Where one action could take a piece, or start it towards. */
export function destinations(field: Battlefield, self: Combatant): { hex: Hex; pace: Pace }[] {
  if (objectToMoving(field, self)) return [];
  return disc(field, self.hex, DASH_SPACES)
    .map((hex) => ({ hex, pace: distance(self.hex, hex) > 1 ? ('dash' as const) : ('move' as const) }))
    .filter(({ hex, pace }) => !objectToEdge(field, self, hex) && !objectToRoute(field, self, pace, hex));
}

export function objectToEdge(
  field: Battlefield,
  { name, radius }: Pick<Combatant, 'name' | 'radius'>,
  hex: Hex,
): string | null {
  if (isOnMap(field, hex) && disc(field, hex, radius).length === hexesInDisc(radius)) return null;
  const corner = hexAt(field.columns - 1, field.rows - 1);
  return `Space: ${name} would not fit on the map at ${hex}. It runs from A1 to ${corner}.`;
}

/** Whether a piece could stand with its middle on this hex. Each side has its own room, so an enemy's space can be entered. */
export function objectToRoom(field: Battlefield, piece: Combatant, centre: Hex): string | null {
  const allies = field.combatants.filter(({ id, side, share }) => id !== piece.id && side === piece.side && share > 0);
  for (const hex of disc(field, centre, piece.radius)) {
    if (field.blocked.includes(hex)) return `Space: the referee has blocked ${hex}. Choose another hex.`;
    const others = allies.filter((other) => covers(other, hex));
    if (others.reduce((filled, { share }) => filled + share, piece.share) > WHOLE_HEX) {
      const names = joinWords(others.map(({ name }) => name));
      return `Space: ${hex} has no room for ${piece.name} beside ${names}. Choose an emptier hex.`;
    }
  }
  return null;
}

export function fits(field: Battlefield, piece: Combatant, centre: Hex): boolean {
  return objectToEdge(field, piece, centre) === null && objectToRoom(field, piece, centre) === null;
}

export function objectToEngaging(field: Battlefield, self: Combatant, target: Combatant): string | null {
  return objectToPairing(field, self, target) ?? objectToGap(field, self, target);
}

export function objectToPairing(field: Battlefield, self: Combatant, target: Combatant): string | null {
  if (self.bearer === target.bearer) return `Engagement: ${self.name} must choose someone else to engage.`;
  if (depthBetween(field, self, target) < 2) return null;
  return `Engagement: ${self.name} and ${target.name} are already fully engaged. Attack, or Disengage.`;
}

export function objectToGap(field: Battlefield, self: Combatant, target: Combatant): string | null {
  const gap = gapBetween(field, self, target);
  if (gap <= 1) return null;
  return `Engagement: it is ${counted(gap, 'hex', 'hexes')} from ${self.name} to ${target.name}. Move adjacent first.`;
}

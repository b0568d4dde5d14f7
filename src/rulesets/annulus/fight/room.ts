import { joinWords } from '../../../language/text.ts';
import type { Objection } from '../play.ts';
import { disc, type Hex, hexAt, isOnMap } from '../scale/hex.ts';
import { hexesInDisc } from '../scale/ladder.ts';
import { WHOLE_HEX } from '../scale/space.ts';
import { type Combatant, covers, type Field } from './field.ts';

export function objectToEdge(field: Field, { name, radius }: Pick<Combatant, 'name' | 'radius'>, hex: Hex): Objection {
  if (isOnMap(field, hex) && disc(field, hex, radius).length === hexesInDisc(radius)) return null;
  const corner = hexAt(field.columns - 1, field.rows - 1);
  return `Space: ${name} would not fit on the map at ${hex}. It runs from A1 to ${corner}.`;
}

/** Whether a piece could stand with its middle on this hex. Friend and foe alike may share what room there is. */
export function objectToRoom(field: Field, piece: Combatant, centre: Hex): Objection {
  for (const hex of disc(field, centre, piece.radius)) {
    if (field.blocked.includes(hex)) return `Space: the referee has blocked ${hex}. Choose another hex.`;
    const others = field.combatants.filter((other) => other.id !== piece.id && other.share > 0 && covers(other, hex));
    if (others.reduce((filled, { share }) => filled + share, piece.share) > WHOLE_HEX) {
      const names = joinWords(others.map(({ name }) => name));
      return `Space: ${hex} has no room for ${piece.name} beside ${names}. Choose an emptier hex.`;
    }
  }
  return null;
}

export function fits(field: Field, piece: Combatant, centre: Hex): boolean {
  return objectToEdge(field, piece, centre) === null && objectToRoom(field, piece, centre) === null;
}

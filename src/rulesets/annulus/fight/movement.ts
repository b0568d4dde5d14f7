import { refuse } from '../../../engine/refusal.ts';
import { counted, joinWords } from '../../../language/text.ts';
import type { CommandOf } from '../command.ts';
import { heed, type Objection, type Play, tellTable } from '../play.ts';
import { disc, distance, type Hex } from '../scale/hex.ts';
import { takeAction } from './actions.ts';
import { relocate } from './deployment.ts';
import { bearerOf, type Combatant, engagedWith, type Field } from './field.ts';
import { fits, objectToEdge, objectToRoom } from './room.ts';

export type Pace = 'move' | 'dash';

/** Movement actions for one space, by the number of impairments. */
export const SPACE_COSTS = [1, 2, 5, 10] as const;
const DASH_SPACES = 2;

export function costOfSpace({ impairments }: Pick<Combatant, 'impairments'>): number {
  return SPACE_COSTS[impairments] ?? SPACE_COSTS[3];
}

function objectToMoving(field: Field, self: Combatant): Objection {
  if (self.bearer !== self.id) return `Embedded officers: ${self.name} moves with ${bearerOf(field, self).name}.`;
  const foes = engagedWith(field, self).map(({ name }) => name);
  return foes.length > 0 ? `Engagement: ${self.name} must Disengage from ${joinWords(foes)} before moving.` : null;
}

function objectToRoute(field: Field, self: Combatant, pace: Pace, to: Hex): Objection {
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
export function destinations(field: Field, self: Combatant): { hex: Hex; pace: Pace }[] {
  if (objectToMoving(field, self)) return [];
  return disc(field, self.hex, DASH_SPACES)
    .map((hex) => ({ hex, pace: distance(self.hex, hex) > 1 ? ('dash' as const) : ('move' as const) }))
    .filter(({ hex, pace }) => !objectToEdge(field, self, hex) && !objectToRoute(field, self, pace, hex));
}

export function move(play: Play, { type: pace, unit, hex }: CommandOf<Pace>): void {
  const { fight, field, self, piece } = takeAction(play, unit);
  const impossible = self.bearer === self.id ? objectToEdge(field, self, hex) : objectToMoving(field, self);
  if (impossible) refuse(impossible);
  heed(play, objectToMoving(field, self));
  heed(play, objectToRoute(field, self, pace, hex));

  const paid = (self.progress?.paid ?? 0) + 1;
  const cost = costOfSpace(self);
  if (paid < cost) {
    piece.progress = { paid, toward: hex, round: fight.round };
    tellTable(play, `${self.name} struggled towards ${hex}: ${paid} of ${cost} actions.`);
    return;
  }
  tellTable(play, `${self.name} ${pace === 'dash' ? 'dashed' : 'moved'} from ${self.hex} to ${hex}.`);
  relocate(play, self, hex);
}

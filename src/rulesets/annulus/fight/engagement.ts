import { refuse } from '../../../engine/refusal.ts';
import { counted } from '../../../language/text.ts';
import type { CommandOf } from '../command.ts';
import { heed, type Objection, type Play, tellTable } from '../play.ts';
import { DEPTH_NAMES } from '../scale/ladder.ts';
import { takeAction } from './actions.ts';
import { bearerOf, type Combatant, combatant, depthBetween, engagementOf, type Field, gapBetween } from './field.ts';

export function objectToEngaging(field: Field, self: Combatant, target: Combatant): Objection {
  return objectToPairing(field, self, target) ?? objectToGap(field, self, target);
}

function objectToPairing(field: Field, self: Combatant, target: Combatant): Objection {
  if (self.bearer === target.bearer) return `Engagement: ${self.name} must choose someone else to engage.`;
  if (depthBetween(field, self, target) < 2) return null;
  return `Engagement: ${self.name} and ${target.name} are already fully engaged. Attack, or Disengage.`;
}

function objectToGap(field: Field, self: Combatant, target: Combatant): Objection {
  const gap = gapBetween(field, self, target);
  if (gap <= 1) return null;
  return `Engagement: it is ${counted(gap, 'hex', 'hexes')} from ${self.name} to ${target.name}. Move adjacent first.`;
}

/** An embedded officer engages, and is engaged, as part of the squad. */
export function engage(play: Play, command: CommandOf<'engage'>): void {
  const { fight, field, self } = takeAction(play, command.unit);
  const target = bearerOf(field, combatant(field, command.target));
  const impossible = objectToPairing(field, self, target);
  if (impossible) refuse(impossible);
  heed(play, objectToGap(field, self, target));
  const engagement = engagementOf(fight.engagements, self, target);
  if (engagement) engagement.depth = 2;
  else fight.engagements.push({ pair: [self.bearer, target.bearer], depth: 1 });
  tellTable(play, `${self.name} engaged ${target.name}: ${DEPTH_NAMES[engagement ? 2 : 1]}.`);
}

export function disengage(play: Play, command: CommandOf<'disengage'>): void {
  const { fight, field, self } = takeAction(play, command.unit);
  const target = bearerOf(field, combatant(field, command.target));
  const engagement = engagementOf(fight.engagements, self, target);
  if (!engagement) refuse(`Engagement: ${self.name} and ${target.name} are not engaged, so there is nothing to break.`);
  const wasFull = engagement.depth === 2;
  if (wasFull) engagement.depth = 1;
  else fight.engagements.splice(fight.engagements.indexOf(engagement), 1);
  tellTable(play, `${self.name} disengaged from ${target.name}: ${DEPTH_NAMES[wasFull ? 1 : 0]}.`);
}

import { heed } from '../../../commands/play.ts';
import { refuse } from '../../../engine/refusal.ts';
import { liftFog } from '../../../tabletop/scenery.ts';
import { type AnnulusPlay, tellAbout } from '../play.ts';
import { disc, distance, type Hex } from '../scale/hex.ts';
import { DEPTH_NAMES } from '../scale/ladder.ts';
import { bearerOf, combatant, engagementOf, gapBetween } from './battlefield.ts';
import { expose, settleFog } from './hiding.ts';
import {
  costOfSpace,
  objectToEdge,
  objectToGap,
  objectToMoving,
  objectToPairing,
  objectToRoute,
  type Pace,
} from './movement.ts';
import { relocate } from './pieces.ts';
import type { Action } from './turns.ts';

export function move(play: AnnulusPlay, action: Action, pace: Pace, hex: Hex): void {
  const { fight, field, known, self, piece } = action;
  const impossible = self.bearer === self.id ? objectToEdge(known, self, hex) : objectToMoving(known, self);
  if (impossible) refuse(impossible);
  heed(play, objectToMoving(known, self));
  const objection = objectToRoute(known, self, pace, hex);
  heed(play, objection);

  const paid = (self.progress?.paid ?? 0) + 1;
  const cost = costOfSpace(self);
  if (paid < cost) {
    piece.progress = { paid, toward: hex, round: fight.round };
    tellAbout(play, self.id, `${self.name} struggled towards ${hex}: ${paid} of ${cost} actions.`);
  } else if (!objection && known.blocked.length < field.blocked.length && isBarredInFog(action, pace, hex)) {
    const tried = disc(field, hex, self.radius + 1).filter(
      (each) => each === hex || distance(self.hex, each) <= self.radius + 1,
    );
    if (!self.hidden) liftFog(fight.scenery, tried);
    tellAbout(play, self.id, `${self.name} found the way to ${hex} blocked.`);
  } else arrive(play, action, pace, hex);
}

function isBarredInFog({ field, known, self }: Action, pace: Pace, hex: Hex): boolean {
  return objectToRoute({ ...known, blocked: field.blocked }, self, pace, hex) !== null;
}

/** Pieces of different sides that come to share a space see each other. */
function arrive(play: AnnulusPlay, { fight, field, self, piece }: Action, pace: Pace, hex: Hex): void {
  const met = field.combatants.filter(
    (other) =>
      other.side !== self.side && other.hidden !== self.hidden && gapBetween(field, { ...self, hex }, other) === 0,
  );
  const isLost = !self.hidden && self.players.length === 0 && fight.scenery.fog.includes(hex);
  if (isLost) tellAbout(play, self.id, `${self.name} passed out of sight.`);
  relocate(play, self, hex);
  if (fight.scenery.fog.length > 0) settleFog(play.game);
  const isFound = self.hidden && !piece.hidden;
  const went = `${pace === 'dash' ? 'dashed' : 'moved'} from ${self.hex} to ${hex}`;
  tellAbout(play, self.id, `${self.name} ${isFound ? `came into sight at ${hex}` : went}.`);
  for (const other of met) expose(play, self.hidden ? self.id : other.id);
}

export function engage(play: AnnulusPlay, { fight, known, self }: Action, id: string): void {
  const target = bearerOf(known, combatant(known, id));
  const impossible = objectToPairing(known, self, target);
  if (impossible) refuse(impossible);
  heed(play, objectToGap(known, self, target));
  for (const each of [self, target]) if (each.hidden) expose(play, each.id);
  const engagement = engagementOf(fight.engagements, self, target);
  if (engagement) engagement.depth = 2;
  else fight.engagements.push({ pair: [self.bearer, target.bearer], depth: 1 });
  tellAbout(play, self.id, `${self.name} engaged ${target.name}: ${DEPTH_NAMES[engagement ? 2 : 1]}.`);
}

export function disengage(play: AnnulusPlay, { fight, known, self }: Action, id: string): void {
  const target = bearerOf(known, combatant(known, id));
  const engagement = engagementOf(fight.engagements, self, target);
  if (!engagement) refuse(`Engagement: ${self.name} and ${target.name} are not engaged, so there is nothing to break.`);
  const wasFull = engagement.depth === 2;
  if (wasFull) engagement.depth = 1;
  else fight.engagements.splice(fight.engagements.indexOf(engagement), 1);
  tellAbout(play, self.id, `${self.name} disengaged from ${target.name}: ${DEPTH_NAMES[wasFull ? 1 : 0]}.`);
}

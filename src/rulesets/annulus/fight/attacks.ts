import { line } from '../../../engine/blocks.ts';
import { type Block, PUBLIC } from '../../../engine/notice.ts';
import { refuse } from '../../../engine/refusal.ts';
import { explain, type Total } from '../../../engine/total.ts';
import { parseDice, rollDice } from '../../../language/dice.ts';
import { Lexicon } from '../../../language/names.ts';
import { counted } from '../../../language/text.ts';
import type { CommandOf } from '../command.ts';
import type { Attack } from '../content/stat-block.ts';
import { currentFight, unitWithId } from '../lookup.ts';
import { announce, heed, type Play, requireReferee } from '../play.ts';
import { type Hex, isOnMap } from '../scale/hex.ts';
import { scaleBurst, writeBurst, writeRung } from '../scale/ladder.ts';
import { markFought, takeAction } from './actions.ts';
import { setPools } from './casualties.ts';
import { type Combatant, combatant, type Field, fieldOf } from './field.ts';
import { objectToAim, objectToTarget, strikeOn } from './strikes.ts';
import { burstAt, type Caught, caughtBy, objectToPicks, type Template, templateOf, usualPicks } from './templates.ts';

export function attackNamed(attacks: readonly Attack[], name: string): Attack {
  const entries = attacks.map((attack) => ({ value: attack, names: [attack.name] }));
  return new Lexicon('attack', entries).read(name);
}

/** One roll to hit and one for damage serve the whole squad. */
export function attack(play: Play, command: CommandOf<'attack'>): void {
  const { fight, field, self, piece } = takeAction(play, command.unit);
  const weapon = attackNamed(self.attacks, command.attack);
  if (command.damage !== undefined || command.against !== undefined) requireReferee(play, "change an attack's figures");
  const { mark, caught } = takeAim(play, field, self, weapon, command);
  for (const { target } of caught) markFought(fight, target.id);

  const occasion = `fight ${play.game.issued.fights} round ${fight.round} ${self.name} of ${self.side} action ${piece.actionsTaken}`;
  const said = [line(`${self.name} attacked ${mark} with ${weapon.name}.`)];
  let hit = true;
  if (weapon.toHit) {
    const against = command.against ?? weapon.toHit.against;
    const rolled = roll(play, weapon.toHit.roll, `${occasion} to hit`);
    hit = rolled.value >= against;
    said.push(line(`To hit: ${explain(rolled)} against ${against}, a ${hit ? 'hit' : 'miss'}.`));
  }
  if (hit)
    said.push(
      ...deal(play, field, caught, self.members, roll(play, command.damage ?? weapon.damage, `${occasion} damage`)),
    );
  announce(play, PUBLIC, 'attack', ...said);
}

/** The referee's own burst, such as a trap or a falling rock. */
export function blast(play: Play, { radius, hex, damage, picks }: CommandOf<'blast'>): void {
  const { game } = play;
  const fight = currentFight(game);
  const field = fieldOf(game);
  requireOnMap(field, hex);
  const caught = catchIn(play, field, burstAt(field, radius, hex), picks);
  for (const { target } of caught) markFought(fight, target.id);
  const rolled = roll(play, damage, `fight ${game.issued.fights} blast ${fight.blasts + 1} damage`);
  fight.blasts += 1;
  const burst = scaleBurst(radius, field.rounding);
  const opening = `A blast of radius ${writeRung(burst)} (${writeBurst(burst)}) struck ${hex}.`;
  announce(play, PUBLIC, 'attack', opening, ...deal(play, field, caught, 1, rolled));
}

function takeAim(
  play: Play,
  field: Field,
  self: Combatant,
  weapon: Attack,
  { aim, picks }: CommandOf<'attack'>,
): { mark: string; caught: Caught[] } {
  if (weapon.area) {
    const hex = 'hex' in aim ? aim.hex : combatant(field, aim.target).hex;
    requireOnMap(field, hex);
    heed(play, objectToAim(field, self, weapon, hex));
    return { mark: hex, caught: catchIn(play, field, templateOf(field, self, weapon.area, hex), picks) };
  }
  if ('hex' in aim) refuse(`Multiattack: ${weapon.name} has no area, so name a target and not a hex.`);
  const target = combatant(field, aim.target);
  if (target.id === self.id) refuse(`Multiattack: ${self.name} must choose another target.`);
  heed(play, objectToTarget(field, self, weapon, target));
  return { mark: target.name, caught: [{ target, members: 1 }] };
}

function requireOnMap(field: Field, hex: Hex): void {
  if (!isOnMap(field, hex)) refuse(`${hex} is not on the map.`);
}

function catchIn(play: Play, field: Field, template: Template, picks: string[] | undefined): Caught[] {
  if (picks) {
    requireReferee(play, 'pick who is caught in a half space');
    heed(play, objectToPicks(field, template, picks));
  }
  return caughtBy(field, template, picks ?? usualPicks(field, template));
}

function roll({ context }: Play, dice: string, key: string): Total {
  return rollDice(parseDice(dice), (sides) => context.roll(sides, key));
}

function deal(play: Play, field: Field, caught: Caught[], attackers: number, damage: Total): Block[] {
  if (caught.length === 0) return [line('Nobody was caught.', 'aside')];
  const wounds = caught.map((victim) => {
    const { target, hits, each, after } = strikeOn(field, victim, attackers, damage.value);
    const armour = target.armour > 0 ? ` (${damage.value} less armour ${target.armour})` : '';
    const result = setPools(play, unitWithId(play.game, target.id), after);
    return line(`${target.name} took ${counted(hits, 'hit')} of ${each}${armour}: ${result}`);
  });
  const wasRolled = damage.terms.some(({ label }) => label !== 'bonus');
  return wasRolled ? [line(`Damage: ${explain(damage)}.`), ...wounds] : wounds;
}

import { z } from 'zod';
import type { Given } from '../../../commands/command.ts';
import { heed, requireReferee } from '../../../commands/play.ts';
import { line } from '../../../engine/blocks.ts';
import { type Block, PUBLIC } from '../../../engine/notice.ts';
import { refuse } from '../../../engine/refusal.ts';
import { explain, type Total } from '../../../engine/total.ts';
import { parseDice, rollDice } from '../../../language/dice.ts';
import { Lexicon } from '../../../language/names.ts';
import { counted, joinWords } from '../../../language/text.ts';
import { type Attack, areaSchema, diceSchema } from '../content/stat-block.ts';
import { nameSchema } from '../content/values.ts';
import { type Battlefield, battlefieldOf, type Combatant, combatant } from '../fight/battlefield.ts';
import { setPools } from '../fight/pieces.ts';
import { objectToAim, objectToTarget, strikeOn } from '../fight/strikes.ts';
import {
  burstAt,
  type Caught,
  caughtBy,
  objectToPicks,
  singleTarget,
  type Template,
  templateOf,
  usualPicks,
} from '../fight/templates.ts';
import { markFought, takeAction } from '../fight/turns.ts';
import type { Speaker } from '../language/readers.ts';
import { currentFight, ownUnit, profileOf, unitWithId } from '../lookup.ts';
import { type AnnulusPlay, announce } from '../play.ts';
import { type Hex, hexSchema, isOnMap } from '../scale/hex.ts';
import { scaleBurst, writeBurst, writeRung } from '../scale/ladder.ts';
import { idSchema } from '../state.ts';
import { ACTIONS, byActingPiece } from './actions.ts';
import { command, unitsSchema } from './entry.ts';

/** Those whom the referee says are caught: lone creatures in half spaces, and the attacker. */
const picksField = unitsSchema.optional();

const ATTACK_FIELDS = {
  unit: idSchema,
  attack: nameSchema,
  aim: z.union([z.strictObject({ target: idSchema }), z.strictObject({ hex: hexSchema })]),
  /** The referee's figures, in place of the stat block's. */
  damage: diceSchema.optional(),
  against: z.int().optional(),
  picks: picksField,
};
type AttackCommand = Given<typeof ATTACK_FIELDS>;

const DETAILS = '[with {weapon:text}] [by {unit}] [for {damage:dice}] [against {against:signed}]';

export const ATTACK_COMMANDS = [
  command({
    type: 'attack',
    ...ACTIONS,
    title: 'Attack',
    help: 'One roll to hit and one for damage serve the whole squad. Only the referee changes the figures.',
    fields: ATTACK_FIELDS,
    typed: (say) => [
      say(`attack {target:unit} ${DETAILS}`, ({ target, weapon, unit, ...figures }, speaker) => ({
        ...attacker(speaker, unit, weapon),
        aim: { target },
        ...figures,
      })),
      say(`attack {hex} ${DETAILS} [catching {picks:units}]`, ({ hex, weapon, unit, ...figures }, speaker) => ({
        ...attacker(speaker, unit, weapon),
        aim: { hex },
        ...figures,
      })),
    ],
    apply(play, command) {
      const { fight, field, self, piece } = takeAction(play, command.unit);
      const weapon = attackNamed(self.attacks, command.attack);
      if (command.damage !== undefined || command.against !== undefined)
        requireReferee(play.actor, "change an attack's figures");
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
    },
  }),
  command({
    type: 'blast',
    ...ACTIONS,
    by: 'referee',
    title: 'Set off a blast',
    help: "The referee's own burst, such as a trap or a falling rock.",
    fields: { radius: areaSchema.shape.metres, hex: hexSchema, damage: diceSchema, picks: picksField },
    typed: (say) => [say('blast {hex} radius {radius:metres} for {damage:dice} [catching {picks:units}]')],
    apply(play, { radius, hex, damage, picks }) {
      const { game } = play;
      const fight = currentFight(game);
      const field = battlefieldOf(game);
      requireOnMap(field, hex);
      const caught = catchIn(play, field, burstAt(field, radius, hex), picks);
      for (const { target } of caught) markFought(fight, target.id);
      const rolled = roll(play, damage, `fight ${game.issued.fights} blast ${fight.blasts + 1} damage`);
      fight.blasts += 1;
      const burst = scaleBurst(radius, field.rounding);
      const opening = `A blast of radius ${writeRung(burst)} (${writeBurst(burst)}) struck ${hex}.`;
      announce(play, PUBLIC, 'attack', opening, ...deal(play, field, caught, 1, rolled));
    },
  }),
];

/** Who attacks, and with what, where a typed attack leaves either unsaid. */
function attacker(speaker: Speaker, named?: string, weapon?: string): Pick<AttackCommand, 'unit' | 'attack'> {
  const unit = ownUnit(speaker.game, speaker.actor, byActingPiece({ unit: named }, speaker).unit);
  const { attacks } = profileOf(speaker.game, unit);
  const [first, ...others] = attacks;
  if (!first) refuse(`The stat block of ${unit.name} has no attack. Add one, or have the referee enter the damage.`);
  const choices = attacks.map(({ name }) => `"with ${name}"`);
  if (weapon === undefined && others.length > 0) refuse(`Say which attack: ${joinWords(choices, 'or')}.`);
  return { unit: unit.id, attack: attackNamed(attacks, weapon ?? first.name).name };
}

function attackNamed(attacks: readonly Attack[], name: string): Attack {
  const entries = attacks.map((attack) => ({ value: attack, names: [attack.name] }));
  return new Lexicon('attack', entries).read(name);
}

function takeAim(
  play: AnnulusPlay,
  field: Battlefield,
  self: Combatant,
  weapon: Attack,
  { aim, picks }: AttackCommand,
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
  return { mark: target.name, caught: [singleTarget(target)] };
}

function requireOnMap(field: Battlefield, hex: Hex): void {
  if (!isOnMap(field, hex)) refuse(`${hex} is not on the map.`);
}

function catchIn(play: AnnulusPlay, field: Battlefield, template: Template, picks: string[] | undefined): Caught[] {
  if (picks) {
    requireReferee(play.actor, 'pick who is caught in a half space');
    heed(play, objectToPicks(field, template, picks));
  }
  return caughtBy(field, template, picks ?? usualPicks(field, template));
}

function roll({ context }: AnnulusPlay, dice: string, key: string): Total {
  return rollDice(parseDice(dice), (sides) => context.roll(sides, key));
}

function deal(play: AnnulusPlay, field: Battlefield, caught: Caught[], attackers: number, damage: Total): Block[] {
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

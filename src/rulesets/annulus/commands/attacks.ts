import { z } from 'zod';
import type { Given } from '../../../commands/command.ts';
import { requireReferee } from '../../../commands/play.ts';
import { refuse } from '../../../engine/refusal.ts';
import { Lexicon } from '../../../language/names.ts';
import { joinWords } from '../../../language/text.ts';
import { type Attack, areaSchema, diceSchema } from '../content/stat-block.ts';
import { nameSchema } from '../content/values.ts';
import { attack, blast } from '../fight/attack.ts';
import { takeAction } from '../fight/turns.ts';
import type { Speaker } from '../language/readers.ts';
import { ownUnit, profileOf } from '../lookup.ts';
import { hexSchema } from '../scale/hex.ts';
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
      const action = takeAction(play, command.unit);
      const weapon = attackNamed(action.self.attacks, command.attack);
      if ((command.damage ?? command.against) !== undefined) requireReferee(play.actor, "change an attack's figures");
      attack(play, action, weapon, command);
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
    apply: blast,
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

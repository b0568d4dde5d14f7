import { refuse } from '../../../engine/refusal.ts';
import { joinWords } from '../../../language/text.ts';
import type { CommandInput, CommandOf } from '../command.ts';
import { attackNamed } from '../fight/attacks.ts';
import { combatant, engagedWith, fieldOf } from '../fight/field.ts';
import { pieceToAct } from '../fight/turns.ts';
import { currentFight, ownUnit } from '../lookup.ts';
import { profileOf } from '../profile.ts';
import { form, type Speaker } from './readers.ts';

/** An action that names nobody belongs to the piece whose turn it is. */
function actor({ game }: Speaker, named: string | undefined): string {
  return named ?? pieceToAct(currentFight(game))?.unit ?? refuse('Turns: the referee has yet to begin round 1.');
}

function onlyFoe({ game }: Speaker, unit: string): string {
  const field = fieldOf(game);
  const self = combatant(field, unit);
  const [foe, ...others] = engagedWith(field, self);
  if (!foe) refuse(`Engagement: nobody is engaged with ${self.name}, so there is nothing to break.`);
  return others.length === 0 ? foe.id : refuse(`Say whom to leave, as in "disengage from ${foe.name}".`);
}

interface Attacking {
  by?: string | undefined;
  weapon?: string | undefined;
  damage?: string | undefined;
  against?: number | undefined;
  picks?: string[] | undefined;
}

function attacking(
  speaker: Speaker,
  aim: CommandOf<'attack'>['aim'],
  { by, weapon, damage, against, picks }: Attacking,
): CommandInput {
  const unit = ownUnit(speaker.game, speaker.actor, actor(speaker, by));
  const { attacks } = profileOf(speaker.game, unit);
  const [first, ...others] = attacks;
  if (!first) refuse(`The stat block of ${unit.name} has no attack. Add one, or have the referee enter the damage.`);
  if (weapon === undefined && others.length > 0) {
    refuse(
      `Say which attack: ${joinWords(
        attacks.map(({ name }) => `"with ${name}"`),
        'or',
      )}.`,
    );
  }
  const { name } = weapon === undefined ? first : attackNamed(attacks, weapon);
  return { type: 'attack', unit: unit.id, attack: name, aim, damage, against, picks };
}

const SETTING_UP = [
  form('start fight [{name}] [at {base}] [on {size}]', ({ name = 'The fight', base, size }) => {
    if (/\bon \d/i.test(name)) refuse('Give the size of the map as in "on 14 by 10".');
    return { type: 'start fight', name, at: base?.id ?? null, ...size };
  }),
  form('mark threat [as] appropriate', () => ({ type: 'mark threat', appropriate: true })),
  form('mark threat [as] inappropriate', () => ({ type: 'mark threat', appropriate: false })),
  form('block {hexes}', ({ hexes }) => ({ type: 'block', hexes, blocked: true })),
  form('clear {hexes}', ({ hexes }) => ({ type: 'block', hexes, blocked: false })),
  form('place {unit} at|in|on {hex}', ({ unit, hex }) => ({ type: 'place', unit, hex })),
  form('withdraw {unit}', ({ unit }) => ({ type: 'withdraw', unit })),
  form('order {units}', ({ units }) => ({ type: 'order', units })),
  form('begin', () => ({ type: 'begin' })),
  form('impair {unit} by {impairments:number}', ({ unit, impairments }) => ({ type: 'impair', unit, impairments })),
  form('blast {hex} radius {radius:metres} for {damage:dice} [catching {picks:units}]', (blast) => ({
    type: 'blast',
    ...blast,
  })),
  form('end fight', () => ({ type: 'end fight' })),
];

const ATTACK_DETAILS = '[with {weapon:text}] [by {by:unit}] [for {damage:dice}] [against {against:signed}]';

const ACTIONS = [
  form('move [{unit}] to {hex}', ({ unit, hex }, speaker) => ({ type: 'move', unit: actor(speaker, unit), hex })),
  form('dash [{unit}] to {hex}', ({ unit, hex }, speaker) => ({ type: 'dash', unit: actor(speaker, unit), hex })),
  form('engage {target:unit} [by {unit}]', ({ target, unit }, speaker) => ({
    type: 'engage',
    unit: actor(speaker, unit),
    target,
  })),
  form('disengage [{unit}] [from {target:unit}]', ({ unit: named, target }, speaker) => {
    const unit = actor(speaker, named);
    return { type: 'disengage', unit, target: target ?? onlyFoe(speaker, unit) };
  }),
  form(`attack {target:unit} ${ATTACK_DETAILS}`, ({ target, ...details }, speaker) =>
    attacking(speaker, { target }, details),
  ),
  form(`attack {hex} ${ATTACK_DETAILS} [catching {picks:units}]`, ({ hex, ...details }, speaker) =>
    attacking(speaker, { hex }, details),
  ),
  form('act [{unit}] : {what:text}', ({ unit, what }, speaker) => ({ type: 'act', unit: actor(speaker, unit), what })),
  form('end turn [for {unit}]', ({ unit }, speaker) => ({ type: 'end turn', unit: actor(speaker, unit) })),
];

export const FIGHT_FORMS = [...SETTING_UP, ...ACTIONS];

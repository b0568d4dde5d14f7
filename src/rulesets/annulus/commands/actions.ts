import { insist } from '../../../commands/play.ts';
import { refuse } from '../../../engine/refusal.ts';
import { Lexicon } from '../../../language/names.ts';
import { diceSchema } from '../content/stat-block.ts';
import { nameSchema, reasonSchema } from '../content/values.ts';
import { disengage, engage, move } from '../fight/actions.ts';
import { battlefieldOf, combatant, engagedWith, isToAct, pieceToAct } from '../fight/battlefield.ts';
import { perform } from '../fight/feats.ts';
import { takeAction } from '../fight/turns.ts';
import type { Speaker } from '../language/readers.ts';
import { currentFight, ownUnit, profileOf, requirePiece, unitWithId } from '../lookup.ts';
import { tellAbout } from '../play.ts';
import { hexSchema } from '../scale/hex.ts';
import { idSchema } from '../state.ts';
import { choicesById, command, field, pieceField, unitAt } from './entry.ts';

/** These are given on the map, so they have no plain form. */
export const ACTIONS = { by: 'anyone', group: 'Actions in a fight', form: false } as const;

export const ACTION_COMMANDS = [
  command({
    type: 'move',
    ...ACTIONS,
    title: 'Move',
    help: 'One space. An action that names no unit belongs to the piece whose turn it is.',
    fields: { unit: idSchema, hex: hexSchema },
    typed: (say) => [say('move [{unit}] to {hex}', byActingPiece)],
    apply: (play, { unit, hex }) => move(play, takeAction(play, unit), 'move', hex),
  }),
  command({
    type: 'dash',
    ...ACTIONS,
    title: 'Dash',
    help: 'Two spaces, unless the piece is impaired.',
    fields: { unit: idSchema, hex: hexSchema },
    typed: (say) => [say('dash [{unit}] to {hex}', byActingPiece)],
    apply: (play, { unit, hex }) => move(play, takeAction(play, unit), 'dash', hex),
  }),
  command({
    type: 'engage',
    ...ACTIONS,
    title: 'Engage',
    help: 'Closes with an adjacent piece, to 2 metres and then to 1. An embedded officer engages as part of the squad.',
    fields: { unit: idSchema, target: idSchema },
    typed: (say) => [say('engage {target:unit} [by {unit}]', byActingPiece)],
    apply: (play, { unit, target }) => engage(play, takeAction(play, unit), target),
  }),
  command({
    type: 'disengage',
    ...ACTIONS,
    title: 'Disengage',
    help: 'Undoes one step of an engagement.',
    fields: { unit: idSchema, target: idSchema },
    typed: (say) => [
      say('disengage [{unit}] [from {target:unit}]', (slots, speaker) => {
        const { unit, target } = byActingPiece(slots, speaker);
        return { unit, target: target ?? onlyFoe(speaker, unit) };
      }),
    ],
    apply: (play, { unit, target }) => disengage(play, takeAction(play, unit), target),
  }),
  command({
    type: 'act',
    ...ACTIONS,
    form: true,
    title: 'Take another action',
    help: 'An action from the core rules, whose effect the table works out.',
    fields: {
      unit: pieceField,
      what: field(reasonSchema, {
        label: 'What they do',
        hint: 'It spends one action, and the table works out what it does.',
      }),
      each: field(diceSchema, {
        label: 'Each member achieves',
        hint: 'A figure such as 2 or 1d4, to be multiplied.',
      }).optional(),
    },
    typed: (say) => [
      say('act [{unit}] : {what:text} for {each:dice} each', byActingPiece),
      say('act [{unit}] : {what:text}', byActingPiece),
    ],
    apply(play, { unit, what, each }) {
      const action = takeAction(play, unit);
      const { self } = action;
      if (each !== undefined)
        return perform(play, action, { name: what, amount: each, heals: null, reach: null }, undefined);
      const multiplied = self.members > 1 ? ` Its effect is multiplied by ${self.members} members.` : '';
      tellAbout(play, unit, `${self.name} took an action: ${what}.${multiplied}`);
    },
  }),
  command({
    type: 'use',
    ...ACTIONS,
    form: true,
    title: 'Use an action',
    help: "One from the stat block, such as healing. Its figure is rolled once, and multiplied by the squad's living members.",
    fields: {
      unit: pieceField,
      feat: field(nameSchema, {
        label: 'Action',
        leads: true,
        options: (at) => unitAt(at)?.profile.feats.map(({ name }) => name) ?? [],
      }),
      target: field(idSchema, {
        label: 'On',
        none: 'Themselves',
        options: ({ view, values }) => choicesById(view.fight?.combatants.filter(({ id }) => id !== values.unit) ?? []),
        hidden: (at) => !unitAt(at)?.profile.feats.find(({ name }) => name === at.values.feat)?.reach,
      }).optional(),
    },
    typed: (say) => [
      say('use {feat:text} on {target:unit} [by {unit}]', byActingPiece),
      say('use {feat:text} by {unit}'),
      say('use {feat:text}', (slots, speaker) => byActingPiece({ ...slots, unit: undefined }, speaker)),
    ],
    apply(play, { unit, feat: name, target }) {
      const action = takeAction(play, unit);
      const { feats } = profileOf(play.game, unitWithId(play.game, unit));
      if (feats.length === 0) refuse(`The stat block of ${action.self.name} has no such action. Add it, or use "act".`);
      const feat = new Lexicon(
        'action',
        feats.map((value) => ({ value, names: [value.name] })),
      ).read(name);
      perform(play, action, feat, target);
    },
  }),
  command({
    type: 'end turn',
    ...ACTIONS,
    title: 'End a turn',
    help: 'Any actions left are lost.',
    fields: { unit: idSchema },
    typed: (say) => [say('end turn [for {unit}]', byActingPiece)],
    apply(play, command) {
      const { game } = play;
      const unit = ownUnit(game, play.actor, command.unit);
      const piece = requirePiece(game, unit);
      const acting = pieceToAct(currentFight(game)) ?? refuse('Turns: the referee has yet to begin round 1.');
      const field = battlefieldOf(game);
      const mayEnd = piece.hidden !== undefined || isToAct(field, combatant(field, unit.id));
      insist(play, mayEnd, `Turns: this turn belongs to ${unitWithId(game, acting.unit).name}.`);
      piece.done = true;
      tellAbout(play, unit.id, `${unit.name} ended their turn.`);
    },
  }),
];

/** An action that names nobody belongs to the piece whose turn it is. */
export function byActingPiece<Slots extends { unit?: string | undefined }>(
  slots: Slots,
  { game }: Speaker,
): Slots & { unit: string } {
  const unit = slots.unit ?? pieceToAct(currentFight(game))?.unit;
  return { ...slots, unit: unit ?? refuse('Turns: the referee has yet to begin round 1.') };
}

function onlyFoe({ game }: Speaker, unit: string): string {
  const field = battlefieldOf(game);
  const self = combatant(field, unit);
  const [foe, ...others] = engagedWith(field, self);
  if (!foe) refuse(`Engagement: nobody is engaged with ${self.name}, so there is nothing to break.`);
  return others.length === 0 ? foe.id : refuse(`Say whom to leave, as in "disengage from ${foe.name}".`);
}

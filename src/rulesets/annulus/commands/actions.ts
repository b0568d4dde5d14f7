import { insist } from '../../../commands/play.ts';
import { refuse } from '../../../engine/refusal.ts';
import { reasonSchema } from '../content/values.ts';
import { disengage, engage, move } from '../fight/actions.ts';
import { battlefieldOf, combatant, engagedWith, isToAct, pieceToAct } from '../fight/battlefield.ts';
import { takeAction } from '../fight/turns.ts';
import type { Speaker } from '../language/readers.ts';
import { currentFight, ownUnit, requirePiece, unitWithId } from '../lookup.ts';
import { tellAbout } from '../play.ts';
import { hexSchema } from '../scale/hex.ts';
import { idSchema } from '../state.ts';
import { command, field, pieceField } from './entry.ts';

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
    },
    typed: (say) => [say('act [{unit}] : {what:text}', byActingPiece)],
    apply(play, { unit, what }) {
      const { self } = takeAction(play, unit);
      const multiplied = self.members > 1 ? ` Its effect is multiplied by ${self.members} members.` : '';
      tellAbout(play, unit, `${self.name} took an action: ${what}.${multiplied}`);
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

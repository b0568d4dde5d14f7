import { z } from 'zod';
import { commandsFor } from '../../../commands/command.ts';
import { type Choice, type FormContext, fieldsFor } from '../../../commands/fields.ts';
import { MAX_SEATS } from '../../../commands/seats.ts';
import { MAX_PIECES } from '../content/values.ts';
import { READERS, type Speaker } from '../language/readers.ts';
import { type AnnulusState, idSchema, type Unit } from '../state.ts';
import { type AnnulusView, type BaseView, type UnitView, unitsOf } from '../view.ts';

export const command = commandsFor<AnnulusState, Speaker>()(READERS);
export const field = fieldsFor<AnnulusView>();

type At = FormContext<AnnulusView>;

export function choicesById(things: readonly { id: string; name: string }[]): Choice[] {
  return things.map(({ id, name }) => ({ value: id, label: name }));
}

export function playerChoices({ view }: At): Choice[] {
  return view.players.map(({ seat, name }) => ({ value: seat, label: name }));
}

export function baseAt({ view, values }: At): BaseView | undefined {
  return view.bases.find(({ id }) => id === values.base);
}

export function unitAt({ view, values }: At): UnitView | undefined {
  return unitsOf(view).find(({ id }) => id === values.unit);
}

/** The viewer's own units, of these kinds. */
export function ownUnits(...kinds: Unit['kind'][]): (at: At) => Choice[] {
  return ({ view }) => choicesById(unitsOf(view).filter(({ yours, kind }) => yours && kinds.includes(kind)));
}

export function unitField(...kinds: Unit['kind'][]): typeof idSchema {
  return field(idSchema, { leads: true, options: ownUnits(...kinds) });
}

export const anyUnitField = unitField('squad', 'officer', 'creature');
export const soldierField = unitField('squad', 'officer');

export const pieceField = field(idSchema, {
  leads: true,
  options: ({ view }) => choicesById(view.fight?.combatants.filter(({ yours }) => yours) ?? []),
});

export const baseField = field(idSchema, {
  leads: true,
  options: ({ view }) => choicesById(view.bases.filter(({ yours }) => yours)),
});

export const ownersField = field(z.array(idSchema).max(MAX_SEATS), {
  label: 'Run by',
  hint: ({ view }) =>
    view.players.length > 0
      ? 'With nobody ticked, it is yours, and secret.'
      : 'You, until you invite players from Links.',
  options: playerChoices,
  hidden: ({ view }) => !view.isReferee,
});

export const unitsSchema = z.array(idSchema).max(MAX_PIECES);

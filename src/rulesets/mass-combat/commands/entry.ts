import { commandsFor } from '../../../commands/command.ts';
import { type Choice, type FormContext, fieldsFor } from '../../../commands/fields.ts';
import { playerName } from '../colony/access.ts';
import type { TableEntry, TableName } from '../content/schema.ts';
import { idSchema } from '../content/values.ts';
import { READERS, type Speaker } from '../language/readers.ts';
import { describeEntry } from '../rulebook/entries.ts';
import type { War } from '../state/war.ts';
import type { ArmyView, BooksView, PieceView, WarView } from '../view/types.ts';

export const command = commandsFor<War, Speaker>()(READERS);
export const field = fieldsFor<WarView>();

export function choicesById(things: readonly { id: string; name: string }[]): Choice[] {
  return things.map(({ id, name }) => ({ value: id, label: name }));
}

export function entryChoices(entries: readonly TableEntry<TableName>[]): Choice[] {
  return entries.map((entry) => ({ value: entry.name, label: entry.name, description: describeEntry(entry) }));
}

/** The army that a form is about. */
export function armyAt({ view, values }: FormContext<WarView>): ArmyView | undefined {
  return view.armies.find(({ id }) => id === values.army);
}

/** The books of the colony that a form is about, or of its army's. */
export function booksAt(at: FormContext<WarView>): BooksView | undefined {
  return at.view.colonies.find(({ id }) => id === (at.values.colony ?? armyAt(at)?.colony))?.books ?? undefined;
}

export function playerChoices({ view }: FormContext<WarView>): Choice[] {
  return view.players.map((player) => ({ value: player.id, label: playerName(player) }));
}

export const colonyField = field(idSchema, {
  leads: true,
  options: ({ view }) => choicesById(view.colonies.filter(({ books }) => books)),
});

export const armyField = field(idSchema, {
  leads: true,
  options: ({ view }) => choicesById(view.armies.filter(({ status, service }) => service && status === 'active')),
});

function piecesWhere(view: WarView, fits: (piece: PieceView) => boolean): Choice[] {
  const pieces = view.battle?.pieces.filter((piece) => piece.fate === null && fits(piece)) ?? [];
  return pieces.map(({ army, name }) => ({ value: army, label: name }));
}

export const pieceField = field(armyField, { options: ({ view }) => piecesWhere(view, ({ yours }) => yours) });

export const targetField = field(idSchema, {
  options({ view, values }) {
    const own = view.battle?.pieces.find(({ army }) => army === values.army);
    return piecesWhere(view, ({ side }) => side !== own?.side);
  },
});

import { z } from 'zod';
import { insist, requireReferee } from '../../../commands/play.ts';
import { refuse } from '../../../engine/refusal.ts';
import { activeArmiesOf, ownArmy, ownColony } from '../colony/access.ts';
import { advance } from '../colony/calendar.ts';
import { MAX_DAYS } from '../colony/dates.ts';
import { addToLedger, payArrears, statement } from '../colony/treasury.ts';
import { MAX_STOCK, noteSchema } from '../content/values.ts';
import { readDays } from '../language/clauses.ts';
import { armyOf, colonyOr } from '../language/readers.ts';
import { armyField, colonyField, command, field } from './entry.ts';

const BOOKS = { by: 'anyone', group: 'Treasury and calendar' } as const;

export const TREASURY_COMMANDS = [
  command({
    type: 'book',
    ...BOOKS,
    title: 'Spend or receive BP',
    help: 'Adds a line to the ledger. Only the referee adds to a treasury.',
    fields: {
      colony: colonyField,
      amount: field(z.int().min(-MAX_STOCK).max(MAX_STOCK), { label: 'BP', control: 'payment', initial: () => -1 }),
      reason: field(noteSchema, { label: 'For' }).optional(),
    },
    typed: (say) => [
      say('give {colony} {amount:number} bp'),
      say('give {amount:number} bp to {colony}'),
      say('spend|take {amount:number} bp [from|of {colony}]', ({ amount, colony }, speaker) => ({
        colony: colonyOr(colony, speaker).id,
        amount: 0 - amount,
      })),
    ],
    apply(play, { colony: id, amount, reason }) {
      const { game, actor, context } = play;
      const colony = ownColony(game, actor, id);
      if (amount === 0) refuse('Say how many BP.');
      if (amount > 0) requireReferee(actor, 'add to a treasury');
      insist(play, amount > 0 || -amount <= colony.treasury, `${colony.name} has only ${colony.treasury} BP.`);
      const entry = addToLedger(game, colony, reason ?? (amount > 0 ? 'From the referee' : 'Spent'), amount);
      context.tell(colony.players, { topic: 'treasury', blocks: [statement(colony, [entry])] });
    },
  }),
  command({
    type: 'pay arrears',
    ...BOOKS,
    title: 'Pay arrears',
    help: "Pays as many missed payments as the treasury can, each army's oldest first. Each gives back the Morale it cost.",
    fields: { colony: colonyField, army: field(armyField, { none: 'All its armies' }).optional() },
    typed: (say) => [
      say('pay arrears to|of|for {army}', ({ army }, speaker) => ({ colony: armyOf(army, speaker).colony, army })),
      say('pay arrears [of|for {colony}]', ({ colony }, speaker) => ({ colony: colonyOr(colony, speaker).id })),
    ],
    apply({ game, actor, context }, given) {
      const colony = ownColony(game, actor, given.colony);
      const only = given.army === undefined ? null : ownArmy(game, actor, given.army);
      const owed = activeArmiesOf(game, colony).filter(
        ({ id, arrears }) => arrears.length > 0 && (!only || only.id === id),
      );
      if (owed.length === 0) refuse(`${colony.name} owes ${only?.design.name ?? 'its armies'} nothing.`);
      const entries = owed.flatMap((army) => payArrears(game, colony, army));
      if (entries.length === 0) refuse(`${colony.name} has ${colony.treasury} BP, too little for any missed payment.`);
      context.tell(colony.players, { topic: 'treasury', title: 'Arrears paid', blocks: [statement(colony, entries)] });
    },
  }),
  command({
    type: 'advance',
    ...BOOKS,
    by: 'referee',
    title: 'Advance the calendar',
    help: 'Days, weeks or months pass. Armies march and heal, and are paid.',
    sweeping: true,
    fields: { days: z.int().min(1).max(MAX_DAYS) },
    typed: (say) => [say('advance {time:text}', ({ time }) => ({ days: readDays(time) }))],
    apply: ({ game, context }, { days }) => advance(game, days, context),
  }),
];

import { z } from 'zod';
import type { Speaking } from '../../../commands/command.ts';
import { insist, requireReferee } from '../../../commands/play.ts';
import { sentenceOf } from '../../../commands/read.ts';
import { line } from '../../../engine/blocks.ts';
import type { Block } from '../../../engine/notice.ts';
import type { SeatId } from '../../../engine/people.ts';
import { refuse } from '../../../engine/refusal.ts';
import { MAX_AMOUNT, readNumber, splitClauses } from '../../../language/amounts.ts';
import { counted, joinWords } from '../../../language/text.ts';
import { excessOf, pay, receive, vacanciesOf } from '../base/books.ts';
import {
  countSchema,
  FACILITIES,
  type Facility,
  MAX_RATING,
  nameSchema,
  RATINGS,
  reasonSchema,
  requireNewName,
} from '../content/values.ts';
import { baseMeant, READERS, type Speaker } from '../language/readers.ts';
import { baseWithId, ownBase, pieceOf, playerAt, playerName, soldiersAt } from '../lookup.ts';
import { type AnnulusPlay, tellOwners } from '../play.ts';
import type { AnnulusState, Base } from '../state.ts';
import { baseAt, baseField, command, field, ownersField } from './entry.ts';

const BASES = { by: 'referee', group: 'Bases' } as const;

const ratingsField = z.partialRecord(z.enum(RATINGS), countSchema.max(MAX_RATING));
const facilitiesField = z.array(z.enum(FACILITIES)).max(FACILITIES.length);

export const BASE_COMMANDS = [
  command({
    type: 'add base',
    ...BASES,
    title: 'Found a base',
    help: 'Type its details as in "Vitality 3, Influence 4, 40 Dosh, Barracks, Reserves".',
    fields: {
      name: nameSchema,
      owners: ownersField.default([]),
      ratings: field(ratingsField.default({}), { initial: () => ({ Vitality: 1, Influence: 1, Economy: 1 }) }),
      facilities: field(facilitiesField.default([]), { initial: (): Facility[] => ['Barracks'] }),
      dosh: countSchema.default(0),
    },
    typed: (say) => [
      say('add base {name} [for {owners}] [: {details:text}]', ({ details = '', ...base }) => ({
        ...base,
        ...readFounding(details),
      })),
    ],
    apply(play, { name, owners, ratings, facilities, dosh }) {
      const { game } = play;
      requireNewName(name, baseNames(game));
      game.issued.bases += 1;
      const base: Base = {
        id: `b${game.issued.bases}`,
        name,
        owners: seated(game, owners),
        ratings: { Vitality: 0, Influence: 0, Economy: 0, ...ratings },
        facilities: built(play, facilities),
        dosh: 0,
        ledger: [],
        refills: 0,
        reserves: [],
        issued: 0,
      };
      receive(play, base, dosh, 'Opening funds');
      game.bases.push(base);
      tellOwners(play, base.owners, `${name} was founded, with ${dosh} Dosh.`, ...describe(play, base));
    },
  }),
  command({
    type: 'edit base',
    ...BASES,
    title: 'Change a base',
    help: 'Changes its name, ratings, facilities or owners. Muster charges nothing for this.',
    fields: {
      base: baseField,
      name: field(nameSchema, { initial: (at) => baseAt(at)?.name }).optional(),
      owners: field(ownersField, { initial: (at) => baseAt(at)?.owners }).optional(),
      ratings: field(ratingsField, { partial: true, initial: (at) => baseAt(at)?.ratings }).optional(),
      facilities: field(facilitiesField, { initial: (at) => baseAt(at)?.facilities }).optional(),
    },
    typed: (say) => [
      say('set [{base}] {rating} [to] {value:number}', ({ base, rating, value }, speaker) => ({
        base: baseMeant(speaker, base).id,
        ratings: { [rating]: value },
      })),
      say('build {facilities} [at|in {base}]', ({ facilities, base }, speaker) => {
        const { id, facilities: held } = baseMeant(speaker, base);
        return { base: id, facilities: [...new Set([...held, ...facilities])] };
      }),
      say('demolish {facilities} [at|in {base}]', ({ facilities, base }, speaker) => {
        const { id, facilities: held } = baseMeant(speaker, base);
        return { base: id, facilities: held.filter((each) => !facilities.includes(each)) };
      }),
      say('assign {base} to {owners}'),
      say('rename base {base} to {name:text}'),
    ],
    apply(play, { base: id, name, owners, ratings, facilities }) {
      const { game } = play;
      const base = baseWithId(game, id);
      if (name !== undefined) requireNewName(name, baseNames(game, base));
      base.name = name ?? base.name;
      if (owners) base.owners = seated(game, owners);
      if (ratings) base.ratings = { ...base.ratings, ...ratings };
      if (facilities) base.facilities = built(play, facilities);
      tellOwners(play, base.owners, `The referee changed ${base.name}.`, ...describe(play, base));
    },
  }),
  command({
    type: 'remove base',
    ...BASES,
    danger: true,
    title: 'Remove a base',
    help: 'Its soldiers and their stat blocks go with it.',
    fields: { base: baseField },
    typed: (say) => [say('remove base {base}')],
    apply(play, command) {
      const { game } = play;
      const base = baseWithId(game, command.base);
      if (game.fight?.at === base.id || soldiersAt(game, base).some(({ id }) => pieceOf(game, id))) {
        refuse(`${base.name} is in the fight. End the fight first.`);
      }
      tellOwners(play, base.owners, `The referee removed ${base.name}, with all of its soldiers.`);
      game.units = game.units.filter((unit) => unit.kind === 'creature' || unit.base !== base.id);
      game.types = game.types.filter((type) => type.base !== base.id);
      game.bases = game.bases.filter(({ id }) => id !== base.id);
    },
  }),
  command({
    type: 'dosh',
    ...BASES,
    by: 'anyone',
    title: 'Enter Dosh',
    help: 'Owners enter what they spend outside the barracks. Only the referee enters income.',
    fields: {
      base: baseField,
      amount: field(z.int().min(-MAX_AMOUNT).max(MAX_AMOUNT), {
        control: 'payment',
        initial: ({ view }) => (view.isReferee ? 1 : -1),
      }),
      reason: field(reasonSchema, { label: 'What for' }),
    },
    typed: (say) => [
      say('give {base} {amount:number} dosh [for {reason:text}]', ledgerEntry),
      say('give {amount:number} dosh to {base} [for {reason:text}]', ledgerEntry),
      say('spend {amount:number} dosh [at|from {base}] on|for {reason:text}', (spent, speaker) =>
        ledgerEntry({ ...spent, amount: -spent.amount }, speaker),
      ),
    ],
    apply(play, { base: id, amount, reason }) {
      const base = ownBase(play.game, play.actor, id);
      if (amount === 0) refuse('Give an amount of Dosh other than 0.');
      if (amount < 0) {
        tellOwners(play, base.owners, `${base.name} paid for: ${reason}. ${pay(play, base, -amount, 'Dosh', reason)}`);
        return;
      }
      requireReferee(play.actor, 'add Dosh');
      receive(play, base, amount, reason);
      tellOwners(play, base.owners, `${base.name} gained ${amount} Dosh (${reason}), and has ${base.dosh}.`);
    },
  }),
];

/** The ledger's label holds both what the Dosh was for and whatever followed "because". */
function ledgerEntry(
  { base, amount, reason }: { base?: string; amount: number; reason?: string },
  speaker: Speaking<Speaker>,
): { base: string; amount: number; reason: string } {
  const label = [reason, speaker.reason].filter(Boolean).join(' because ');
  return { base: baseMeant(speaker, base).id, amount, reason: sentenceOf(label) || 'Income' };
}

type Founding = Pick<Base, 'facilities' | 'dosh'> & { ratings: Partial<Base['ratings']> };

/** "Vitality 3, Influence 4, 40 Dosh, Barracks, Reserves" */
function readFounding(clauses: string): Founding {
  const founding: Founding = { ratings: {}, facilities: [], dosh: 0 };
  for (const clause of splitClauses(clauses)) {
    const figure = /-?\d[\d.,]*/.exec(clause)?.[0];
    const name = clause
      .replace(figure ?? '', '')
      .replace(/[:=]/, '')
      .trim();
    if (figure === undefined) founding.facilities.push(...READERS.facilities(name));
    else if (name.toLowerCase() === 'dosh') founding.dosh = readNumber(figure);
    else founding.ratings[READERS.rating(name)] = readNumber(figure);
  }
  return { ...founding, facilities: [...new Set(founding.facilities)] };
}

export function seated(game: AnnulusState, seats: readonly SeatId[]): SeatId[] {
  return [...new Set(seats)].map((seat) => playerAt(game, seat).seat);
}

function baseNames(game: AnnulusState, except?: Base): string[] {
  return game.bases.filter(({ id }) => id !== except?.id).map(({ name }) => name);
}

function built(play: AnnulusPlay, facilities: readonly Facility[]): Facility[] {
  const founded = facilities.length === 0 || facilities.includes('Barracks');
  insist(play, founded, `Facilities: a base needs the Barracks before ${joinWords(facilities)}. Add the Barracks.`);
  return FACILITIES.filter((facility) => facilities.includes(facility));
}

function describe(play: AnnulusPlay, base: Base): Block[] {
  const ratings = RATINGS.map((rating) => `${rating} ${base.ratings[rating]}`).join(', ');
  const owners = joinWords(base.owners.map((seat) => playerName(playerAt(play.game, seat)))) || 'the referee';
  const blocks = [line(`${ratings}. Facilities: ${joinWords(base.facilities) || 'none'}. Run by ${owners}.`)];
  for (const kind of ['squad', 'officer'] as const) {
    const [vacancies, excess] = [vacanciesOf(play.game, base, kind), excessOf(play.game, base, kind)];
    if (vacancies > 0) blocks.push(line(`There is room to raise ${counted(vacancies, kind)}, free.`, 'aside'));
    if (excess > 0) blocks.push(line(`${counted(excess, kind)} must be mothballed.`, 'warning'));
  }
  return blocks;
}

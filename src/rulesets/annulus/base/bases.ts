import { line } from '../../../engine/blocks.ts';
import type { Block } from '../../../engine/notice.ts';
import type { SeatId } from '../../../engine/people.ts';
import { refuse } from '../../../engine/refusal.ts';
import { counted, joinWords } from '../../../language/text.ts';
import type { CommandOf } from '../command.ts';
import { FACILITIES, type Facility, RATINGS } from '../content/values.ts';
import { baseWithId, ownBase, pieceOf, playerAt, playerName, requireNewName, soldiersAt } from '../lookup.ts';
import { insist, type Play, requireReferee, tellOwners } from '../play.ts';
import type { Base, Campaign } from '../state.ts';
import { pay, receive } from './ledger.ts';
import { excessOf, vacanciesOf } from './roster.ts';

export function addBase(play: Play, { name, owners, ratings, facilities, dosh }: CommandOf<'add base'>): void {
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
}

export function editBase(play: Play, { base: id, name, owners, ratings, facilities }: CommandOf<'edit base'>): void {
  const { game } = play;
  const base = baseWithId(game, id);
  if (name !== undefined) requireNewName(name, baseNames(game, base));
  base.name = name ?? base.name;
  if (owners) base.owners = seated(game, owners);
  if (ratings) base.ratings = { ...base.ratings, ...ratings };
  if (facilities) base.facilities = built(play, facilities);
  tellOwners(play, base.owners, `The referee changed ${base.name}.`, ...describe(play, base));
}

export function removeBase(play: Play, command: CommandOf<'remove base'>): void {
  const { game } = play;
  const base = baseWithId(game, command.base);
  if (game.fight?.at === base.id || soldiersAt(game, base).some(({ id }) => pieceOf(game, id))) {
    refuse(`${base.name} is in the fight. End the fight first.`);
  }
  tellOwners(play, base.owners, `The referee removed ${base.name}, with all of its soldiers.`);
  game.units = game.units.filter((unit) => unit.kind === 'creature' || unit.base !== base.id);
  game.types = game.types.filter((type) => type.base !== base.id);
  game.bases = game.bases.filter(({ id }) => id !== base.id);
}

/** Earnings, and spending on whatever lies outside the barracks. */
export function enterDosh(play: Play, { base: id, amount, reason }: CommandOf<'dosh'>): void {
  const base = ownBase(play.game, play.actor, id);
  if (amount === 0) refuse('Give an amount of Dosh other than 0.');
  if (amount < 0) {
    tellOwners(play, base.owners, `${base.name} paid for: ${reason}. ${pay(play, base, -amount, 'Dosh', reason)}`);
    return;
  }
  requireReferee(play, 'add Dosh');
  receive(play, base, amount, reason);
  tellOwners(play, base.owners, `${base.name} gained ${amount} Dosh (${reason}), and has ${base.dosh}.`);
}

export function seated(game: Campaign, seats: readonly SeatId[]): SeatId[] {
  return [...new Set(seats)].map((seat) => playerAt(game, seat).seat);
}

function baseNames(game: Campaign, except?: Base): string[] {
  return game.bases.filter(({ id }) => id !== except?.id).map(({ name }) => name);
}

function built(play: Play, facilities: readonly Facility[]): Facility[] {
  const founded = facilities.length === 0 || facilities.includes('Barracks');
  insist(play, founded, `Facilities: a base needs the Barracks before ${joinWords(facilities)}. Add the Barracks.`);
  return FACILITIES.filter((facility) => facilities.includes(facility));
}

function describe(play: Play, base: Base): Block[] {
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

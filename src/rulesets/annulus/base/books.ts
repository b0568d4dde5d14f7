import { heed, insist } from '../../../commands/play.ts';
import type { Block } from '../../../engine/notice.ts';
import { type Term, type Total, total } from '../../../engine/total.ts';
import type { Settings } from '../content/pack.ts';
import type { Facility } from '../content/values.ts';
import { soldiersAt } from '../lookup.ts';
import type { AnnulusPlay } from '../play.ts';
import type { AnnulusState, Base, SoldierKind } from '../state.ts';

/** What a base's ratings and facilities allow. */
export interface Limits {
  squads: Total;
  troopTypes: Total;
  officers: Total;
  officerTypes: Total;
  maxLevel: Total;
  refills: Total;
  reserves: Total;
}

export const PLACES = { squad: 'squads', officer: 'officers' } as const;
export const TYPE_PLACES = { squad: 'troopTypes', officer: 'officerTypes' } as const;
/** The facility that provides each kind of soldier, and the rating that says how many. */
export const PROVIDERS = {
  squad: { facility: 'Barracks', rating: 'Vitality' },
  officer: { facility: 'Lieutenants', rating: 'Influence' },
} as const;

export function limitsOf({ ratings, facilities }: Pick<Base, 'ratings' | 'facilities'>, settings: Settings): Limits {
  const { Vitality, Influence, Economy } = ratings;
  const from = (facility: Facility, label: string, value: number): Term[] =>
    facilities.includes(facility) ? [{ label, value }] : [];
  const perInfluence = (facility: Facility, step: number): Term[] =>
    from(facility, `${facility} (Influence ${Influence} ÷ ${step})`, Math.floor(Influence / step));

  const types = [...from('Barracks', 'Barracks', 1), ...perInfluence('Diversified', settings.influencePerType)];
  const recruit = { label: 'New soldiers', value: settings.soldierLevel };
  return {
    squads: total(from('Barracks', 'Vitality', Vitality)),
    troopTypes: total(types),
    officers: total(from('Lieutenants', 'Influence', Influence)),
    officerTypes: total(from('Lieutenants', 'Troop types', total(types).value)),
    maxLevel: total([recruit, ...perInfluence('Veterancy', settings.influencePerLevel)]),
    refills: total(from('Quartermastery', 'Economy', Economy)),
    reserves: total(from('Reserves', 'Vitality', Vitality)),
  };
}

export function limit({ game }: AnnulusPlay, base: Base, name: keyof Limits): number {
  return limitsOf(base, game.pack.settings)[name].value;
}

export function requireFacility(play: AnnulusPlay, base: Base, facility: Facility, rule: string = facility): void {
  const objection = `${rule}: ${base.name} has no ${facility} facility. The referee adds it once it is built.`;
  insist(play, base.facilities.includes(facility), objection);
}

export function places(game: AnnulusState, base: Base, kind: SoldierKind): number {
  return limitsOf(base, game.pack.settings)[PLACES[kind]].value;
}

export function serving(game: AnnulusState, base: Base, kind: SoldierKind): number {
  return soldiersAt(game, base, kind).filter(({ mothballed }) => !mothballed).length;
}

/** The dead and the mothballed keep their places, or raising would be a free way to replace them. */
export function vacanciesOf(game: AnnulusState, base: Base, kind: SoldierKind): number {
  return Math.max(0, places(game, base, kind) - soldiersAt(game, base, kind).length);
}

export function excessOf(game: AnnulusState, base: Base, kind: SoldierKind): number {
  return Math.max(0, serving(game, base, kind) - places(game, base, kind));
}

/** What changes between two sessions belongs to the later one, so that each opens with what the last one closed on. */
export function openPage({ session, inSession }: Pick<AnnulusState, 'session' | 'inSession'>): number {
  return inSession || session === 0 ? session : session + 1;
}

/** Dosh changes only here, so the ledger always balances. */
export function receive({ game }: AnnulusPlay, base: Base, amount: number, label: string): void {
  if (amount === 0) return;
  base.dosh += amount;
  base.ledger.push({ session: openPage(game), label, amount });
}

/** Pays in full and says so. An overrule waives a price that cannot be met, so that no base is ever in debt. */
export function pay(play: AnnulusPlay, base: Base, price: number, rule: string, label: string): string {
  if (price > base.dosh) {
    heed(play, `${rule}: that costs ${price} Dosh, and ${base.name} has ${base.dosh}. Find ${price - base.dosh} more.`);
    return 'The fee was waived.';
  }
  receive(play, base, -price, label);
  return `That cost ${price} Dosh, leaving ${base.dosh}.`;
}

/** One session's entries, from the Dosh that it opened with to what it left. */
export function ledgerFor({ ledger }: Pick<Base, 'ledger'>, session: number): Block {
  const upTo = (last: number): number =>
    ledger.reduce((sum, entry) => (entry.session <= last ? sum + entry.amount : sum), 0);
  const entries = ledger.filter((entry) => entry.session === session).map(({ label, amount }) => ({ label, amount }));
  return { type: 'ledger', account: 'Dosh', opening: upTo(session - 1), entries, closing: upTo(session) };
}

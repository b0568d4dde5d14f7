import { insist } from '../../../commands/play.ts';
import { type Term, type Total, total } from '../../../engine/total.ts';
import type { Settings } from '../content/settings.ts';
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

import { refuse } from '../../../engine/refusal.ts';
import { counted, joinWords } from '../../../language/text.ts';
import type { CommandOf } from '../command.ts';
import { asKind, baseWithId, officerOf, ownUnit, playerAt, playerName, unitWithId } from '../lookup.ts';
import { heed, insist, type Objection, type Play, tellOwners } from '../play.ts';
import type { Campaign, Soldier, Unit } from '../state.ts';
import { excessOf, ownSoldier, requireAlive, requireInService, requireOffMap } from './roster.ts';

export function embed(play: Play, command: CommandOf<'embed'>): void {
  const { game, actor } = play;
  const officer = asKind(ownUnit(game, actor, command.unit), 'officer');
  const { owners } = baseWithId(game, officer.base);
  requireOffMap(game, officer);
  if (command.squad === null) {
    officer.squad = null;
    tellOwners(play, owners, `${officer.name} now serves alone.`);
    return;
  }
  const squad = asKind(ownUnit(game, actor, command.squad), 'squad');
  for (const soldier of [officer, squad]) {
    requireInService(soldier);
    requireAlive(soldier);
  }
  requireOffMap(game, squad);
  if (squad.base !== officer.base) refuse('Embedded officers: an officer joins a squad of the same base.');
  const rival = officerOf(game, squad);
  if (rival && rival.id !== officer.id) refuse(`Embedded officers: one to a squad. Detach ${rival.name} first.`);
  officer.squad = squad.id;
  officer.afield = squad.afield;
  tellOwners(play, owners, `${officer.name} joined ${squad.name}.`);
}

export function send(play: Play, { units, afield }: CommandOf<'send'>): void {
  const { game } = play;
  for (const id of new Set(units)) {
    const soldier = ownSoldier(play, id);
    requireOffMap(game, soldier);
    if (soldier.kind === 'officer' && soldier.squad !== null && !units.includes(soldier.squad)) {
      const { name } = unitWithId(game, soldier.squad);
      refuse(`Embedded officers: ${soldier.name} travels with ${name}. Send the squad, or detach the officer.`);
    }
    if (afield) requireFitToServe(play, soldier);
    if (soldier.kind === 'officer' && soldier.squad !== null) continue;
    const names = withOfficer(game, soldier).map((each) => Object.assign(each, { afield }).name);
    tellOwners(play, baseWithId(game, soldier.base).owners, `${joinWords(names)} went ${afield ? 'afield' : 'home'}.`);
  }
}

export function withOfficer<Leader extends Unit>(game: Campaign, unit: Leader): (Leader | Soldier)[] {
  const officer = unit.kind === 'squad' ? officerOf(game, unit) : undefined;
  return officer ? [unit, officer] : [unit];
}

export function requireFitToServe(play: Play, unit: Unit): void {
  requireAlive(unit);
  heed(play, objectToBarred(unit));
  if (unit.kind === 'creature') return;
  requireInService(unit);
  const base = baseWithId(play.game, unit.base);
  const excess = excessOf(play.game, base, unit.kind);
  insist(play, excess === 0, `Changing ratings: ${base.name} must first mothball ${counted(excess, unit.kind)}.`);
}

export function objectToBarred({ name, barred }: Pick<Unit, 'name' | 'barred'>): Objection {
  return barred === null ? null : `Barred: the referee has barred ${name} (${barred}), and must lift that first.`;
}

/** The referee, paying for themselves, is taken to be wherever is needed. */
export function requireAtHome(play: Play, soldier: Soldier, rule: string): void {
  const { game, actor } = play;
  const { name: home } = baseWithId(game, soldier.base);
  insist(play, !soldier.afield, `${rule}: ${soldier.name} must be at ${home}. Send them home first.`);
  if (actor.role === 'referee') return;
  const payer = playerAt(game, actor.seat);
  insist(play, !payer.afield, `${rule}: whoever pays must be at ${home}, and ${playerName(payer)} is afield. Go home.`);
}

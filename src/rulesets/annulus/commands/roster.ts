import { z } from 'zod';
import { insist } from '../../../commands/play.ts';
import { refuse } from '../../../engine/refusal.ts';
import { counted, joinWords } from '../../../language/text.ts';
import { numbered } from '../../../tabletop/library/arrivals.ts';
import { excessOf, PROVIDERS, places, requireFacility, serving, vacanciesOf } from '../base/books.ts';
import {
  emptyStock,
  ownSoldier,
  requireAlive,
  requireFitToServe,
  requireInService,
  requireOffMap,
  unpair,
  withOfficer,
} from '../base/roster.ts';
import { MAX_RATING, nameSchema, requireNewName } from '../content/values.ts';
import { freshSquad } from '../health.ts';
import { officerOf, ownType, soldiersAt, unitWithId } from '../lookup.ts';
import { tellOwners } from '../play.ts';
import { type AnnulusState, type Base, idSchema, type Soldier, type SoldierType } from '../state.ts';
import { command, field, ownUnits, soldierField, unitAt, unitField, unitsSchema } from './entry.ts';
import { typeField } from './stat-blocks.ts';

const ROSTER = { by: 'anyone', group: 'Soldiers' } as const;

export const ROSTER_COMMANDS = [
  command({
    type: 'raise',
    ...ROSTER,
    title: 'Raise soldiers',
    help: 'Fills free places with squads or officers, who arrive whole and cost nothing.',
    fields: { id: typeField, count: z.int().min(1).max(MAX_RATING).default(1), name: nameSchema.optional() },
    typed: (say) => [
      say('raise [{count:number}] {type} [called {name:text}]', ({ type, ...rest }) => ({ id: type.id, ...rest })),
    ],
    apply(play, { id, count, name }) {
      const { game } = play;
      const [type, base] = ownType(game, play.actor, id);
      const { facility, rating } = PROVIDERS[type.kind];
      requireFacility(play, base, facility);
      const wanted = soldiersAt(game, base, type.kind).length + count;
      insist(
        play,
        count <= vacanciesOf(game, base, type.kind),
        `${facility}: ${base.name} has ${rating} ${base.ratings[rating]}, and ${counted(wanted, type.kind)} would need ${wanted}.`,
      );
      if (name !== undefined) requireNewName(name, namesAt(game, base));
      const names = Array.from({ length: count }, () => enlist(game, base, type, name ?? type.block.name).name);
      const news = `${base.name} raised ${joinWords(names)}, at level ${game.pack.settings.soldierLevel}.`;
      tellOwners(play, base.owners, news);
    },
  }),
  command({
    type: 'rename',
    ...ROSTER,
    title: 'Rename a squad or officer',
    help: 'No two soldiers of one base may share a name.',
    fields: { unit: soldierField, name: field(nameSchema, { initial: (at) => unitAt(at)?.name }) },
    typed: (say) => [say('rename {unit} to {name:text}')],
    apply(play, { unit, name }) {
      const [soldier, base] = ownSoldier(play, unit);
      requireNewName(name, namesAt(play.game, base, soldier));
      tellOwners(play, base.owners, `${soldier.name} became ${name}.`);
      soldier.name = name;
    },
  }),
  command({
    type: 'mothball',
    ...ROSTER,
    title: 'Mothball',
    help: 'Stands down a squad or officer that the base can no longer support. They keep their level.',
    fields: { unit: soldierField },
    typed: (say) => [say('mothball {unit}')],
    apply(play, { unit }) {
      const { game } = play;
      const [soldier, base] = ownSoldier(play, unit);
      if (soldier.mothballed) refuse(`${soldier.name} cannot be mothballed twice.`);
      requireOffMap(game, soldier);
      insist(
        play,
        excessOf(game, base, soldier.kind) > 0,
        `Changing ratings: only an excess is mothballed, and ${base.name} supports every ${soldier.kind} that it has.`,
      );
      unpair(game, soldier);
      soldier.mothballed = true;
      soldier.afield = false;
      tellOwners(play, base.owners, `${soldier.name} went into mothballs, keeping level ${soldier.level}.`);
    },
  }),
  command({
    type: 'recall',
    ...ROSTER,
    title: 'Recall',
    help: 'Brings a squad or officer out of mothballs.',
    fields: { unit: soldierField },
    typed: (say) => [say('recall {unit}')],
    apply(play, { unit }) {
      const [soldier, base] = ownSoldier(play, unit);
      if (!soldier.mothballed) refuse(`Only the mothballed can be recalled, and ${soldier.name} never left.`);
      const wanted = serving(play.game, base, soldier.kind) + 1;
      const { facility, rating } = PROVIDERS[soldier.kind];
      insist(
        play,
        wanted <= places(play.game, base, soldier.kind),
        `Changing ratings: ${base.name} needs ${facility} and ${rating} ${wanted} to recall ${soldier.name}.`,
      );
      soldier.mothballed = false;
      tellOwners(play, base.owners, `${soldier.name} returned to service.`);
    },
  }),
  command({
    type: 'embed',
    ...ROSTER,
    title: 'Embed an officer',
    help: 'The officer travels with the squad and shares its promotion, until detached.',
    fields: { unit: unitField('officer'), squad: field(idSchema.nullable(), { options: ownUnits('squad') }) },
    typed: (say) => [
      say('embed {officer:unit} in|with {squad:unit}', ({ officer, squad }) => ({ unit: officer, squad })),
      say('detach {officer:unit}', ({ officer }) => ({ unit: officer, squad: null })),
    ],
    apply(play, command) {
      const { game } = play;
      const [officer, { owners }] = ownSoldier(play, command.unit, 'officer');
      requireOffMap(game, officer);
      if (command.squad === null) {
        officer.squad = null;
        tellOwners(play, owners, `${officer.name} now serves alone.`);
        return;
      }
      const [squad] = ownSoldier(play, command.squad, 'squad');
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
    },
  }),
  command({
    type: 'send',
    ...ROSTER,
    title: 'Send afield or home',
    help: 'Embedded officers go with their squads.',
    fields: { units: field(unitsSchema.min(1), { options: ownUnits('squad', 'officer') }), afield: z.boolean() },
    typed: (say) => [
      say('send {units} afield', ({ units }) => ({ units, afield: true })),
      say('send {units} home', ({ units }) => ({ units, afield: false })),
    ],
    apply(play, { units, afield }) {
      const { game } = play;
      for (const id of new Set(units)) {
        const [soldier, base] = ownSoldier(play, id);
        requireOffMap(game, soldier);
        if (soldier.kind === 'officer' && soldier.squad !== null && !units.includes(soldier.squad)) {
          const { name } = unitWithId(game, soldier.squad);
          refuse(`Embedded officers: ${soldier.name} travels with ${name}. Send the squad, or detach the officer.`);
        }
        if (afield) requireFitToServe(play, soldier);
        if (soldier.kind === 'officer' && soldier.squad !== null) continue;
        const names = withOfficer(game, soldier).map((each) => Object.assign(each, { afield }).name);
        tellOwners(play, base.owners, `${joinWords(names)} went ${afield ? 'afield' : 'home'}.`);
      }
    },
  }),
];

function enlist(game: AnnulusState, base: Base, type: SoldierType, name: string): Soldier {
  base.issued += 1;
  const recruit = {
    id: `${base.id}-${base.issued}`,
    name: numbered(name, namesAt(game, base)),
    base: base.id,
    type: type.id,
    level: game.pack.settings.soldierLevel,
    stock: emptyStock(),
    barred: null,
    afield: false,
    mothballed: false,
    fell: false,
  };
  const soldier: Soldier =
    type.kind === 'squad'
      ? { ...recruit, kind: 'squad', pools: freshSquad(), tested: false }
      : { ...recruit, kind: 'officer', pools: { ...type.block.pools }, squad: null };
  game.units.push(soldier);
  return soldier;
}

function namesAt(game: AnnulusState, base: Base, except?: Soldier): string[] {
  return soldiersAt(game, base).flatMap(({ id, name }) => (id === except?.id ? [] : [name]));
}

import { z } from 'zod';
import { insist } from '../../../commands/play.ts';
import { PUBLIC } from '../../../engine/notice.ts';
import { refuse } from '../../../engine/refusal.ts';
import { Lexicon } from '../../../language/names.ts';
import { capacityOf, weightOn, workingSize } from '../base/loads.ts';
import { MAX_WORKING_SIZE } from '../content/stat-block.ts';
import { countSchema, isSameName, nameSchema } from '../content/values.ts';
import { asKind, formOf, headcount, ownersOf, ownUnit, profileOf } from '../lookup.ts';
import { tellOwners } from '../play.ts';
import { type AnnulusState, idSchema, MAX_LOADS, type Unit } from '../state.ts';
import { unitsOf } from '../view.ts';
import { anyUnitField, choicesById, command, field, ownUnits, unitAt } from './entry.ts';

const LOADS = { by: 'anyone', group: 'Loads and vehicles' } as const;

export const LOAD_COMMANDS = [
  command({
    type: 'carrying',
    ...LOADS,
    by: 'referee',
    title: 'Say what a size can carry',
    help: 'Copy it from your core rules, in the unit of weight that you use. A squad carries as a creature two sizes larger.',
    fields: {
      size: field(z.int().min(1).max(MAX_WORKING_SIZE), { leads: true }),
      weight: field(countSchema, {
        label: 'Can carry',
        initial: ({ view, values }) => view.carrying[String(values.size)],
      }),
    },
    typed: (say) => [say('size {size:number} carries {weight:number}')],
    apply({ game }, { size, weight }) {
      game.carrying[size] = weight;
      return { text: `A creature of size ${size} can carry ${weight}.`, audience: PUBLIC };
    },
  }),
  command({
    type: 'load',
    ...LOADS,
    title: 'Take up a load',
    help: 'A load of the same name is replaced.',
    fields: { unit: anyUnitField, name: field(nameSchema, { label: 'What' }), weight: countSchema },
    typed: (say) => [say('load {unit} with {name:text} weighing {weight:number}')],
    apply(play, { unit: id, name, weight }) {
      const { game } = play;
      const unit = ownUnit(game, play.actor, id);
      if (headcount(unit) === 0) refuse(`Loads: nobody is left of ${unit.name} to carry it.`);
      unit.load = [...(unit.load ?? []).filter((other) => !isSameName(other.name, name)), { name, weight }];
      if (unit.load.length > MAX_LOADS) refuse(`Loads: a unit carries at most ${MAX_LOADS} things.`);
      const burden = describeBurden(game, unit);
      insist(play, weightOn(unit) <= (capacityOf(game, unit) ?? weightOn(unit)), `Loads: that would make ${burden}.`);
      tellOwners(play, ownersOf(game, unit), `${unit.name} took up ${name}, which makes ${burden}.`);
    },
  }),
  command({
    type: 'unload',
    ...LOADS,
    title: 'Put down a load',
    help: 'Name it as it was loaded.',
    fields: {
      unit: anyUnitField,
      name: field(nameSchema, { label: 'What', options: (at) => unitAt(at)?.load?.map(({ name }) => name) ?? [] }),
    },
    typed: (say) => [say('unload {name:text} from {unit}')],
    apply(play, given) {
      const { game } = play;
      const unit = ownUnit(game, play.actor, given.unit);
      const { load = [] } = unit;
      if (load.length === 0) refuse(`Loads: there is nothing on ${unit.name} to put down.`);
      const name = Lexicon.of(
        'load',
        load.map((each) => each.name),
      ).read(given.name);
      unit.load = load.filter((other) => other.name !== name);
      tellOwners(
        play,
        ownersOf(game, unit),
        `${unit.name} put down ${name}, which leaves ${describeBurden(game, unit)}.`,
      );
    },
  }),
  command({
    type: 'crew',
    ...LOADS,
    title: 'Crew a vehicle',
    help: 'A vehicle is a creature whose stat block names the size of its crew. It acts only while it has one.',
    fields: {
      unit: field(idSchema, {
        label: 'Vehicle',
        leads: true,
        options: ({ view }) =>
          choicesById(unitsOf(view).filter(({ yours, profile }) => yours && profile.crew !== null)),
      }),
      crew: field(idSchema.nullable(), {
        none: 'Nobody',
        options: (at) => ownUnits('squad', 'officer', 'creature')(at).filter(({ value }) => value !== at.values.unit),
        initial: ({ view, values }) => view.creatures.find(({ id }) => id === values.unit)?.crewedBy,
      }),
    },
    typed: (say) => [say('crew {unit} with {crew:unit}'), say('abandon {unit}', ({ unit }) => ({ unit, crew: null }))],
    apply(play, given) {
      const { game, actor } = play;
      const vehicle = asKind(ownUnit(game, actor, given.unit), 'creature');
      const needed =
        vehicle.block.crew ??
        refuse(`Vehicles: ${vehicle.name} needs no crew. Its stat block would say "crew size 7".`);
      if (given.crew === null) {
        delete vehicle.crewedBy;
        return tellOwners(play, vehicle.owners, `${vehicle.name} has no crew.`);
      }
      const crew = ownUnit(game, actor, given.crew);
      const profile = profileOf(game, crew);
      if (profile.crew !== null || headcount(crew) === 0) refuse(`Vehicles: ${crew.name} cannot crew anything.`);
      const size = workingSize(formOf(crew), { ...profile, mount: null });
      insist(
        play,
        size >= needed,
        `Vehicles: ${vehicle.name} needs a crew of size ${needed}, and ${crew.name} can crew as size ${size}.`,
      );
      for (const other of game.units)
        if (other.kind === 'creature' && other.crewedBy === crew.id) delete other.crewedBy;
      vehicle.crewedBy = crew.id;
      tellOwners(play, vehicle.owners, `${vehicle.name} is crewed by ${crew.name}, as a creature of size ${size}.`);
    },
  }),
];

function describeBurden(game: AnnulusState, unit: Unit): string {
  const [capacity, size] = [capacityOf(game, unit), workingSize(formOf(unit), profileOf(game, unit))];
  return capacity === null
    ? `${weightOn(unit)}, carried as a creature of size ${size}. The referee has yet to say what that size can carry`
    : `${weightOn(unit)} of the ${capacity} that a creature of size ${size} can carry`;
}

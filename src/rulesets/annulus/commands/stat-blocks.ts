import { z } from 'zod';
import type { FormContext } from '../../../commands/fields.ts';
import { hasRefereePowers, heed, insist, requireReferee } from '../../../commands/play.ts';
import { refuse } from '../../../engine/refusal.ts';
import { counted, joinWords } from '../../../language/text.ts';
import {
  archetypesIn,
  flawsIn,
  levelsChanged,
  objectionsTo,
  objectToArchetype,
  startingBlock,
  stepsInService,
  stepsReached,
  TYPE_NOUNS,
} from '../base/block-rules.ts';
import { limit, PROVIDERS, pay, requireFacility, TYPE_PLACES } from '../base/books.ts';
import { newCreature } from '../base/roster.ts';
import { blankBlock, type StatBlock, statBlockSchema } from '../content/stat-block.ts';
import { MAX_LEVEL, requireNewName } from '../content/values.ts';
import { refit } from '../fight/pieces.ts';
import { baseMeant } from '../language/readers.ts';
import { readBlock, readStep } from '../language/stat-blocks.ts';
import {
  asKind,
  baseWithId,
  formOf,
  mayCommand,
  ownBase,
  ownType,
  ownUnit,
  soldiersOfType,
  typesAt,
  unitWithId,
} from '../lookup.ts';
import { type AnnulusPlay, tellOwners } from '../play.ts';
import {
  type AnnulusState,
  type Creature,
  idSchema,
  type SoldierType,
  soldierKindSchema,
  type Unit,
} from '../state.ts';
import { type AnnulusView, kindAt, typeAt } from '../view.ts';
import { seated } from './bases.ts';
import { baseField, command, field, ownersField, unitAt, unitField } from './entry.ts';

const BLOCKS = { by: 'anyone', group: 'Stat blocks' } as const;

export const typeField = field(idSchema, {
  label: 'Type',
  leads: true,
  options: ({ view }) =>
    view.bases
      .flatMap(({ yours, types }) => (yours ? types : []))
      .map(({ id, block }) => ({ value: id, label: block.name })),
});

const blockField = field(statBlockSchema, {
  label: 'Stat block',
  control: 'block',
  initial: (at) => typeAt(at)?.block ?? unitAt(at)?.profile ?? startingBlock(at.view.pack, kindAt(at)),
});

export const STAT_BLOCK_COMMANDS = [
  command({
    type: 'add type',
    ...BLOCKS,
    title: 'Add a troop or officer type',
    help: 'Type its stat block as in "Fighter 5, armour 1, attack Axe reach 1 damage 1d6+2".',
    fields: { base: baseField, kind: field(soldierKindSchema, { leads: true }), block: blockField },
    typed: (say) =>
      (['troop', 'officer'] as const).map((word) =>
        say(`add ${word} [type] {name} [at|to {base}] : {details:text}`, ({ name, base, details }, speaker) => ({
          block: readBlock(details, blankBlock(name)),
          base: baseMeant(speaker, base).id,
          kind: word === 'troop' ? 'squad' : word,
        })),
      ),
    apply(play, { base: id, kind, block }) {
      const { game } = play;
      const base = ownBase(game, play.actor, id);
      requireFacility(play, base, PROVIDERS[kind].facility);
      const held = typesAt(game, base, kind).length;
      const needed = base.facilities.includes('Diversified') ? 'Influence' : 'Diversified and Influence';
      insist(
        play,
        held < limit(play, base, TYPE_PLACES[kind]),
        `Diversified: ${base.name} already has ${counted(held, TYPE_NOUNS[kind])}. ` +
          `Another needs ${needed} ${held * game.pack.settings.influencePerType}.`,
      );
      base.issued += 1;
      const type = { id: `${base.id}-${base.issued}`, base: base.id, kind, block };
      checkBlock(play, type, block);
      game.types.push(type);
      tellOwners(play, base.owners, `${base.name} has a new ${TYPE_NOUNS[kind]}: ${block.name}.`);
    },
  }),
  command({
    type: 'edit type',
    ...BLOCKS,
    title: 'Edit a type',
    help: 'Free while it changes nothing that serving soldiers have learnt, and always for the referee.',
    fields: { id: typeField, block: blockField },
    typed: (say) => [
      say('edit {type} : {details:text}', ({ type, details }) => ({
        id: type.id,
        block: readBlock(details, type.block),
      })),
      say('track {type} level {level:number} : {details:text}', ({ type, level, details }, { game }) => {
        const first = game.pack.settings.soldierLevel + 1;
        const { track } = type.block;
        if (level < first || level > first + track.length) {
          refuse(`Tracks: fill in the levels in order. The next for ${type.block.name} is ${first + track.length}.`);
        }
        return { id: type.id, block: { ...type.block, track: track.toSpliced(level - first, 1, readStep(details)) } };
      }),
    ],
    apply(play, { id, block }) {
      const { game } = play;
      const [type, base] = ownType(game, play.actor, id);
      const { retrainFee } = game.pack.settings;
      insist(
        play,
        hasRefereePowers(play.actor) || levelsToRetrain(game, type, block) === 0,
        `Retraining: ${type.block.name} are in service, so retrain them, at ${retrainFee} Dosh for each level changed.`,
      );
      rewrite(play, type, block);
      tellOwners(play, base.owners, `The stat block of ${block.name} was changed.`);
    },
  }),
  command({
    type: 'retrain',
    ...BLOCKS,
    title: 'Retrain a type',
    help: 'Changes every soldier of the type, at a fee for each level changed.',
    fields: {
      id: typeField,
      block: blockField,
      levels: field(z.int().min(1).max(MAX_LEVEL), {
        label: 'Levels retrained',
        hint: 'Count every level whose archetype, ability or ratings change.',
        initial: (at) => Math.max(1, levelsAt(at)),
        hidden: (at) => levelsAt(at) === 0,
      }),
    },
    typed: (say) => [
      say(
        'retrain [{levels:number} level|levels of] {type} : {details:text}',
        ({ levels, type, details }, { game }) => {
          const block = readBlock(details, type.block);
          return {
            id: type.id,
            block,
            levels: levels ?? Math.max(1, levelsChanged(type.block, block, stepsInService(game, type) ?? 0)),
          };
        },
      ),
    ],
    apply(play, { id, block, levels }) {
      const { game } = play;
      const [type, base] = ownType(game, play.actor, id);
      requireFacility(play, base, 'Diversified', 'Retraining');
      const least = levelsChanged(type.block, block, stepsReached(game, type));
      if (least === 0) refuse(`Retraining: that changes nothing that ${type.block.name} have learnt.`);
      insist(
        play,
        levels >= least,
        `Retraining: that changes ${counted(least, 'level')}, so pay for at least ${least}.`,
      );
      rewrite(play, type, block);
      const label = `Retrained ${counted(levels, 'level')} of ${block.name}`;
      const paid = pay(play, base, levels * game.pack.settings.retrainFee, 'Retraining', label);
      tellOwners(play, base.owners, `${label}, for every ${type.kind} of that type. ${paid}`);
    },
  }),
  command({
    type: 'remove type',
    ...BLOCKS,
    danger: true,
    title: 'Remove a type',
    help: 'No soldier may be of that type.',
    fields: { id: typeField },
    typed: (say) => [say('remove type {type}', ({ type }) => ({ id: type.id }))],
    apply(play, { id }) {
      const { game } = play;
      const [type, base] = ownType(game, play.actor, id);
      const users = soldiersOfType(game, type).map(({ name }) => name);
      if (users.length > 0) refuse(`${type.block.name} is the stat block of ${joinWords(users)}, so it must stay.`);
      tellOwners(play, base.owners, `The ${TYPE_NOUNS[type.kind]} ${type.block.name} was removed.`);
      game.types = game.types.filter((other) => other.id !== id);
    },
  }),
  command({
    type: 'add creature',
    ...BLOCKS,
    title: 'Add a creature',
    help: "A player's new creature is their own. The referee's goes to whoever is named, and may be a squad with no base.",
    fields: {
      squad: field(z.boolean(), {
        label: 'A squad of ten, with no base',
        hidden: ({ view }) => !view.isReferee,
      }).optional(),
      block: blockField,
      owners: ownersField.default([]),
    },
    typed: (say) => [
      say('add creature {name} [for {owners}] : {details:text}', ({ name, owners, details }) => ({
        owners,
        block: readBlock(details, blankBlock(name)),
      })),
      say('add squad {name} [for {owners}] : {details:text}', ({ name, owners, details }) => ({
        owners,
        block: readBlock(details, blankBlock(name)),
        squad: true,
      })),
    ],
    apply(play, { block, owners: named, squad = false }) {
      const { game, actor } = play;
      if (squad) requireReferee(actor, 'add a squad that has no base');
      const isOwn = actor.role === 'player' && (named.length === 0 || !hasRefereePowers(actor));
      const owners = isOwn ? [actor.seat] : seated(game, named);
      checkCreature(play, block, squad ? 'squad' : 'creature');
      game.issued.creatures += 1;
      game.units.push(newCreature(`c${game.issued.creatures}`, { ...block, squad }, owners));
      tellOwners(play, owners, `${block.name} joined the campaign.`);
    },
  }),
  command({
    type: 'edit creature',
    ...BLOCKS,
    title: 'Edit a creature',
    help: 'It keeps its wounds. Only the referee says who runs it.',
    fields: {
      unit: unitField('creature'),
      block: blockField,
      owners: field(ownersField, {
        initial: ({ view, values }) => view.creatures.find(({ id }) => id === values.unit)?.owners,
      }).optional(),
    },
    typed: (say) => [
      say('edit {creature:unit} : {details:text}', ({ creature, details }, { game }) => ({
        unit: creature,
        block: readBlock(details, asKind(unitWithId(game, creature), 'creature').block),
      })),
    ],
    apply(play, { unit, block, owners }) {
      const creature = asKind(ownUnit(play.game, play.actor, unit), 'creature');
      checkCreature(play, block, formOf(creature), creature);
      if (owners) {
        requireReferee(play.actor, 'say who runs a creature');
        creature.owners = seated(play.game, owners);
      }
      const before = creature.block.pools;
      creature.block = block;
      if (creature.name !== block.name) delete creature.unmet;
      creature.name = block.name;
      refit(play, creature, before);
      tellOwners(play, creature.owners, `The stat block of ${block.name} was changed.`);
    },
  }),
];

function levelsAt(at: FormContext<AnnulusView>): number {
  const type = typeAt(at);
  return type ? levelsChanged(type.block, at.values.block as StatBlock, type.stepsInService ?? 0) : 0;
}

function levelsToRetrain(game: AnnulusState, type: SoldierType, block: StatBlock): number {
  const steps = stepsInService(game, type);
  return steps === null ? 0 : levelsChanged(type.block, block, steps);
}

function rewrite(play: AnnulusPlay, type: SoldierType, block: StatBlock): void {
  checkBlock(play, type, block);
  const before = type.block.pools;
  type.block = block;
  for (const soldier of soldiersOfType(play.game, type)) refit(play, soldier, before);
}

function checkBlock(play: AnnulusPlay, type: SoldierType, block: StatBlock): void {
  const { game } = play;
  const others = typesAt(game, baseWithId(game, type.base)).filter(({ id }) => id !== type.id);
  requireNewName(
    block.name,
    others.map((other) => other.block.name),
  );
  const [flaw] = flawsIn(game.pack, type.kind, block);
  if (flaw) refuse(flaw);
  for (const objection of objectionsTo(game.pack, type.kind, block)) heed(play, objection);
}

function checkCreature(play: AnnulusPlay, block: StatBlock, form: Unit['kind'], edited?: Creature): void {
  const { game, actor } = play;
  // A clash with one of the referee's hidden creatures would give it away.
  const others = game.units.filter(
    (unit) =>
      unit.kind === 'creature' &&
      unit.id !== edited?.id &&
      unit.fromLibrary === edited?.fromLibrary &&
      mayCommand(actor, unit.owners),
  );
  requireNewName(
    block.name,
    others.map(({ name }) => name),
  );
  const [flaw] = flawsIn(game.pack, form, block);
  if (flaw) refuse(flaw);
  if (hasRefereePowers(play.actor)) return;
  for (const name of archetypesIn(block)) heed(play, objectToArchetype(game.pack, 'creature', name));
}

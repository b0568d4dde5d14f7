import { refuse } from '../../../engine/refusal.ts';
import { explain, signed } from '../../../engine/total.ts';
import { COMMANDER_KINDS, commanderSchema, describeCommander } from '../army/design.ts';
import { heedFaults } from '../army/faults.ts';
import { commanderFaults } from '../army/limits.ts';
import { ownArmy, ownColony, viewerOf, witnessesOf } from '../colony/access.ts';
import {
  armiesLedBy,
  commanderNamed,
  commandsHeld,
  leaveReserve,
  releaseCommander,
  sheetOfArmy,
} from '../colony/army.ts';
import { nameSchema } from '../content/values.ts';
import { readCommander } from '../language/clauses.ts';
import { colonyOr } from '../language/readers.ts';
import { MAX_COMMANDERS } from '../state/war.ts';
import { armyAt, armyField, booksAt, colonyField, command, field } from './entry.ts';

const COMMANDERS = { by: 'anyone', group: 'Commanders' } as const;

const commanderField = field(nameSchema, {
  options: (at) =>
    (booksAt(at)?.commanders ?? []).map((commander) => ({
      value: commander.name,
      label: `${describeCommander(commander)}${commander.army === null ? '' : ', leads an army'}`,
    })),
});

const parts = commanderSchema.shape;
const newCommanderField = commanderSchema.extend({
  name: field(parts.name, {
    label: 'Commander’s name',
    hint: 'A name that is already in service updates that commander.',
  }),
  cha: field(parts.cha, { label: 'Cha modifier' }),
  ranks: field(parts.ranks, { hint: 'Profession (soldier)' }),
  kind: field(parts.kind, { options: () => COMMANDER_KINDS, initial: () => 'player' as const }),
});

export const COMMANDER_COMMANDS = [
  command({
    type: 'commission',
    ...COMMANDERS,
    title: 'Commission a commander',
    help: 'Adds a commander, or updates the one of that name. Type the facts as in "Cha +3, 8 ranks, player".',
    fields: { colony: colonyField, commander: newCommanderField },
    typed: (say) => [
      say('commission {name:recruit} [for {colony}] : {facts:text}', ({ name, colony, facts }, speaker) => ({
        colony: colonyOr(colony, speaker).id,
        commander: readCommander(name, facts),
      })),
    ],
    apply({ game, actor }, { colony: id, commander }) {
      const colony = ownColony(game, actor, id);
      const led = armiesLedBy(game, colony, commander.name);
      for (const army of led) army.design.commander = { ...commander };
      if (led.length === 0) {
        leaveReserve(colony, commander.name);
        if (colony.reserve.length >= MAX_COMMANDERS) refuse(`A colony has at most ${MAX_COMMANDERS} spare commanders.`);
        colony.reserve.push(commander);
      }
      const text = `${commander.name} serves ${colony.name}: Cha ${signed(commander.cha)}, ranks ${commander.ranks}.`;
      return { topic: 'commander', text, audience: colony.players };
    },
  }),
  command({
    type: 'dismiss',
    ...COMMANDERS,
    title: 'Dismiss a commander',
    help: 'Any army of theirs passes to a generic commander.',
    danger: true,
    fields: { colony: colonyField, commander: commanderField },
    typed: (say) => [
      say('dismiss {commander:name} [from {colony}]', ({ commander, colony }, speaker) => ({
        colony: colonyOr(colony, speaker).id,
        commander,
      })),
    ],
    apply({ game, actor }, given) {
      const colony = ownColony(game, actor, given.colony);
      const { name } = commanderNamed(game, colony, given.commander);
      for (const army of armiesLedBy(game, colony, name)) army.design.commander = null;
      leaveReserve(colony, name);
      return { topic: 'commander', text: `${name} no longer serves ${colony.name}.`, audience: colony.players };
    },
  }),
  command({
    type: 'appoint',
    ...COMMANDERS,
    title: 'Appoint a commander',
    help: "Puts one of the colony's commanders, or a generic one, at the head of an army.",
    fields: {
      army: armyField,
      commander: field(commanderField.nullable(), {
        none: 'A generic commander',
        hint: 'New commanders are commissioned on the colony’s page.',
        initial: (at) => armyAt(at)?.design.commander?.name,
      }),
    },
    typed: (say) => [
      say('appoint {commander:name} to {army}', ({ commander, army }) => ({
        army,
        commander: /^(a )?generic\b/i.test(commander) ? null : commander,
      })),
    ],
    apply(play, given) {
      const { game, actor } = play;
      const army = ownArmy(game, actor, given.army);
      const colony = ownColony(game, actor, army.colony);
      const commander = given.commander === null ? null : commanderNamed(game, colony, given.commander);
      const faults = commanderFaults({ commander }, { commanders: commandsHeld(game, viewerOf(actor), army) });
      heedFaults(play, [{ army: army.design.name, faults }]);
      releaseCommander(game, army);
      army.design.commander = commander;
      if (commander) leaveReserve(colony, commander.name);
      const score = explain(sheetOfArmy(game.pack, army).command);
      const text = `${commander?.name ?? 'A generic commander'} leads ${army.design.name}, with Command ${score}.`;
      return { topic: 'commander', text, audience: witnessesOf(game, army) };
    },
  }),
];

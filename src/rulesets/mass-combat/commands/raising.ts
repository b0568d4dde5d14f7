import { z } from 'zod';
import { requireReferee } from '../../../commands/play.ts';
import { refuse } from '../../../engine/refusal.ts';
import { joinWords } from '../../../language/text.ts';
import { buildArmies } from '../army/build.ts';
import { type DesignInput, MAX_CHOICES } from '../army/design.ts';
import { type Fault, FieldReader, forbidden, heedFaults } from '../army/faults.ts';
import { refitCost } from '../army/kit.ts';
import { armamentFaults, troopsCalled } from '../army/limits.ts';
import { describeGear, readGear } from '../army/read-choices.ts';
import { sheetOf } from '../army/sheet.ts';
import { armyAtHome, news, ownColony, viewerOf, witnessesOf } from '../colony/access.ts';
import { reshape, retire, sheetOfArmy } from '../colony/army.ts';
import { enrol, figureTable, limitsOf, nameFaults } from '../colony/levy.ts';
import { postOf } from '../colony/places.ts';
import { addToLedger, statement } from '../colony/treasury.ts';
import { nameSchema } from '../content/values.ts';
import { readDesignText } from '../language/clauses.ts';
import { armyOf, colonyOr, type Speaker } from '../language/readers.ts';
import { type Colony, MAX_ARMIES, type Post } from '../state/war.ts';
import { armyAt, armyField, colonyField, command, field } from './entry.ts';

const RAISING = { by: 'anyone', group: 'Raising armies' } as const;

export const RAISING_COMMANDS = [
  command({
    type: 'raise',
    ...RAISING,
    title: 'Raise an army',
    help: 'Type the troops as in "100 Regular Soldier 3, Mounts, led by Mara". The referee may "give" one at no cost.',
    form: false,
    // Each design is a `DesignInput`. All are raised or none.
    fields: { colony: colonyField, designs: z.array(z.unknown()).min(1).max(MAX_ARMIES), free: z.boolean().optional() },
    typed: (say) => [
      say('raise {name:recruit} [for {colony}] : {troops:text}', readLevy),
      say('give {colony} army {name} : {troops:text}', (slots, speaker) => ({
        ...readLevy(slots, speaker),
        free: true,
      })),
    ],
    apply(play, { colony: id, designs, free }) {
      const { game, actor, context } = play;
      const colony = ownColony(game, actor, id);
      if (free) requireReferee(actor, 'waive the levy cost');
      if (game.armies.length + designs.length > MAX_ARMIES) refuse(`A campaign has at most ${MAX_ARMIES} armies.`);
      const limits = { ...limitsOf(game, viewerOf(actor), colony), ...(free && { treasury: undefined }) };
      const builds = buildArmies(designs, { pack: game.pack, ...limits });
      heedFaults(
        play,
        builds.map(({ design: { name }, faults }) => ({
          army: name,
          faults: [...nameFaults(game, colony, name), ...faults],
        })),
      );

      const entries = builds.flatMap(({ design }) => {
        const sheet = sheetOf(design, game.pack);
        const army = enrol(game, colony, design, sheet);
        const text = `${colony.name} raises ${design.name}: ${sheet.type}.`;
        context.tell(witnessesOf(game, army), news('army', text, figureTable(sheet)));
        return free ? [] : [addToLedger(game, colony, `${design.name}, levy`, -sheet.levyCost.value)];
      });
      if (!free) context.tell(colony.players, { topic: 'treasury', blocks: [statement(colony, entries)] });
    },
  }),
  command({
    type: 'refit',
    ...RAISING,
    title: 'Refit an army',
    help: 'Replaces its gear, or buys more, in quarters. New gear costs its full price, and nothing is sold back.',
    fields: {
      army: armyField,
      // All that it is to carry, as in a `DesignInput`.
      gear: field(z.array(z.unknown()).max(MAX_CHOICES), { control: 'gear', initial: (at) => armyAt(at)?.design.gear }),
    },
    typed: (say) => [
      say('refit {army} :|with {gear}'),
      say('buy {gear} for {army}', ({ army, gear }, speaker) => ({
        army,
        gear: [...armyOf(army, speaker).design.gear, ...gear],
      })),
    ],
    apply(play, given) {
      const { game, context } = play;
      const { army, colony } = armyAtHome(play, given.army);
      const read = new FieldReader();
      const gear = readGear(given.gear, game.pack, read);
      const design = { ...army.design, gear };
      const cost = refitCost(game.pack, army.design, design);
      const faults = [
        ...read.faults,
        ...armamentFaults(design, game.pack),
        ...refitFaults(colony, postOf(game, army), cost),
      ];
      heedFaults(play, [{ army: design.name, faults }]);

      reshape(game.pack, army, () => {
        army.design.gear = gear;
      });
      const paid = cost > 0 ? [statement(colony, [addToLedger(game, colony, `${design.name}, refit`, -cost)])] : [];
      const text = `${design.name} refits, and carries ${joinWords(gear.map(describeGear)) || 'no bought gear'}.`;
      context.tell(colony.players, news('army', text, figureTable(sheetOfArmy(game.pack, army)), ...paid));
    },
  }),
  command({
    type: 'rename',
    ...RAISING,
    title: 'Rename an army',
    help: "Its name must differ from those of its colony's other armies.",
    fields: { army: armyField, name: field(nameSchema, { label: 'Army name', initial: (at) => armyAt(at)?.name }) },
    typed: (say) => [say('rename {army} to {name}')],
    apply(play, { army: id, name }) {
      const { army, colony } = armyAtHome(play, id);
      heedFaults(play, [{ army: name, faults: nameFaults(play.game, colony, name, army) }]);
      const text = `${army.design.name} is now called ${name}.`;
      army.design.name = name;
      return { topic: 'army', text, audience: witnessesOf(play.game, army) };
    },
  }),
  command({
    type: 'disband',
    ...RAISING,
    title: 'Disband an army',
    help: "Its troops return to the colony's pool. No BP comes back.",
    danger: true,
    fields: { army: armyField },
    typed: (say) => [say('disband {army}')],
    apply(play, { army: id }) {
      const { army, colony } = armyAtHome(play, id);
      retire(play.game, army, 'disbanded');
      const { name, headcount, training } = army.design;
      const text = `${name} disbands, and ${colony.name} regains ${headcount} of its ${troopsCalled(training)}.`;
      return { topic: 'army', text, audience: witnessesOf(play.game, army) };
    },
  }),
];

function readLevy(
  slots: { name: string; troops: string; colony?: string },
  speaker: Speaker,
): { colony: string; designs: DesignInput[] } {
  const colony = colonyOr(slots.colony, speaker);
  return { colony: colony.id, designs: [readDesignText(slots.name, slots.troops, colony, speaker)] };
}

function refitFaults({ treasury }: Colony, post: Post, cost: number): Fault[] {
  const faults: Fault[] = [];
  if (post === 'field') {
    faults.push(forbidden('gear', 'It is in the field.', 'An army refits in quarters.', 'assumed', 'none until then'));
  }
  if (cost > 0 && cost > treasury) {
    const problem = `The refit costs ${cost} BP, and the treasury holds ${treasury}.`;
    const allowed = `up to ${Math.max(0, treasury)} BP`;
    faults.push(forbidden('gear', problem, 'Gear is paid for at once.', 'assumed', allowed));
  }
  return faults;
}

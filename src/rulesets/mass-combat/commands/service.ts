import { z } from 'zod';
import { hasRefereePowers } from '../../../commands/play.ts';
import { refuse } from '../../../engine/refusal.ts';
import { signed } from '../../../engine/total.ts';
import { MAX_CHOICES } from '../army/design.ts';
import { heedFaults } from '../army/faults.ts';
import { lessonFaults } from '../army/limits.ts';
import { ownArmy, witnessesOf } from '../colony/access.ts';
import { loyaltyCheckDue, moraleOf, sheetOfArmy, shiftMorale } from '../colony/army.ts';
import { entryNamed } from '../content/lookup.ts';
import type { Pack } from '../content/schema.ts';
import { nameSchema } from '../content/values.ts';
import type { Army } from '../state/war.ts';
import { armyAt, armyField, command, entryChoices, field } from './entry.ts';

const SERVICE = { by: 'anyone', group: 'Armies in service' } as const;

export const SERVICE_COMMANDS = [
  command({
    type: 'learn',
    ...SERVICE,
    title: 'Teach a tactical action',
    help: 'A player spends one that the army has earned. The referee may simply grant one.',
    fields: {
      army: armyField,
      tactic: field(nameSchema, {
        label: 'Tactical action',
        options: (at) =>
          entryChoices(at.view.pack.tactics.filter(({ name }) => armyAt(at)?.service?.learnable.includes(name))),
      }),
      replacing: field(nameSchema, {
        label: 'In place of',
        none: 'Nothing',
        hint: (at) => `It has room for ${armyAt(at)?.sheet.tacticLimit.value ?? 0}.`,
        options: (at) => armyAt(at)?.design.tactics ?? [],
      }).optional(),
    },
    typed: (say) => [say('teach {army} {tactic} [in place of {replacing:tactic}]')],
    apply(play, given) {
      const { game, actor } = play;
      const army = ownArmy(game, actor, given.army);
      const { name, tactics } = army.design;
      const tactic = entryNamed(game.pack, 'tactics', given.tactic);
      const dropped = given.replacing === undefined ? null : entryNamed(game.pack, 'tactics', given.replacing).name;
      if (tactics.includes(tactic.name)) refuse(`${name} already knows ${tactic.name}.`);
      if (dropped !== null && !tactics.includes(dropped)) refuse(`${name} does not know ${dropped}.`);
      if (army.lessons === 0 && !hasRefereePowers(actor)) {
        refuse(`${name} has earned no new tactical action. A victory earns one, or the referee may grant it.`);
      }
      const known = [...tactics.filter((each) => each !== dropped), tactic.name];
      if (known.length > MAX_CHOICES) refuse(`An army's sheet holds at most ${MAX_CHOICES} tactical actions.`);
      heedFaults(play, [{ army: name, faults: lessonFaults(tactic, known.length, sheetOfArmy(game.pack, army)) }]);

      army.design.tactics = known;
      army.lessons = Math.max(0, army.lessons - 1);
      const text = `${name} learns ${tactic.name}${dropped === null ? '' : ` in place of ${dropped}`}.`;
      return { topic: 'army', text, audience: witnessesOf(game, army) };
    },
  }),
  command({
    type: 'loyalty',
    ...SERVICE,
    by: 'referee',
    title: 'Report a Loyalty check',
    help: 'A routed army that passes may attack again. A winner gains 1 Morale and a tactical action.',
    fields: { army: armyField, passed: z.boolean() },
    typed: (say) => [
      say('loyalty {army} passed|passes', ({ army }) => ({ army, passed: true })),
      say('loyalty {army} failed|fails', ({ army }) => ({ army, passed: false })),
    ],
    apply({ game, actor }, { army: id, passed }) {
      const army = ownArmy(game, actor, id);
      const due = loyaltyCheckDue(army) ?? refuse(`${army.design.name} has no Loyalty check to make.`);
      const outcome = due === 'rally' ? rally(army, passed) : reward(game.pack, army, passed);
      const text = `${army.design.name} ${passed ? 'passes' : 'fails'} its Loyalty check, ${outcome}.`;
      return { topic: 'army', text, audience: witnessesOf(game, army) };
    },
  }),
];

function rally(army: Army, passed: boolean): string {
  army.routed = !passed;
  return passed ? 'and is fit to attack again' : 'and still cannot attack';
}

function reward(pack: Pack, army: Army, passed: boolean): string {
  army.victories -= 1;
  if (!passed) return 'and gains nothing from its victory';
  shiftMorale(army, 1);
  const canLearn = sheetOfArmy(pack, army).tacticLimit.value > 0;
  if (canLearn) army.lessons += 1;
  return `and has Morale ${signed(moraleOf(pack, army).value)}${canLearn ? ' and a tactical action to choose' : ''}`;
}

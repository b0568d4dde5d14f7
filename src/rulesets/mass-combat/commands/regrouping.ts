import { klona } from 'klona/json';
import { z } from 'zod';
import { insist, type Play } from '../../../commands/play.ts';
import type { Block } from '../../../engine/notice.ts';
import { refuse } from '../../../engine/refusal.ts';
import { joinWords } from '../../../language/text.ts';
import { MAX_HEADCOUNT } from '../army/design.ts';
import { heedFaults } from '../army/faults.ts';
import { refitCost } from '../army/kit.ts';
import { levelFaults, troopFaults } from '../army/limits.ts';
import { describeGear } from '../army/read-choices.ts';
import { sheetOf } from '../army/sheet.ts';
import { armyAtHome, news, viewerOf, witnessesOf } from '../colony/access.ts';
import { retire, sheetOfArmy } from '../colony/army.ts';
import { enrol, figureTable, limitsOf, nameFaults } from '../colony/levy.ts';
import { areTogether, postOf } from '../colony/places.ts';
import { areAlike, detachmentOf, fitShareOf, fitTroops, setHeadcount } from '../colony/regrouping.ts';
import { addToLedger, statement } from '../colony/treasury.ts';
import { idSchema, nameSchema } from '../content/values.ts';
import { type Army, type Colony, MAX_ARMIES, type War } from '../state/war.ts';
import { armyAt, armyField, choicesById, command, field } from './entry.ts';

const REGROUPING = { by: 'anyone', group: 'Raising armies' } as const;

const troopsSchema = z.int().min(1).max(MAX_HEADCOUNT);

export const REGROUPING_COMMANDS = [
  command({
    type: 'merge',
    ...REGROUPING,
    title: 'Merge two armies',
    help: 'They must be the same kind of troops, in one place. The second keeps its name, commander, gear and tactical actions.',
    fields: {
      army: armyField,
      into: field(idSchema, {
        options(at) {
          const own = armyAt(at);
          const others = at.view.armies.filter(({ id, status }) => status === 'active' && id !== own?.id);
          return choicesById(others.filter(({ colony }) => colony === own?.colony));
        },
      }),
    },
    typed: (say) => [say('merge {army} into|with {into:army}')],
    apply(play, given) {
      const { game, context } = play;
      const { pack } = game;
      const [{ army }, { army: host }] = [armyAtHome(play, given.army), armyAtHome(play, given.into)];
      if (army.id === host.id) refuse('Name two different armies.');
      if (army.colony !== host.colony) refuse('They belong to different colonies.');
      if (army.design.training !== host.design.training)
        refuse('Regulars and Elites come from different pools, and do not mix.');
      insist(
        play,
        areAlike(army.design, host.design),
        'Only troops of one class or species, level and abilities can merge.',
      );
      insist(play, areTogether(game, army, host), `${army.design.name} and ${host.design.name} are not in one place.`);
      for (const each of [army, host]) requireInOrder(play, each);

      const headcount = army.design.headcount + host.design.headcount;
      if (headcount > MAX_HEADCOUNT) refuse(`An army has at most ${MAX_HEADCOUNT} troops.`);
      const mean = (of: (each: Army) => number): number =>
        (of(army) * army.design.headcount + of(host) * host.design.headcount) / headcount;
      const lost = army.design.gear.filter((item) => host.design.gear.every(({ name }) => name !== item.name));
      const [fitShare, morale] = [mean((each) => fitShareOf(pack, each)), Math.floor(mean((each) => each.morale))];
      setHeadcount(pack, host, headcount, fitShare);
      host.morale = morale;
      host.inFieldThisWeek ||= army.inFieldThisWeek;
      host.quarteredThisMonth ||= army.quarteredThisMonth;
      retire(game, army, 'disbanded');

      const left = lost.length > 0 ? ` It leaves behind ${joinWords(lost.map(describeGear))}.` : '';
      const sheet = sheetOfArmy(pack, host);
      // Each army may be a secret from those who see the other.
      context.tell(witnessesOf(game, army), news('army', `${army.design.name} is merged into another army.${left}`));
      context.tell(
        witnessesOf(game, host),
        news('army', `${host.design.name} grows to ${headcount}: ${sheet.type}.`, figureTable(sheet)),
      );
    },
  }),
  command({
    type: 'split',
    ...REGROUPING,
    title: 'Split an army',
    help: 'Some of its troops become a new army. Gear is priced by the army, so it is bought again if they keep it. Potions stay behind.',
    fields: {
      army: armyField,
      troops: field(troopsSchema, { initial: (at) => Math.floor((armyAt(at)?.design.headcount ?? 2) / 2) }),
      name: field(nameSchema, { label: 'The new army’s name' }),
      withGear: field(z.boolean(), { label: 'Buy them the same gear' }).default(true),
    },
    typed: (say) => [
      say('split {troops:number} from {army} as {name} without gear', (slots) => ({ ...slots, withGear: false })),
      say('split {troops:number} from {army} as {name}'),
    ],
    apply(play, { army: id, troops, name, withGear }) {
      const { game, context } = play;
      const { pack } = game;
      const { army, colony } = armyAtHome(play, id);
      const { headcount } = army.design;
      if (troops >= headcount) refuse(`${army.design.name} has ${headcount} troops, and some must stay.`);
      if (game.armies.length >= MAX_ARMIES) refuse(`A campaign has at most ${MAX_ARMIES} armies.`);
      heedFaults(play, [{ army: name, faults: nameFaults(game, colony, name) }]);
      requireInOrder(play, army);
      const design = detachmentOf(pack, army, name, withGear);
      const paid = charge(play, colony, `${name}, gear`, refitCost(pack, { ...design, gear: [] }, design));

      const fitShare = fitShareOf(pack, army);
      const { player, hidden, morale, post, place, march, inFieldThisWeek, quarteredThisMonth, bearings, billeted } =
        army;
      const shared = { player, hidden, morale, post, place, march, inFieldThisWeek, quarteredThisMonth };
      const detachment = enrol(game, colony, design, sheetOf(design, pack));
      Object.assign(
        detachment,
        klona({ ...shared, ...(bearings && { bearings }), ...(billeted && { billeted }), lessons: 0 }),
      );
      for (const [each, size] of [
        [army, headcount - troops],
        [detachment, troops],
      ] as const) {
        const forgotten = setHeadcount(pack, each, size, fitShare);
        const sheet = sheetOfArmy(pack, each);
        const what = each === army ? `is left with ${size}` : `is split from ${army.design.name}, with ${size}`;
        const forgets = forgotten.length > 0 ? ` It has no room for ${joinWords(forgotten)}.` : '';
        context.tell(
          witnessesOf(game, each),
          news('army', `${sheet.name} ${what}: ${sheet.type}.${forgets}`, figureTable(sheet)),
        );
      }
      if (paid.length > 0) context.tell(colony.players, { topic: 'treasury', blocks: paid });
    },
  }),
  command({
    type: 'reinforce',
    ...REGROUPING,
    title: 'Take replacements',
    help: 'In quarters, new troops first make good its lost HP, and the rest enlarge it. They cost their share of its Consumption.',
    fields: {
      army: armyField,
      troops: field(troopsSchema, { hint: 'Leave it empty to replace just its losses.' }).optional(),
    },
    typed: (say) => [
      say('reinforce|replenish {army} with {troops:number} [troops]'),
      say('reinforce|replenish {army}'),
    ],
    apply(play, given) {
      const { game, actor, context } = play;
      const { pack } = game;
      const { army, colony } = armyAtHome(play, given.army);
      const { design } = army;
      const fit = fitTroops(pack, army);
      const troops = given.troops ?? design.headcount - fit;
      if (troops === 0) refuse(`${design.name} has no losses. Say how many troops it is to gain.`);
      const replaced = Math.min(troops, design.headcount - fit);
      const headcount = design.headcount + troops - replaced;
      if (headcount > MAX_HEADCOUNT) refuse(`An army has at most ${MAX_HEADCOUNT} troops.`);
      insist(
        play,
        postOf(game, army) === 'quarters',
        `${design.name} is in the field. An army takes replacements in quarters.`,
      );
      const limits = limitsOf(game, viewerOf(actor), colony);
      const faults = [...levelFaults(design, pack, limits), ...troopFaults({ ...design, headcount: troops }, limits)];
      heedFaults(play, [{ army: design.name, faults }]);

      setHeadcount(pack, army, headcount, Math.max(fitShareOf(pack, army), (fit + troops) / headcount));
      if (replaced > 0) army.fallen = (army.fallen ?? 0) + replaced;
      const sheet = sheetOfArmy(pack, army);
      const paid = charge(
        play,
        colony,
        `${design.name}, replacements`,
        Math.ceil((sheet.consumption.value * troops) / headcount),
      );
      const text = `${design.name} takes ${troops} replacements, and has ${army.hp} of ${sheet.hp.value} HP: ${sheet.type}.`;
      context.tell(witnessesOf(game, army), news('army', text, figureTable(sheet)));
      if (paid.length > 0) context.tell(colony.players, { topic: 'treasury', blocks: paid });
    },
  }),
];

/** Otherwise regrouping would shake off a rout or a debt. */
function requireInOrder(play: Play<War>, { design, routed, arrears }: Army): void {
  insist(play, !routed, `${design.name} is routed, and must rally first.`);
  insist(play, arrears.length === 0, `${design.name} is owed arrears, which must be paid first.`);
}

/** Returns the statement, if there was anything to pay. */
function charge(play: Play<War>, colony: Colony, label: string, cost: number): Block[] {
  if (cost === 0) return [];
  insist(play, cost <= colony.treasury, `That costs ${cost} BP, and the treasury holds ${colony.treasury}.`);
  return [statement(colony, [addToLedger(play.game, colony, label, -cost)])];
}

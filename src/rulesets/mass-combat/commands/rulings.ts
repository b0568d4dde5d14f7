import { z } from 'zod';
import { refuse } from '../../../engine/refusal.ts';
import { signed } from '../../../engine/total.ts';
import { capitalise, counted, joinWords } from '../../../language/text.ts';
import { heedFaults } from '../army/faults.ts';
import { troopsCalled } from '../army/limits.ts';
import { readDesign } from '../army/read-design.ts';
import { FIGURE_NAMES, rulingSchema, SHEET_FIGURES } from '../army/terms.ts';
import { setArmyHidden } from '../battle/play.ts';
import {
  armyWithId,
  colonyOf,
  healthReadersOf,
  isDeployed,
  news,
  ownArmy,
  playerName,
  playerWithId,
  requireUndeployed,
  witnessesOf,
} from '../colony/access.ts';
import { hasLostHeart, leaveReserve, releaseCommander, reshape, retire, sheetOfArmy } from '../colony/army.ts';
import { figureTable, nameFaults } from '../colony/levy.ts';
import { amountSchema, idSchema } from '../content/values.ts';
import { readDesignText } from '../language/clauses.ts';
import { armyOf, colonyOr } from '../language/readers.ts';
import { DISBANDING_MORALE, MAX_MORALE, MAX_RULINGS } from '../state/war.ts';
import { armyAt, armyField, choicesById, command, field, playerChoices } from './entry.ts';

const RULINGS = { by: 'referee', group: 'Rulings on armies' } as const;

const anyArmyField = field(armyField, { options: ({ view }) => choicesById(view.armies) });

const figureField = field(rulingSchema.shape.figure, {
  options: () => SHEET_FIGURES.map((value) => ({ value, label: capitalise(FIGURE_NAMES[value]) })),
});

export const RULING_COMMANDS = [
  command({
    type: 'assign',
    ...RULINGS,
    title: 'Give an army to a player',
    help: "They run it, besides those who run its colony. An army of the referee's own comes into the open.",
    fields: {
      army: armyField,
      player: field(idSchema.nullable(), {
        label: 'Run by',
        none: 'Whoever runs its colony',
        options: playerChoices,
        initial: (at) => armyAt(at)?.player,
      }),
    },
    typed: (say) => [
      say('assign {army} to [the] referee|colony', ({ army }) => ({ army, player: null })),
      say('assign {army} to {player}'),
    ],
    apply({ game, actor }, { army: id, player }) {
      const army = ownArmy(game, actor, id);
      const colony = colonyOf(game, army);
      const who = player === null ? `Whoever runs ${colony.name}` : playerName(playerWithId(game, player));
      army.player = player;
      if (player !== null && colony.players.length === 0) army.hidden = false;
      return { topic: 'army', text: `${who} now runs ${army.design.name}.`, audience: witnessesOf(game, army) };
    },
  }),
  command({
    type: 'reveal',
    ...RULINGS,
    title: 'Reveal or hide an army',
    help: 'Only those who run a hidden army know of it. On the map, it stays hidden until it attacks or is met.',
    fields: { army: anyArmyField, hidden: z.boolean() },
    typed: (say) => [
      say('reveal {army}', ({ army }) => ({ army, hidden: false })),
      say('hide {army}', ({ army }) => ({ army, hidden: true })),
    ],
    apply({ game, actor }, { army: id, hidden }) {
      const army = armyWithId(game, actor, id);
      setArmyHidden(game, army, hidden);
      const { name, type } = sheetOfArmy(game.pack, army);
      const text = hidden ? `${name} is hidden.` : `${name} of ${colonyOf(game, army).name} is revealed: ${type}.`;
      return { topic: 'army', text, audience: witnessesOf(game, army) };
    },
  }),
  command({
    type: 'return troops',
    ...RULINGS,
    title: 'Return lost troops',
    help: "Puts a destroyed army's headcount, or the fallen whom an army has replaced, back in its colony's pool.",
    fields: { army: anyArmyField },
    typed: (say) => [say('return troops of {army}')],
    apply({ game, actor }, { army: id }) {
      const army = armyWithId(game, actor, id);
      const { name, training } = army.design;
      const isActive = army.status === 'active';
      const headcount = (army.fallen ?? 0) + (!isActive && army.holdsTroops ? army.design.headcount : 0);
      if (headcount === 0 && isActive) refuse(`${name} is still in being. Disband it to send its troops home.`);
      if (headcount === 0) refuse(`The troops of ${name} are already back in the pool.`);
      army.holdsTroops = isActive;
      delete army.fallen;
      const colony = colonyOf(game, army);
      const text = `${colony.name} regains ${headcount} of its ${troopsCalled(training)}, lost with ${name}.`;
      return { topic: 'army', text, audience: colony.players };
    },
  }),
  command({
    type: 'redesign',
    ...RULINGS,
    title: 'Redesign an army',
    help: 'It costs nothing, and no limit binds it. What you do not mention stays as it was.',
    form: false,
    fields: { army: armyField, design: z.unknown() },
    typed: (say) => [
      say('redesign {army} : {troops:text}', ({ army, troops }, speaker) => {
        const { design, colony } = armyOf(army, speaker);
        const typed = readDesignText(design.name, troops, colonyOr(colony, speaker), speaker);
        const changes = Object.entries(typed).filter(([, value]) => !Array.isArray(value) || value.length > 0);
        return {
          army,
          design: { ...design, class: null, level: null, creature: null, ...Object.fromEntries(changes) },
        };
      }),
    ],
    apply(play, given) {
      const { game, actor, context } = play;
      const army = ownArmy(game, actor, given.army);
      const colony = colonyOf(game, army);
      const { design, faults } = readDesign(given.design, game.pack);
      heedFaults(play, [{ army: design.name, faults: [...nameFaults(game, colony, design.name, army), ...faults] }]);
      if (design.name !== army.design.name) requireUndeployed(game, army);
      reshape(game.pack, army, () => {
        releaseCommander(game, army);
        army.design = design;
      });
      if (design.commander) leaveReserve(colony, design.commander.name);
      const sheet = sheetOfArmy(game.pack, army);
      const text = `The referee makes ${design.name} ${sheet.type}.`;
      context.tell(witnessesOf(game, army), news('ruling', text, figureTable(sheet)));
    },
  }),
  command({
    type: 'adjust',
    ...RULINGS,
    title: 'Set HP and Morale',
    help: `HP above 0 brings back a destroyed army. At Morale ${DISBANDING_MORALE} an army disbands.`,
    fields: {
      army: anyArmyField,
      hp: field(amountSchema, {
        label: 'HP',
        hint: (at) => `Of ${armyAt(at)?.sheet.hp.value ?? 0}`,
        initial: (at) => armyAt(at)?.hp,
      }).optional(),
      morale: field(z.int().min(DISBANDING_MORALE).max(MAX_MORALE), {
        hint: `It disbands at ${DISBANDING_MORALE}`,
        // The first term is the army's own Morale. The others are what arrears cost it.
        initial: (at) => armyAt(at)?.morale.terms[0]?.value,
      }).optional(),
    },
    typed: (say) => [say('set {army} hp [to] {hp:number}'), say('set {army} morale [to] {morale:signed}')],
    apply(play, { army: id, hp, morale }) {
      const { game, actor } = play;
      const army = armyWithId(game, actor, id);
      const { name } = army.design;
      const most = sheetOfArmy(game.pack, army).hp.value;
      if (hp === undefined && morale === undefined) refuse('Give the HP, the Morale or both.');
      if (hp !== undefined && hp > most) refuse(`${name} has at most ${most} HP. Rule on its maximum HP first.`);
      if (hp && army.status === 'destroyed') {
        heedFaults(play, [{ army: name, faults: nameFaults(game, colonyOf(game, army), name) }]);
        army.status = 'active';
        army.holdsTroops = true;
      }
      if (army.status !== 'active') refuse(`${name} has been ${army.status}.`);
      const changes = [
        ...(hp === undefined ? [] : [hp === 0 ? 'HP to 0' : `HP from ${army.hp} to ${hp}`]),
        ...(morale === undefined ? [] : [`Morale from ${signed(army.morale)} to ${signed(morale)}`]),
      ];
      army.hp = hp ?? army.hp;
      army.morale = morale ?? army.morale;
      const fate = army.hp === 0 ? 'destroyed' : hasLostHeart(game.pack, army) && 'disbanded';
      if (fate && isDeployed(game, army))
        refuse(`${name} is in the battle. Recall it from the map as ${fate} instead.`);
      if (fate) retire(game, army, fate);
      const text = `The referee changes ${name}: ${joinWords(changes)}.${fate ? ` It is ${fate}.` : ''}`;
      return { text, audience: (hp === undefined || fate ? witnessesOf : healthReadersOf)(game, army) };
    },
  }),
  command({
    type: 'rule',
    ...RULINGS,
    title: 'Rule on a figure',
    help: 'Adds a term to one figure of the sheet. It needs a reason, which becomes the name of the term.',
    fields: {
      army: armyField,
      figure: field(figureField, { initial: () => 'ac' as const }),
      amount: field(rulingSchema.shape.amount, { label: 'Add', initial: () => 1 }),
      reason: rulingSchema.shape.reason,
    },
    typed: (say) => [
      say('rule {army} {figure} {amount:signed}', (slots, { reason }) => ({
        ...slots,
        reason: reason ?? refuse('Add "because" and a reason.'),
      })),
    ],
    apply({ game, actor }, { army: id, figure, amount, reason }) {
      const army = ownArmy(game, actor, id);
      if (army.rulings.length >= MAX_RULINGS) refuse(`An army has at most ${MAX_RULINGS} rulings. Lift some first.`);
      reshape(game.pack, army, () => army.rulings.push({ figure, amount, reason }));
      const text = `The referee gives ${army.design.name} ${FIGURE_NAMES[figure]} ${signed(amount)}.\nReason: ${reason}`;
      return { text, audience: witnessesOf(game, army) };
    },
  }),
  command({
    type: 'lift rulings',
    ...RULINGS,
    title: 'Lift rulings',
    help: 'Removes the rulings on one figure of an army, or on all.',
    fields: { army: armyField, figure: field(figureField, { none: 'Every figure' }).optional() },
    typed: (say) => [say('lift [{figure}] rulings|ruling on {army}')],
    apply({ game, actor }, { army: id, figure }) {
      const army = ownArmy(game, actor, id);
      const kept = army.rulings.filter((ruling) => figure !== undefined && ruling.figure !== figure);
      const lifted = army.rulings.length - kept.length;
      if (lifted === 0) refuse(`${army.design.name} has no such ruling.`);
      reshape(game.pack, army, () => {
        army.rulings = kept;
      });
      const text = `The referee lifts ${counted(lifted, 'ruling')} on ${army.design.name}.`;
      return { text, audience: witnessesOf(game, army) };
    },
  }),
];

import { z } from 'zod';
import type { Play } from '../../../commands/play.ts';
import { refuse } from '../../../engine/refusal.ts';
import {
  attack,
  drink,
  mark,
  whyNoAttack,
  whyNotAct,
  whyNotDrink,
  whyNotEngaged,
  whyNotFeint,
  whyNotMark,
} from '../battle/actions.ts';
import { battlefieldOf, type Fight } from '../battle/battlefield.ts';
import { leave } from '../battle/defeat.ts';
import { hold } from '../battle/group.ts';
import {
  chooseStrategy,
  chooseTactic,
  move,
  routeTo,
  whyNotMove,
  whyNotTactic,
  whyNotWithdraw,
} from '../battle/maneuver.ts';
import { battleUnderWay, enemyOnMap, openBattleOf, playBattle, unitOnMap } from '../battle/play.ts';
import { endIfDecided } from '../battle/sequence.ts';
import { attacksOpenTo, bestAttack } from '../battle/targets.ts';
import type { Unit } from '../battle/unit.ts';
import { ownArmy, runnersOf } from '../colony/access.ts';
import { entryNamed, named } from '../content/lookup.ts';
import { idSchema, nameSchema } from '../content/values.ts';
import { squareSchema } from '../state/squares.ts';
import type { War } from '../state/war.ts';
import { command } from './entry.ts';

/** The map and the army's card give these, and offer only what is open to it. */
const ORDERS = { by: 'anyone', group: 'Orders in battle', form: false } as const;

const ONE_ARMY = { army: idSchema };
const AGAINST = { army: idSchema, target: idSchema };

export const ORDER_COMMANDS = [
  command({
    type: 'move',
    ...ORDERS,
    title: 'Move',
    help: 'Up to its Maneuver, in the Maneuver phase. An Engaged army must first roll to disengage.',
    fields: { ...ONE_ARMY, to: squareSchema },
    typed: (say) => [say('move {army} to {square}', ({ army, square }) => ({ army, to: square }))],
    apply: (play, { army, to }) =>
      maneuver(play, army, (fight, unit) => {
        refuseIf(whyNotMove(fight, unit));
        move(fight, unit, routeTo(fight, unit, to));
      }),
  }),
  command({
    type: 'withdraw',
    ...ORDERS,
    title: 'Withdraw',
    help: 'An army that is not Engaged leaves the battle for good, in place of moving.',
    fields: ONE_ARMY,
    typed: (say) => [say('withdraw {army}')],
    apply: (play, { army }) =>
      maneuver(play, army, (fight, unit) => {
        refuseIf(whyNotWithdraw(fight, unit));
        leave(fight, unit, 'withdrawn');
        endIfDecided(fight);
      }),
  }),
  command({
    type: 'strategy',
    ...ORDERS,
    title: 'Choose a strategy',
    help: 'Any in its first round, and afterwards one step a round.',
    fields: { ...ONE_ARMY, strategy: nameSchema },
    typed: (say) => [say('strategy {strategy} for {army}')],
    apply: (play, { army, strategy }) => maneuver(play, army, (fight, unit) => chooseStrategy(fight, unit, strategy)),
  }),
  command({
    type: 'tactic',
    ...ORDERS,
    title: 'Choose a tactical action',
    help: 'After its first round, a change takes a Morale check.',
    fields: { ...ONE_ARMY, tactic: nameSchema.nullable() },
    typed: (say) => [
      say('tactic none for {army}', ({ army }) => ({ army, tactic: null })),
      say('tactic {tactic} for {army}'),
    ],
    apply: (play, { army, tactic }) =>
      maneuver(play, army, (fight, unit) => {
        const name = tactic === null ? null : entryNamed(fight.pack, 'tactics', tactic).name;
        refuseIf(whyNotTactic(fight, unit, name));
        chooseTactic(fight, unit, name);
      }),
  }),
  command({
    type: 'avoid',
    ...ORDERS,
    title: 'Avoid or accept melee',
    help: 'A standing order, which may be given out of turn. As each Melee phase opens, the army rolls to stay out of it.',
    fields: { ...ONE_ARMY, avoiding: z.boolean() },
    typed: (say) => [
      say('avoid melee with {army}', ({ army }) => ({ army, avoiding: true })),
      say('accept melee with {army}', ({ army }) => ({ army, avoiding: false })),
    ],
    apply({ game, actor }, { army: id, avoiding }) {
      const army = ownArmy(game, actor, id);
      const { piece, name } = unitOnMap(battlefieldOf(game, openBattleOf(game)), id);
      piece.avoiding = avoiding;
      const text = `${name} will ${avoiding ? 'try to avoid' : 'accept'} melee.`;
      return { topic: 'battle', text, audience: runnersOf(game, army) };
    },
  }),
  command({
    type: 'mark',
    ...ORDERS,
    title: 'Mark an enemy',
    help: 'For a Reverend, in any of its turns. The mark lasts until its bearer leaves the map.',
    fields: AGAINST,
    typed: (say) => [say('mark {target:army} with {army}')],
    apply: (play, { army, target }) =>
      act(play, army, (fight, unit) => {
        refuseIf(whyNotMark(fight, unit));
        mark(fight, unit, enemyOnMap(play, fight, unit, target));
      }),
  }),
  command({
    type: 'attack',
    ...ORDERS,
    title: 'Attack or shoot',
    help: 'Shoots in the Ranged phase, with its best weapon unless one is named, and strikes in the Melee phase.',
    fields: { ...AGAINST, weapon: nameSchema.optional() },
    typed: (say) => [say('attack|shoot {target:army} with {army} [using {weapon:name}]')],
    apply: (play, given) =>
      act(play, given.army, (fight, unit) => {
        const target = enemyOnMap(play, fight, unit, given.target);
        const weapon = given.weapon === undefined ? null : named('weapon', unit.sheet.weapons, given.weapon).name;
        const open = attacksOpenTo(fight, unit).filter(
          (each) => each.target === target && (weapon === null || each.weapon?.name === weapon),
        );
        attack(fight, bestAttack(open) ?? refuse(whyNoAttack(fight, unit, target, weapon)));
      }),
  }),
  command({
    type: 'drink',
    ...ORDERS,
    title: 'Drink a potion',
    help: 'It takes the place of an attack: in the Melee phase if Engaged, and otherwise in the Ranged phase.',
    fields: ONE_ARMY,
    typed: (say) => [say('heal {army}')],
    apply: (play, { army }) =>
      act(play, army, (fight, unit) => {
        refuseIf(whyNotDrink(fight, unit));
        drink(fight, unit);
      }),
  }),
  command({
    type: 'feint',
    ...ORDERS,
    title: 'Feign a retreat',
    help: 'With False Retreat, once a battle, in place of a melee attack. Next round the target must give chase.',
    fields: AGAINST,
    typed: (say) => [say('lure {target:army} with {army}')],
    apply: (play, given) =>
      act(play, given.army, (fight, unit) => {
        refuseIf(whyNotFeint(fight, unit));
        const target = enemyOnMap(play, fight, unit, given.target);
        refuseIf(whyNotEngaged(unit, target));
        unit.piece.feint = { target: target.id, round: fight.battle.round + 1 };
        unit.piece.done = true;
        fight.say(unit, () => `${unit.name} feigns a retreat. Next round, ${target.name} must chase it.`);
      }),
  }),
  command({
    type: 'hold',
    ...ORDERS,
    title: 'Hold',
    help: 'The army does nothing more in this phase.',
    fields: ONE_ARMY,
    typed: (say) => [say('hold {army}')],
    apply: (play, { army }) => act(play, army, hold),
  }),
];

type Order = (fight: Fight, unit: Unit) => void;

function refuseIf(objection: string | null): void {
  if (objection !== null) refuse(objection);
}

/** Gives an order to one of the actor's armies, in its turn. */
function act(play: Play<War>, army: string, order: Order): void {
  ownArmy(play.game, play.actor, army);
  playBattle(play, battleUnderWay(play.game), (fight) => {
    const unit = unitOnMap(fight, army);
    refuseIf(whyNotAct(fight, unit));
    order(fight, unit);
  });
}

function maneuver(play: Play<War>, army: string, order: Order): void {
  act(play, army, (fight, unit) => {
    if (fight.battle.phase !== 'maneuver') refuse('That is for the Maneuver phase.');
    order(fight, unit);
  });
}

import { z } from 'zod';
import type { Play } from '../../../commands/play.ts';
import { PUBLIC } from '../../../engine/notice.ts';
import { refuse } from '../../../engine/refusal.ts';
import { attack } from '../battle/actions.ts';
import { playTurn } from '../battle/automatic.ts';
import type { Fight } from '../battle/battlefield.ts';
import { battleUnderWay, holdingUp, mayAutomate, openBattleOf, playBattle, spokenFor } from '../battle/play.ts';
import { awaited, chooseOrder, proceed } from '../battle/sequence.ts';
import { attacksOpenTo, bestAttack } from '../battle/targets.ts';
import type { Unit } from '../battle/unit.ts';
import { news, viewerOf } from '../colony/access.ts';
import { isUnderWay, sideIndexSchema } from '../state/battle.ts';
import type { War } from '../state/war.ts';
import { command } from './entry.ts';

/** These move the battle on, as far as the next choice that a person must make. */
const TURNS = { by: 'anyone', group: 'Turns in battle', form: false, sweeping: true } as const;

export const TURN_COMMANDS = [
  command({
    type: 'initiative',
    ...TURNS,
    title: 'Move first or last',
    help: 'The side that won the initiative chooses, for every phase of the round.',
    fields: { first: z.boolean() },
    typed: (say) => [
      say('move|go first', () => ({ first: true })),
      say('move|go last|second', () => ({ first: false })),
    ],
    apply: (play, { first }) =>
      takeTurn(play, (fight) => {
        if (fight.battle.phase !== 'initiative') refuse('The order of this round is already chosen.');
        chooseOrder(fight, first);
      }),
  }),
  command({
    type: 'done',
    ...TURNS,
    title: 'End the turn',
    help: 'Ends it for your armies, or for the whole side if you are the referee. With "auto", it is first played for you.',
    fields: { automatic: z.boolean().optional() },
    typed: (say) => [say('done'), say('end turn'), say('auto', () => ({ automatic: true }))],
    apply: (play, { automatic = false }) =>
      takeTurn(play, (fight, units) => {
        const { phase, sides, turn } = fight.battle;
        if (phase !== 'initiative') finishTurn(fight, units, automatic);
        else if (automatic) chooseOrder(fight, false);
        else refuse(`${sides[turn].name} must first choose to move first or last.`);
      }),
  }),
  command({
    type: 'automate',
    ...TURNS,
    title: 'Hand over a side',
    help: 'Gives a side to the automatic commander, or takes it back. A player must run the whole side.',
    fields: { side: sideIndexSchema, automatic: z.boolean() },
    typed: (say) => [
      say('automate {side}', ({ side }) => ({ side, automatic: true })),
      say('take back {side}', ({ side }) => ({ side, automatic: false })),
    ],
    apply(play, { side, automatic }) {
      const { game, actor, context } = play;
      const battle = openBattleOf(game);
      const { name } = battle.sides[side];
      const text = `${name} ${automatic ? 'is handed to' : 'is taken back from'} the automatic commander.`;
      context.tell(PUBLIC, news('battle', text));
      playBattle(play, battle, (fight) => {
        if (!mayAutomate(game, viewerOf(actor), fight, side)) {
          refuse(`Only the referee, or a player who runs all of ${name}, can do that.`);
        }
        battle.sides[side].automatic = automatic;
        if (automatic && isUnderWay(battle)) proceed(fight);
      });
    },
  }),
];

function takeTurn(play: Play<War>, turn: (fight: Fight, units: Unit[]) => void): void {
  const battle = battleUnderWay(play.game);
  playBattle(play, battle, (fight) => {
    const units = spokenFor(play.game, play.actor, holdingUp(fight));
    const { name } = battle.sides[battle.turn];
    if (units.length === 0) refuse(`The battle is not waiting for you. It is the turn of ${name}.`);
    turn(fight, units);
    proceed(fight);
  });
}

/** Every Engaged army attacks unless it is told to hold. Shots are few, so none is spent unasked. */
function finishTurn(fight: Fight, units: Unit[], automatic: boolean): void {
  const waiting = awaited(fight).filter((unit) => units.includes(unit));
  if (automatic) playTurn(fight, waiting);
  for (const unit of waiting) {
    const planned = fight.battle.phase === 'melee' && !unit.piece.done && bestAttack(attacksOpenTo(fight, unit));
    if (planned) attack(fight, planned);
    unit.piece.done = true;
  }
}

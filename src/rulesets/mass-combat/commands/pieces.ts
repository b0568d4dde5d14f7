import { z } from 'zod';
import { REFEREE_ONLY } from '../../../engine/notice.ts';
import { refuse } from '../../../engine/refusal.ts';
import { battlefieldOf, unitWithId } from '../battle/battlefield.ts';
import { leave } from '../battle/defeat.ts';
import { deploy, makeWay, placeFor, unseenBeside } from '../battle/deployment.ts';
import { breakOff } from '../battle/engagement.ts';
import { keepFogOff, tellApart } from '../battle/hiding.ts';
import { battleOf, battleUnderWay, enemyOnMap, openBattleOf, playBattle, unitOnMap } from '../battle/play.ts';
import { endIfDecided } from '../battle/sequence.ts';
import { colonyOf, news, ownArmy, witnessesOf } from '../colony/access.ts';
import { grants } from '../content/effects.ts';
import { sameName } from '../content/values.ts';
import { armyOf, type Speaker } from '../language/readers.ts';
import { fateSchema, SIDES, type SideIndex, sideIndexSchema } from '../state/battle.ts';
import { distance, type Square, squareName, squareSchema } from '../state/squares.ts';
import type { Army, War } from '../state/war.ts';
import { armyField, command, field, pieceField, targetField } from './entry.ts';

const PIECES = { by: 'referee', group: 'Armies on the map' } as const;

export const PIECE_COMMANDS = [
  command({
    type: 'deploy',
    ...PIECES,
    title: 'Deploy an army',
    help: "Puts an army on the map, or moves it there freely. Without a square, it goes to its side's edge. It may come on hidden.",
    form: false,
    fields: { army: armyField, side: sideIndexSchema, at: squareSchema.optional(), hidden: z.boolean().optional() },
    typed: (say) => [
      say('deploy {army} [for {side}] [at|on {square}]', placed),
      say('deploy {army} [for {side}] [at|on {square}] in hiding', (slots, speaker) => ({
        ...placed(slots, speaker),
        hidden: true,
      })),
    ],
    apply({ game, actor, context }, { army: id, side, at, hidden }) {
      const battle = openBattleOf(game);
      const army = ownArmy(game, actor, id);
      const battlefield = battlefieldOf(game, battle);
      const unit = unitWithId(battlefield, id);
      if (hidden) army.hidden = true;
      else if (battle.phase !== 'setup' && !unit?.isOnMap) army.hidden = false;
      const unseen = unseenBeside(game, battlefield, army);
      if (unit) {
        if (army.hp === 0) refuse(`${unit.name} has no HP left. Give it some first.`);
        breakOff(battlefield, unit);
        unit.piece.fate = null;
        unit.piece.side = side;
        unit.piece.at = placeFor(game, battle, unit, at, unseen);
      }
      const piece = unit?.piece ?? deploy(game, battle, army, side, at, unseen);
      if (hidden) piece.lurking = true;
      keepFogOff(game);
      const arrived = battlefieldOf(game, battle);
      if (battle.phase !== 'setup') tellApart(arrived, unitOnMap(arrived, id));
      const displaced = unseen.find((other) => distance(other.piece.at, piece.at) === 0);
      if (displaced) {
        makeWay(game, battle, displaced);
        const moved = `${displaced.name} makes way, and now stands on ${squareName(displaced.piece.at)}.`;
        context.tell(witnessesOf(game, displaced.army), news('battle', moved));
      }
      const text = `${piece.name} stands on ${squareName(piece.at)}, for ${battle.sides[side].name}.`;
      return { topic: 'battle', text, audience: witnessesOf(game, army) };
    },
  }),
  command({
    type: 'recall',
    ...PIECES,
    title: 'Take an army off the map',
    help: 'Once the battle has begun, it counts as withdrawn, routed, destroyed or disbanded.',
    fields: {
      army: pieceField,
      fate: field(fateSchema, { label: 'It counts as', initial: () => 'withdrawn' as const }).optional(),
    },
    typed: (say) => [
      say('recall {army}'),
      ...fateSchema.options.map((fate) => say(`recall {army} as ${fate}`, ({ army }) => ({ army, fate }))),
    ],
    apply(play, { army: id, fate = 'withdrawn' }) {
      const { game, context } = play;
      const battle = openBattleOf(game);
      const { army, name } = unitOnMap(battlefieldOf(game, battle), id);
      context.tell(witnessesOf(game, army), news('battle', `The referee takes ${name} off the map.`));
      if (battle.phase === 'setup') {
        battle.pieces = battle.pieces.filter((piece) => piece.army !== id);
        return;
      }
      playBattle(play, battle, (fight) => {
        const unit = unitOnMap(fight, id);
        unit.piece.wounds = [];
        leave(fight, unit, army.hp === 0 ? 'destroyed' : fate);
        endIfDecided(fight);
      });
    },
  }),
  command({
    type: 'general',
    ...PIECES,
    title: 'Name a side’s general',
    help: "This army's commander rolls initiative for the side. Otherwise the ablest does.",
    fields: { army: pieceField },
    typed: (say) => [say('general {army}')],
    apply({ game }, { army: id }) {
      const battle = openBattleOf(game);
      const { army, piece, name } = unitOnMap(battlefieldOf(game, battle), id);
      const side = battle.sides[piece.side];
      side.general = id;
      const text = `The commander of ${name} leads ${side.name}.`;
      return { topic: 'battle', text, audience: witnessesOf(game, army) };
    },
  }),
  command({
    type: 'ambush',
    ...PIECES,
    title: 'Lay an ambush',
    help: 'It is rolled as the battle begins, and the players are not told before.',
    fields: { army: pieceField, target: targetField },
    typed: (say) => [say('ambush {target:army} with {army}')],
    apply(play, given) {
      const { game } = play;
      const battlefield = battlefieldOf(game, openBattleOf(game));
      if (battlefield.battle.phase !== 'setup') refuse('An ambush is laid before the battle begins.');
      const unit = unitOnMap(battlefield, given.army);
      const target = enemyOnMap(play, battlefield, unit, given.target);
      const ambush =
        game.pack.conditions.find((each) => grants(each, 'ambushing')) ?? refuse('The tables have no ambush.');
      if (!unit.piece.conditions.includes(ambush.name)) unit.piece.conditions.push(ambush.name);
      unit.piece.quarry = target.id;
      return { topic: 'battle', text: `${unit.name} lies in wait for ${target.name}.`, audience: REFEREE_ONLY };
    },
  }),
  command({
    type: 'refresh',
    ...PIECES,
    title: 'Let an army act again',
    help: 'It has its full Maneuver, and a free choice of strategy and tactical action.',
    fields: { army: pieceField },
    typed: (say) => [say('refresh {army}')],
    apply({ game }, { army }) {
      const battle = battleUnderWay(game);
      const unit = unitOnMap(battlefieldOf(game, battle), army);
      const { piece, name } = unit;
      Object.assign(piece, { done: false, ambushed: false, firstRound: battle.round });
      Object.assign(piece.thisRound, { moved: 0, pinned: false, triedTactic: false });
      return { text: `The referee lets ${name} act afresh.`, audience: witnessesOf(game, unit.army) };
    },
  }),
  command({
    type: 'cure',
    ...PIECES,
    title: 'Cure an army',
    help: 'Lifts fear, poison, drains and the like, and damage that has yet to land. With no HP, a last stand goes on.',
    fields: { army: pieceField },
    typed: (say) => [say('cure {army}')],
    apply({ game }, { army: id }) {
      const { piece, army, name } = unitOnMap(battlefieldOf(game, battleUnderWay(game)), id);
      Object.assign(piece, { wounds: [], lingering: [], sapped: [], afraidUntil: 0, losesAttack: false });
      if (army.hp > 0) piece.lastStand = null;
      army.drained = [];
      return { text: `The referee lifts all that ails ${name}.`, audience: witnessesOf(game, army) };
    },
  }),
];

function placed(
  { army, side, square }: { army: string; side?: SideIndex; square?: Square },
  speaker: Speaker,
): { army: string; side: SideIndex; at: Square | undefined } {
  return { army, side: side ?? usualSide(speaker.war, armyOf(army, speaker)), at: square };
}

/** The side that an army is on already, or else the one that is named after its colony. */
function usualSide(war: War, army: Army): SideIndex {
  const { pieces, sides } = battleOf(war);
  return (
    pieces.find((piece) => piece.army === army.id)?.side ??
    SIDES.find((side) => sameName(sides[side].name, colonyOf(war, army).name)) ??
    refuse(`Say which side: "for ${sides[0].name}" or "for ${sides[1].name}".`)
  );
}

import type { Play } from '../../../commands/play.ts';
import { refuse } from '../../../engine/refusal.ts';
import { type MapSize, mapEntries } from '../../../tabletop/commands.ts';
import { freeRollEntry } from '../../../tabletop/free-roll.ts';
import { type GroupOrder, groupOrderEntry } from '../../../tabletop/group-orders.ts';
import { whyNotAct } from '../battle/actions.ts';
import { battlefieldOf } from '../battle/battlefield.ts';
import { isOnField } from '../battle/ground.ts';
import { GROUP_ORDERS } from '../battle/group.ts';
import { battleUnderWay, enemyOnMap, openBattleOf, playBattle, unitOnMap } from '../battle/play.ts';
import { ownArmy, playerName, playerWithId, witnessesOf } from '../colony/access.ts';
import { sameName } from '../content/values.ts';
import { READERS, type Speaker } from '../language/readers.ts';
import { mapSideSchema } from '../state/battle.ts';
import { MAX_MAP_SIDE, readSquare, squareGrid, squareName } from '../state/squares.ts';
import type { War } from '../state/war.ts';

export const MAP_COMMANDS = [
  ...mapEntries<War, Speaker>({
    group: 'The battlefield',
    mapOf(war) {
      const { width, height, scenery } = openBattleOf(war);
      return { grid: squareGrid(width, height), scenery };
    },
    resize,
    readCells: (text) => READERS.squares(text).map(squareName),
    ownPiece({ game, actor }, id) {
      const army = ownArmy(game, actor, id);
      return { name: army.design.name, witnesses: witnessesOf(game, army), piece: army };
    },
  }),
  groupOrderEntry<War, Speaker>({
    group: 'Orders in battle',
    help: 'Each army takes its turn in this phase. In the Maneuver phase, an order to attack brings it within range.',
    readPieces: readForce,
    readPiece: READERS.army,
    readCell: (text) => squareName(readSquare(text)),
    carryOut: orderSeveral,
  }),
  freeRollEntry<War>('Turns in battle', (war, seat) => playerName(playerWithId(war, seat))),
];

/** Some armies, or a side, which stands for its armies that are not hidden. */
function readForce(text: string, speaker: Speaker): string[] {
  const field = battlefieldOf(speaker.war, battleUnderWay(speaker.war));
  const side = speaker.armies.find(text) ? -1 : field.battle.sides.findIndex(({ name }) => sameName(name, text));
  const force = field.units.filter((unit) => unit.piece.side === side && unit.isInSight);
  return force.length > 0 ? force.map(({ id }) => id) : READERS.armies(text, speaker);
}

function resize(war: War, { columns, rows }: MapSize): void {
  const battle = openBattleOf(war);
  if (![columns, rows].every((side) => mapSideSchema.safeParse(side).success)) {
    refuse(`A map is from ${mapSideSchema.minValue} to ${MAX_MAP_SIDE} squares each way.`);
  }
  Object.assign(battle, { width: columns, height: rows });
  const stranded = battle.pieces.find(({ at, fate }) => fate === null && !isOnField(battle, at));
  if (stranded) refuse(`${stranded.name} would be off the map, on ${squareName(stranded.at)}. Move it first.`);
  for (const painted of [battle.terrain, battle.forts]) {
    for (const name of Object.keys(painted)) if (!isOnField(battle, readSquare(name))) delete painted[name];
  }
}

/** An army that cannot obey says why, and keeps its turn. If none can, nothing happens. */
function orderSeveral(play: Play<War>, { pieces, order, target, to }: GroupOrder): void {
  for (const id of pieces) ownArmy(play.game, play.actor, id);
  playBattle(play, battleUnderWay(play.game), (fight) => {
    const square = to === undefined ? undefined : readSquare(to);
    if (square && !isOnField(fight.battle, square)) refuse(`${to} is off the map.`);
    const excuses = pieces.flatMap((id) => {
      const unit = unitOnMap(fight, id);
      const aim = { target: target === undefined ? undefined : enemyOnMap(play, fight, unit, target), to: square };
      const excuse = whyNotAct(fight, unit) ?? GROUP_ORDERS[order](fight, unit, aim);
      if (excuse !== null) fight.say(unit, () => excuse, 'aside');
      return excuse ?? [];
    });
    if (excuses.length === pieces.length) refuse([...new Set(excuses)].join(' '));
  });
}

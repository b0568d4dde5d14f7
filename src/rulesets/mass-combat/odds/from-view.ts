import { squareName } from '../battle/squares.ts';
import { SIDES, type SideIndex } from '../battle/state.ts';
import type { ArmyView, BattleView, WarView } from '../view/types.ts';
import type { Clash, Contender } from './clash.ts';

// A view holds only what its viewer can see, so odds that are built from one can betray no hidden army or ambush.

export function contenderOf({ design, rulings, hp, morale, routed }: ArmyView): Contender {
  return { design, state: { rulings, hp, morale: morale.value, routed } };
}

/** The armies on the map, as if the battle began afresh from where they stand, with the wounds that they have. */
export function clashOnMap({ armies }: WarView, battle: BattleView): Clash {
  const { width, height, ground, pieces, conditions } = battle;
  const side = (index: SideIndex): Contender[] =>
    pieces.flatMap((piece) => {
      const army = piece.side === index && piece.fate === null && armies.find(({ id }) => id === piece.army);
      const own = [...new Set([...battle.sides[index].conditions, ...piece.conditions])];
      return army ? [{ ...contenderOf(army), at: piece.at, conditions: own }] : [];
    });
  const forts = ground.filter(({ defense }) => defense > 0);
  return {
    sides: [side(SIDES[0]), side(SIDES[1])],
    names: [battle.sides[0].name, battle.sides[1].name],
    conditions,
    map: {
      ...{ width, height },
      terrain: Object.fromEntries(ground.map((square) => [squareName(square), square.terrain])),
      forts: Object.fromEntries(forts.map((square) => [squareName(square), square.defense])),
    },
  };
}

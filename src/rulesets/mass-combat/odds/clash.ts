import { refuse } from '../../../engine/refusal.ts';
import type { Design } from '../army/design.ts';
import { sheetOf } from '../army/sheet.ts';
import { battlefieldOf } from '../battle/battlefield.ts';
import { deploy, heightFor, newBattle, tellNamesakesApart } from '../battle/deployment.ts';
import { foundColony } from '../colony/colonies.ts';
import { enrol } from '../colony/levy.ts';
import { entryNamed } from '../content/lookup.ts';
import type { Pack } from '../content/schema.ts';
import { type Battle, MAX_PIECES, SIDES, type SideIndex } from '../state/battle.ts';
import { type Square, squareName } from '../state/squares.ts';
import { type Army, newWar, type War } from '../state/war.ts';
import type { ArmyView, BattleView, WarView } from '../view/types.ts';

export interface Contender {
  design: Design;
  /** Left out, it is fresh. */
  state?: Pick<Army, 'rulings' | 'hp' | 'morale' | 'routed'> | undefined;
  /** Left out, it lines up along its side's edge. */
  at?: Square | undefined;
  conditions?: string[] | undefined;
}

/** A battle that is only imagined. */
export interface Clash {
  sides: [Contender[], Contender[]];
  names?: [string, string] | undefined;
  /** Of the whole field, such as Rain. */
  conditions?: string[] | undefined;
  /** Left out, it is open ground. */
  map?: Pick<Battle, 'width' | 'height' | 'terrain' | 'forts'> | undefined;
}

/** Lays the clash out in a war of its own, which holds nothing but what the caller gave. */
export function layOut(pack: Pack, { sides, names, conditions = [], map }: Clash): { war: War; battle: Battle } {
  if (sides.some((side) => side.length === 0)) refuse('Each side needs at least one army.');
  if (sides.flat().length > MAX_PIECES) refuse(`A battle map holds at most ${MAX_PIECES} armies.`);
  const known = (name: string): string => entryNamed(pack, 'conditions', name).name;
  const war = newWar(pack);
  const battle = { ...newBattle(war, { name: 'Odds', height: heightFor(sides), sides: names }), ...map };
  battle.conditions = conditions.map(known);

  for (const side of SIDES) {
    const colony = foundColony(war, battle.sides[side].name);
    for (const { design, state, at, conditions: own = [] } of sides[side]) {
      const army = Object.assign(enrol(war, colony, design, sheetOf(design, pack, state?.rulings)), state);
      deploy(war, battle, army, side, at).conditions = own.map(known);
    }
  }
  for (const army of war.armies) army.hidden = false;
  tellNamesakesApart(war, battlefieldOf(war, battle));
  return { war, battle };
}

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

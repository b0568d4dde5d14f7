import { refuse } from '../../../engine/refusal.ts';
import type { Design } from '../army/design.ts';
import { sheetOf } from '../army/sheet.ts';
import { deploy, newBattle, tellNamesakesApart, USUAL_HEIGHT } from '../battle/deployment.ts';
import { fieldOf } from '../battle/field.ts';
import { MAX_MAP_SIDE, type Square } from '../battle/squares.ts';
import { type Battle, MAX_PIECES, SIDES } from '../battle/state.ts';
import { foundColony } from '../colony/colonies.ts';
import { enrol } from '../colony/raising.ts';
import { entryNamed } from '../content/lookup.ts';
import type { Pack } from '../content/schema.ts';
import { type Army, newWar, type War } from '../state.ts';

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
  const height = Math.min(MAX_MAP_SIDE, Math.max(USUAL_HEIGHT, ...sides.map(({ length }) => length)));
  const battle = { ...newBattle(war, { name: 'Odds', height, sides: names }), ...map };
  battle.conditions = conditions.map(known);

  for (const side of SIDES) {
    const colony = foundColony(war, battle.sides[side].name);
    for (const { design, state, at, conditions: own = [] } of sides[side]) {
      const army = Object.assign(enrol(war, colony, design, sheetOf(design, pack, state?.rulings)), state);
      deploy(war, battle, army, side, at).conditions = own.map(known);
    }
  }
  tellNamesakesApart(war, fieldOf(war, battle));
  return { war, battle };
}

import { grid, line } from '../../../engine/blocks.ts';
import { PUBLIC } from '../../../engine/notice.ts';
import type { RuleContext } from '../../../engine/ruleset.ts';
import { signed } from '../../../engine/total.ts';
import { hasLostHeart, heal, healingRate, moraleOf, retire, shiftMorale } from '../colony/army.ts';
import type { Battle } from '../state/battle.ts';
import type { War } from '../state/war.ts';
import type { Battlefield } from './battlefield.ts';
import type { Unit } from './unit.ts';

export function describeResult({ winner, sides, round }: Battle): string {
  return `${winner === null ? 'A draw' : `Victory for ${sides[winner].name}`}, in round ${round}.`;
}

/** HP, Morale and potions were the roster's own all along. What remains is to count the cost. */
export function aftermath(war: War, { battle, units }: Battlefield, context: RuleContext): void {
  const rows = units.map((unit) => {
    const outcome = settle(war, battle, unit);
    const { army, sheet } = unit;
    const morale = signed(moraleOf(war.pack, army).value);
    return [unit.name, battle.sides[unit.piece.side].name, outcome, `${army.hp} / ${sheet.hp.value}`, morale];
  });
  const result = describeResult(battle);
  war.chronicle.push({ name: battle.name, day: war.day, rounds: battle.round, result });
  context.tell(PUBLIC, {
    topic: 'aftermath',
    title: `${battle.name}: the aftermath`,
    blocks: [line(result), grid(['Army', 'Side', 'Outcome', 'HP', 'Morale'], rows)],
  });
}

function settle(war: War, { winner }: Battle, unit: Unit): string {
  const { army, piece } = unit;
  if (piece.fate === 'destroyed') {
    retire(war, army, 'destroyed');
    return 'Destroyed';
  }
  if (piece.fate === 'routed') shiftMorale(army, -1);
  if (piece.fate === 'disbanded' || hasLostHeart(war.pack, army)) {
    retire(war, army, 'disbanded');
    return 'Disbanded';
  }
  if (piece.fate === 'routed') {
    army.routed = true;
    return `Routed: loses 1 Morale${recover(unit)}; needs a Loyalty check to attack again`;
  }
  if (piece.fate === 'withdrawn') return 'Withdrew';
  if (piece.side !== winner) return 'Survived';
  army.victories += 1;
  return `Victorious${recover(unit)}; may make a Loyalty check`;
}

/** HP below the army's ACR rises to it. */
function recover({ army, sheet }: Unit): string {
  const gained = heal(army, sheet, healingRate(sheet) - army.hp);
  return gained > 0 ? `; heals ${gained}` : '';
}

import { grid, line } from '../../../engine/blocks.ts';
import { type Audience, PUBLIC, REFEREE_ONLY } from '../../../engine/notice.ts';
import type { RuleContext } from '../../../engine/ruleset.ts';
import { signed } from '../../../engine/total.ts';
import { capitalise } from '../../../language/text.ts';
import { woundWord } from '../../../tabletop/wounds.ts';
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
  const { openWounds } = war.pack.settings;
  const fates = units.map((unit) => {
    // The fog goes with the map, and what it hid must stay hidden.
    unit.army.hidden = unit.isHidden;
    return { unit, outcome: settle(war, battle, unit) };
  });
  const result = describeResult(battle);
  war.chronicle.push({ name: battle.name, day: war.day, rounds: battle.round, result });

  function tell(audience: Audience, shown: typeof fates, inFigures: boolean): void {
    const rows = shown.map(({ unit: { name, piece, army, sheet }, outcome }) => {
      const health = inFigures ? `${army.hp} / ${sheet.hp.value}` : capitalise(woundWord(army.hp, sheet.hp.value));
      return [name, battle.sides[piece.side].name, outcome, health, signed(moraleOf(war.pack, army).value)];
    });
    context.tell(audience, {
      topic: 'aftermath',
      title: `${battle.name}: the aftermath`,
      blocks: [line(result), grid(['Army', 'Side', 'Outcome', 'HP', 'Morale'], rows)],
    });
  }

  const seen = fates.filter(({ unit }) => !unit.isHidden);
  tell(PUBLIC, seen, openWounds);
  if (!openWounds || seen.length < fates.length) tell(REFEREE_ONLY, fates, true);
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
  return gained > 0 ? '; heals up to its ACR' : '';
}

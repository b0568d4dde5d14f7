import type { RuleContext } from '../../../engine/ruleset.ts';
import type { Total } from '../../../engine/total.ts';
import type { Amounts } from '../content/values.ts';
import { applyFortunes } from '../events/fortunes.ts';
import { shiftUnrest, withholdIncome } from '../loyalty/grievances.ts';
import type { ProvinceId } from '../order.ts';
import { finishTraining } from '../realm/army.ts';
import { receiveArrivals } from '../realm/exploring.ts';
import { collectIncome, earnings } from '../realm/income.ts';
import { switchProvinces } from '../realm/provinces.ts';
import { repairInHardship } from '../realm/repairs.ts';
import { payUpkeep } from '../realm/upkeep.ts';
import type { Warlord, World } from '../state.ts';

export interface Opening {
  income: Amounts;
  /** Each province's, with its causes. Empty in a game without unrest. */
  unrest: Map<ProvinceId, Total>;
}

/** One warlord's part of a turn's opening. Income comes before upkeep, so it can feed the army. */
export function openRealm(world: World, warlord: Warlord, context: RuleContext): Opening {
  warlord.used = {};
  switchProvinces(world.pack, warlord);
  repairInHardship(world, warlord);
  finishTraining(world, warlord);
  receiveArrivals(world, warlord, context);
  // What went unpaid lost its benefits for last turn only.
  for (const { buildings } of warlord.provinces) for (const building of buildings) building.unpaid = false;
  const streams = collectIncome(world, warlord);
  applyFortunes(world, warlord, streams);
  const income = earnings(streams);
  if (warlord.foreign) return { income, unrest: new Map() };
  withholdIncome(world, warlord, streams);
  const isPaid = payUpkeep(world, warlord);
  return { income, unrest: shiftUnrest(world, warlord, !isPaid) };
}

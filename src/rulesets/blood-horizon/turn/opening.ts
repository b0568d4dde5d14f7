import type { RuleContext } from '../../../engine/ruleset.ts';
import type { Amounts } from '../content/values.ts';
import { applyFortunes } from '../events/fortunes.ts';
import { finishTraining } from '../realm/army.ts';
import { receiveArrivals } from '../realm/exploring.ts';
import { collectIncome, earnings } from '../realm/income.ts';
import { switchProvinces } from '../realm/provinces.ts';
import { repairInHardship } from '../realm/repairs.ts';
import { payUpkeep } from '../realm/upkeep.ts';
import type { Warlord, World } from '../state.ts';

/** One warlord's part of a turn's opening. Income comes before upkeep, so it can feed the army. Returns the income. */
export function openRealm(world: World, warlord: Warlord, context: RuleContext): Amounts {
  warlord.used = {};
  switchProvinces(world.pack, warlord);
  repairInHardship(world, warlord);
  finishTraining(world, warlord);
  receiveArrivals(world, warlord, context);
  // What went unpaid lost its benefits for last turn only.
  for (const { buildings } of warlord.provinces) for (const building of buildings) building.unpaid = false;
  const streams = collectIncome(world, warlord);
  applyFortunes(world, warlord, streams);
  if (!warlord.foreign) payUpkeep(world, warlord);
  return earnings(streams);
}

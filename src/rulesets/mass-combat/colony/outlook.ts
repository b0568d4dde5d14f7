import type { PackImpact } from '../../../engine/house-rules.ts';
import { buildArmy } from '../army/build.ts';
import { TRAININGS } from '../army/design.ts';
import { troopsCalled } from '../army/limits.ts';
import type { Army, Colony, War } from '../state.ts';
import { activeArmiesOf } from './access.ts';
import { sheetOfArmy } from './army.ts';
import { forecast } from './forecast.ts';
import { freeTroops } from './troops.ts';

const FIGURES = {
  acr: 'ACR',
  ac: 'AC',
  hp: 'HP',
  melee: 'Melee',
  ranged: 'Ranged',
  maneuver: 'Maneuver',
  command: 'Command',
  consumption: 'Consumption',
} as const;

/** Each colony's books and armies under the present tables. */
export function outlooks(war: War): PackImpact[] {
  return war.colonies.map((colony) => {
    const armies = activeArmiesOf(war, colony);
    const { bill, weeks } = forecast(war, colony);
    const free = TRAININGS.map((kind) => [`Free ${troopsCalled(kind)}`, freeTroops(war, colony, kind).value]);
    const figures = [
      ['Upkeep in the next month, in BP', bill],
      ...free,
      ...armies.flatMap((army) => figuresOf(war, army)),
    ];
    const unpaid = weeks.flatMap((week) => week.unpaid).map((name) => `${name} will go unpaid within the month.`);
    const illegal = armies.flatMap((army) => breaches(war, colony, army));
    return { name: colony.name, figures: Object.fromEntries(figures), troubles: [...unpaid, ...illegal] };
  });
}

function figuresOf({ pack }: War, army: Army): [string, number | string][] {
  const sheet = sheetOfArmy(pack, army);
  return Object.entries(FIGURES).map(([figure, label]) => [
    `${sheet.name}: ${label}`,
    sheet[figure as keyof typeof FIGURES]?.value ?? 'none',
  ]);
}

function breaches({ pack }: War, { rulerLevel }: Colony, { design }: Army): string[] {
  return buildArmy(design, { pack, rulerLevel }).faults.map(({ problem }) => `${design.name}: ${problem}`);
}

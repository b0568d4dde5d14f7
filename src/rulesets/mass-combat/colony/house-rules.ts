import type { HouseRules, PackImpact } from '../../../engine/house-rules.ts';
import { everyEntry } from '../../../tabletop/library/prepared.ts';
import { buildArmy } from '../army/build.ts';
import { TRAININGS } from '../army/design.ts';
import { troopsCalled } from '../army/limits.ts';
import { FIGURE_LABELS } from '../army/sheet.ts';
import { openGround } from '../content/lookup.ts';
import { PACK_FORMAT } from '../content/pack.ts';
import type { Pack, TableName } from '../content/schema.ts';
import type { Battle } from '../state/battle.ts';
import type { Army, Colony, War } from '../state/war.ts';
import { activeArmiesOf, keepsBooks } from './access.ts';
import { sheetOfArmy } from './army.ts';
import { forecast } from './calendar.ts';
import { freeTroops } from './levy.ts';

export const houseRules: HouseRules<War> = {
  format: PACK_FORMAT,
  latest: ({ pack }) => pack,
  isWaiting: () => false,
  impacts: packImpacts,
};

/** New tables may move any army's maximum HP. Unhurt armies stay unhurt. */
export function adoptPack(war: War, pack: Pack): void {
  for (const army of war.armies) {
    const most = sheetOfArmy(pack, army).hp.value;
    army.hp = army.hp >= sheetOfArmy(war.pack, army).hp.value ? most : Math.min(army.hp, most);
  }
}

/** Armies that are gone count too, because their sheets can still be read. */
export function usersOf({ pack, armies, colonies, battle, prepared }: War, table: string, name: string): string[] {
  const uses = (user: string, names: Partial<Record<TableName, (string | null)[]>>): string[] =>
    names[table as TableName]?.includes(name) ? [user] : [];
  return [
    ...[...armies, ...(prepared ? everyEntry(prepared) : [])].flatMap(({ design }) =>
      uses(design.name, {
        classes: [design.class],
        gear: design.gear.map((item) => item.name),
        abilities: design.abilities.map((ability) => ability.name),
        tactics: design.tactics,
      }),
    ),
    ...colonies.flatMap((colony) => uses(colony.name, { edicts: [colony.edict] })),
    ...(prepared?.encounters ?? []).flatMap(({ name: encounter, field }) =>
      uses(encounter, { conditions: field.conditions, terrains: Object.values(field.terrain) }),
    ),
    ...(battle ? uses(battle.name, namesOnMap(pack, battle)) : []),
  ];
}

function namesOnMap(pack: Pack, battle: Battle): Partial<Record<TableName, (string | null)[]>> {
  return {
    conditions: [battle, ...battle.sides, ...battle.pieces].flatMap(({ conditions }) => conditions),
    terrains: [openGround(pack).name, ...Object.values(battle.terrain)],
    strategies: battle.pieces.flatMap(({ strategy, thisRound }) => [strategy, thisRound.openingStrategy]),
    tactics: battle.pieces.map(({ tactic }) => tactic),
  };
}

const PREVIEWED = ['acr', 'ac', 'hp', 'melee', 'ranged', 'maneuver', 'command', 'consumption'] as const;

/** Each colony's books and armies under the present tables. */
function packImpacts(war: War): PackImpact[] {
  return war.colonies.filter(keepsBooks).map((colony) => {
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
  return PREVIEWED.map((figure) => [`${sheet.name}: ${FIGURE_LABELS[figure]}`, sheet[figure]?.value ?? 'none']);
}

function breaches({ pack }: War, { rulerLevel }: Colony, { design }: Army): string[] {
  return buildArmy(design, { pack, rulerLevel }).faults.map(({ problem }) => `${design.name}: ${problem}`);
}

import { klona } from 'klona/json';
import type { HouseRules, PackImpact } from '../../../engine/house-rules.ts';
import { joinWords } from '../../../language/text.ts';
import { plus, writeResources } from '../basics/amounts.ts';
import { players } from '../basics/warlords.ts';
import { PACK_FORMAT } from '../content/format.ts';
import { buildingType } from '../content/lookup.ts';
import type { EffectOf, Pack } from '../content/schema.ts';
import type { Amounts } from '../content/values.ts';
import { tryNextTurn, tryOrders } from '../knowledge/trial.ts';
import { countsAs, realmEffects } from '../realm/effects.ts';
import { incomeStreams } from '../realm/income.ts';
import { armyLimit, handLimit, slots, slotsUsed } from '../realm/limits.ts';
import { tierOf } from '../realm/progress.ts';
import { upkeepDue } from '../realm/upkeep.ts';
import { score } from '../standings/standings.ts';
import type { Province, Warlord, World } from '../state.ts';
import { latestPack } from './change.ts';

export const houseRules: HouseRules<World> = {
  format: PACK_FORMAT,
  latest: latestPack,
  isWaiting: ({ nextPack }) => nextPack !== null,
  impacts,
};

const PERIODS: [EffectOf<'income'>['every'], string][] = [
  ['turn', 'each turn'],
  ['second turn', 'on even turns'],
  ['year', 'each year'],
];

/** Each realm as it stands, taken into the next turn by the real rules. This turn's orders are left out. */
export function impacts(world: World): PackImpact[] {
  const pack = latestPack(world);
  const { warlords, ...rest } = { ...world, pack: null, nextPack: null };
  return players(world).map((real) => {
    const warlord = { ...klona(real), filing: null };
    const trial: World = { ...klona(rest), pack, warlords: warlords.map((each) => (each === real ? warlord : each)) };
    const figures = figuresOf(trial, warlord);
    const illegal = breaches(pack, warlord);
    const { stock, setbacks } = tryNextTurn(trial, warlord.seat);
    figures['Stock as the next turn opens'] = writeResources(pack, stock);
    const troubles = [...setbacks, ...illegal].map((text) => text.replace(/^Your /, 'Their '));
    const failed = tryOrders(trial, warlord.seat).filter(({ verdict }) => verdict === 'failed');
    const stopped = failed.map(({ text, answer }) => `"${text}" will fail. ${answer}`);
    return { name: warlord.name, figures, troubles: [...troubles, ...stopped] };
  });
}

function figuresOf(world: World, warlord: Warlord): PackImpact['figures'] {
  const { pack } = world;
  const streams = incomeStreams(pack, warlord);
  const points = realmEffects(pack, warlord, 'points').map(({ effect }) => ({ ...effect, resource: effect.track }));
  const incomes = Object.entries({ Income: streams, Points: points }).flatMap(([kind, gains]) =>
    PERIODS.map(([every, when]) => {
      const due = gains.flatMap((gain): Amounts[] => (gain.every === every ? [{ [gain.resource]: gain.amount }] : []));
      return [`${kind} ${when}`, writeResources(pack, due.reduce(plus, {}))];
    }),
  );
  const tiers = Object.keys(pack.tracks).map((track) => [`${track} tier`, tierOf(pack, warlord, track)]);
  return {
    ...Object.fromEntries([...incomes, ...tiers.filter(([, tier]) => tier !== 0)]),
    'Upkeep, before waivers': writeResources(pack, upkeepDue(pack, warlord)),
    'Hand limit': handLimit(pack, warlord).value,
    'Army limit': armyLimit(pack, warlord).value,
    Score: score(world, warlord).value,
  };
}

/** What stands stays, though it could not be built or trained now. */
function breaches(pack: Pack, warlord: Warlord): string[] {
  const limit = armyLimit(pack, warlord).value;
  const army = `The army of ${warlord.units.length} is over its limit of ${limit}, so it can take no recruits.`;
  const all = warlord.provinces.flatMap(({ buildings }) => buildings);
  const tooMany = [...new Set(all.map(({ type }) => type))].flatMap((type) => {
    const { perWarlord = Number.POSITIVE_INFINITY } = buildingType(pack, type);
    const owned = all.filter((building) => countsAs(building, type)).length;
    return pack.settings.duplicateCaps && owned > perWarlord
      ? [`They have ${owned} ${type}, over the cap of ${perWarlord}.`]
      : [];
  });
  return [
    ...(warlord.units.length > limit ? [army] : []),
    ...tooMany,
    ...warlord.provinces.flatMap((province) => breachesIn(pack, warlord, province)),
  ];
}

function breachesIn(pack: Pack, warlord: Warlord, province: Province): string[] {
  const { id, terrain, buildings } = province;
  const [used, room] = [slotsUsed(pack, province), slots(pack, warlord, province).value];
  const types = new Set(buildings.flatMap(({ type, builtOn }) => [type, ...builtOn]));
  const illegal = [...types].flatMap((type) => {
    const { terrains, perProvince: cap, tier } = buildingType(pack, type);
    const count = buildings.filter((building) => countsAs(building, type)).length;
    const isCapped = cap && (!cap.assumed || pack.settings.duplicateCaps) && count > cap.most;
    return [
      terrains &&
        !terrains.includes(terrain) &&
        `${type} in ${id} could be built only on ${joinWords(terrains, 'or')}.`,
      isCapped && `${id} has ${count} ${type}, over the cap of ${cap.most}.`,
      tier &&
        tierOf(pack, warlord, tier.track) < tier.level &&
        `${type} in ${id} needs ${tier.track} tier ${tier.level}.`,
    ].flatMap((breach) => breach || []);
  });
  return [...(used > room ? [`${id} uses ${used} slots, and has only ${room}.`] : []), ...illegal];
}

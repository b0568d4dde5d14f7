import type { Expectation } from '../../../engine/ruleset.ts';
import { Grammar, phrasingsWith } from '../../../language/grammar.ts';
import { Lexicon } from '../../../language/names.ts';
import { normalise, squeeze } from '../../../language/text.ts';
import { plus, writeResources, writeUnits } from '../basics/amounts.ts';
import { warlordAt } from '../basics/warlords.ts';
import { neighboursOf } from '../map/neighbours.ts';
import { placeOf } from '../map/places.ts';
import type { ProvinceId } from '../order.ts';
import { isNothing, itemsOf, readProvince } from '../orders/slots.ts';
import { type Vocabulary, vocabularyOf } from '../orders/vocabulary.ts';
import { countUnits, inPlay, inTraining } from '../realm/army.ts';
import { armyLimit, handLimit } from '../realm/limits.ts';
import { tierOf } from '../realm/progress.ts';
import { type Holding, holding, provinceNumber } from '../realm/provinces.ts';
import { score } from '../standings/standings.ts';
import { type Building, type Warlord, type World, worldSchema } from '../state.ts';
import { treatiesBetween, treatiesOf } from '../treaties/schedule.ts';
import { battleTurn, warAt } from '../war/conflicts.ts';
import { REFEREE_SLOTS } from './slots.ts';

/** Reads what follows `expect` in a script. Each list is complete, in any order, and may be "nothing". */
export function expectation(world: World, text: string): Expectation {
  return grammar.read(`expect ${squeeze(normalise(text))}`, vocabularyOf(world, null));
}

const phases = Lexicon.of('phase', worldSchema.shape.phase.options);

const phrasing = phrasingsWith<Vocabulary, Expectation>()({
  ...REFEREE_SLOTS,
  phase: (text: string): string => phases.read(text),
  warlord: (text: string, { world, warlords }: Vocabulary): Warlord => warlordAt(world, warlords.read(text)),
  province: (text: string, vocabulary: Vocabulary): Holding =>
    holding(vocabulary.world, readProvince(text, vocabulary)),
  provinces: (text: string, vocabulary: Vocabulary): ProvinceId[] =>
    isNothing(text) ? [] : itemsOf(text).map((item) => readProvince(item, vocabulary)),
});

const grammar = new Grammar([
  phrasing('expect turn {amount}', ({ amount }, { world }) => compare(amount, world.turn)),
  phrasing('expect phase {phase}', ({ phase }, { world }) => compare(phase, world.phase)),
  phrasing('expect {warlord} stock {stock}', ({ warlord, stock }, { world: { pack } }) =>
    compare(stock, warlord.stock, (amounts) => writeResources(pack, amounts)),
  ),
  phrasing('expect {warlord} units {units}', ({ warlord, units }, { world: { pack } }) =>
    compare(units, countUnits(inPlay(warlord)), (counts) => writeUnits(pack, counts)),
  ),
  phrasing(
    'expect {warlord} has {units} in {province}',
    ({ warlord, units, province: { province } }, { world: { pack } }) => {
      const there = inPlay(warlord).filter((unit) => placeOf(pack, warlord, unit) === province.id);
      return compare(units, countUnits(there), (counts) => writeUnits(pack, counts));
    },
  ),
  phrasing('expect {province} neighbours {provinces}', ({ province: { province }, provinces }, { world }) =>
    compare(provinces, [...neighboursOf(world.map, province.id)], writeProvinces),
  ),
  phrasing('expect {warlord} training {units}', ({ warlord, units }, { world: { pack } }) =>
    compare(units, countUnits(inTraining(warlord)), (counts) => writeUnits(pack, counts)),
  ),
  phrasing('expect {warlord} provinces {provinces}', ({ warlord, provinces }) =>
    compare(
      provinces,
      warlord.provinces.map(({ id }) => id),
      writeProvinces,
    ),
  ),
  phrasing('expect {warlord} passive {provinces}', ({ warlord, provinces }) =>
    compare(
      provinces,
      warlord.provinces.flatMap(({ id, active }) => (active ? [] : id)),
      writeProvinces,
    ),
  ),
  phrasing('expect {warlord} hand limit {amount}', ({ warlord, amount }, { world }) =>
    compare(amount, handLimit(world.pack, warlord).value),
  ),
  phrasing('expect {warlord} army limit {amount}', ({ warlord, amount }, { world }) =>
    compare(amount, armyLimit(world.pack, warlord).value),
  ),
  phrasing('expect {warlord} score {amount}', ({ warlord, amount }, { world }) =>
    compare(amount, score(world, warlord).value),
  ),
  phrasing('expect {warlord} {track} tier {amount}', ({ warlord, track, amount }, { world }) =>
    compare(amount, tierOf(world.pack, warlord, track)),
  ),
  phrasing('expect {warlord} {track} {amount}', ({ warlord, track, amount }) =>
    compare(amount, warlord.points[track] ?? 0),
  ),
  phrasing('expect {province} owner {warlord}', ({ province, warlord }) => compare(warlord.name, province.owner.name)),
  phrasing('expect {province} terrain {terrain}', ({ province: { province }, terrain }) =>
    compare(terrain, province.terrain),
  ),
  phrasing('expect {province} buildings {buildings}', ({ province, buildings }) =>
    compareBuildings(buildings, province, () => true),
  ),
  phrasing('expect {province} pillaged {buildings}', ({ province, buildings }) =>
    compareBuildings(buildings, province, ({ pillagedOn }) => pillagedOn !== null),
  ),
  phrasing('expect {warlord} owes {creditor:warlord} {stock}', ({ warlord: { seat }, creditor, stock }, { world }) => {
    const debts = treatiesBetween(world, seat, creditor.seat).map(({ debts }) => debts[seat] ?? {});
    return compare(stock, debts.reduce(plus, {}), (amounts) => writeResources(world.pack, amounts));
  }),
  phrasing('expect {warlord} treaties {amount}', ({ warlord, amount }, { world }) =>
    compare(amount, treatiesOf(world, warlord.seat).length),
  ),
  phrasing('expect {warlord} breaches {amount}', ({ warlord, amount }, { world }) =>
    compare(amount, world.breaches.filter(({ by }) => by === warlord.seat).length),
  ),
  phrasing('expect wars {provinces}', ({ provinces }, { world }) =>
    compare(
      provinces,
      world.conflicts.flatMap(({ kind, target }) => (kind === 'war' ? target : [])),
      writeProvinces,
    ),
  ),
  phrasing('expect battle for|at {province} [on] turn {turn}', ({ province: { province }, turn }, { world }) => {
    const war = warAt(world, province.id);
    return compare(`turn ${turn}`, war ? `turn ${battleTurn(war)}` : 'no war');
  }),
]);

function compare<Value>(expected: Value, actual: Value, write: (value: Value) => string = String): Expectation {
  return { expected: write(expected), actual: write(actual) };
}

function compareBuildings(
  expected: string[],
  { province }: Holding,
  counts: (building: Building) => boolean,
): Expectation {
  const actual = province.buildings.filter(counts).map(({ type }) => type);
  return compare(expected, actual, (names) => names.toSorted().join(', ') || 'nothing');
}

function writeProvinces(ids: ProvinceId[]): string {
  return ids.toSorted((a, b) => provinceNumber(a) - provinceNumber(b)).join(', ') || 'nothing';
}

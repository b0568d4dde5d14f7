import { explain, type Term, type Total, total } from '../../../engine/total.ts';
import { counted, joinWords } from '../../../language/text.ts';
import { mapAmounts } from '../basics/amounts.ts';
import { inform, reportSetback } from '../basics/news.ts';
import { policyType } from '../content/lookup.ts';
import type { Pack } from '../content/schema.ts';
import { placeOf } from '../map/places.ts';
import type { ProvinceId } from '../order.ts';
import { inPlay } from '../realm/army.ts';
import { provinceEffects, realmEffects, type Sourced, workingAsAny } from '../realm/effects.ts';
import { earnings, type Stream } from '../realm/income.ts';
import { pay } from '../realm/ledger.ts';
import { policiesOffered } from '../realm/policies.ts';
import type { Province, Warlord, World } from '../state.ts';
import { addUnrest, hasUnrest, isRebellious, isResentful, isRestless, unrestIn } from './unrest.ts';

// How unrest moves by itself. None of it is rolled, so a forecast shows it exactly.

/** Each province's unrest as it will stand once `turn` has opened. `isInWant` is true if some upkeep goes unpaid. */
function unrestOn(pack: Pack, warlord: Warlord, turn: number, isInWant: boolean): Map<Province, Total> {
  const effects = realmEffects(pack, warlord, 'unrest');
  const terms = new Map(
    warlord.provinces.map((province) => [
      province,
      [
        { label: 'before', value: unrestIn(province) },
        ...[...causesIn(pack, province, turn, isInWant), ...effects.map((effect) => termIn(province, effect))].filter(
          ({ value }) => value !== 0,
        ),
      ],
    ]),
  );
  sendPatrols(pack, warlord, terms);
  return new Map([...terms].map(([province, each]) => [province, noLessThanZero(each)]));
}

/** Returns each province's new unrest, with its causes. */
export function shiftUnrest({ pack, turn }: World, warlord: Warlord, isInWant: boolean): Map<ProvinceId, Total> {
  const totals = new Map<ProvinceId, Total>();
  for (const [province, unrest] of hasUnrest(pack) ? unrestOn(pack, warlord, turn, isInWant) : []) {
    totals.set(province.id, unrest);
    const change = unrest.value - unrestIn(province);
    if (change === 0) continue;
    addUnrest(pack, province, change);
    const news = `Unrest in ${province.id} ${change > 0 ? 'rises' : 'falls'} to ${explain(unrest)}`;
    if (isRebellious(pack, province)) reportSetback(warlord, `${news}, which is enough for a revolt.`);
    else if (change > 0 && isRestless(pack, province))
      reportSetback(warlord, `${news}, and the province is restless.${remediesFor(pack, warlord)}`);
    else inform(warlord, `${news}.`);
  }
  return totals;
}

/** Only what the warlord could order now, so that it names nothing from a hidden tier. */
function remediesFor(pack: Pack, warlord: Warlord): string {
  const { unitsPerPatrol, garrisonCalm } = pack.settings;
  const offered = new Set(warlord.provinces.flatMap((province) => policiesOffered(pack, warlord, province)));
  const policies = [...offered].filter((name) =>
    policyType(pack, name).effects.some((effect) => effect.type === 'unrest' && effect.amount < 0),
  );
  const patrols = unitsPerPatrol && garrisonCalm > 0 ? [`keep ${counted(unitsPerPatrol, 'more unit')}`] : [];
  const remedies = [...patrols, ...policies.map((name) => `adopt ${name}`)];
  return remedies.length > 0 ? ` To lower it, ${joinWords(remedies, 'or')}.` : '';
}

/** It takes no more than is in stock, since an event may have taken the same income already. */
export function withholdIncome({ pack }: World, warlord: Warlord, streams: Stream[]): void {
  if (!hasUnrest(pack)) return;
  for (const province of warlord.provinces.filter((each) => isRestless(pack, each))) {
    const earned = earnings(streams.filter((stream) => stream.province === province));
    const share = mapAmounts(earned, (amount, resource) =>
      Math.min(warlord.stock[resource] ?? 0, Math.floor((amount * pack.settings.restlessPercent) / 100)),
    );
    pay(pack, warlord, share, `Held back in restless ${province.id}`);
  }
}

function causesIn(pack: Pack, province: Province, turn: number, isInWant: boolean): Term[] {
  const { resentment, wantUnrest, ruinUnrest, neglectUnrest, naturalCalm, garrisonCalm } = pack.settings;
  const { active, buildings } = province;
  return [
    { label: 'conquest', value: isResentful(pack, province, turn) ? resentment : 0 },
    { label: 'unpaid upkeep', value: isInWant ? wantUnrest : 0 },
    { label: 'pillage', value: buildings.filter(({ pillagedOn }) => pillagedOn !== null).length * ruinUnrest },
    { label: 'neglect', value: active ? 0 : neglectUnrest },
    { label: 'time', value: -naturalCalm },
    { label: 'garrison', value: -provinceEffects(pack, province, 'garrison').length * garrisonCalm },
  ];
}

function termIn(province: Province, { effect, source, province: home }: Sourced<'unrest'>): Term {
  const reaches = home === null || home === province || effect.everywhere;
  const working = effect.per && province.active ? workingAsAny(province, effect.per).length : 0;
  return { label: source, value: reaches ? effect.amount * (effect.per ? working : 1) : 0 };
}

/** On the strategic map, units patrol where they are. Otherwise each patrol goes where unrest would be highest. */
function sendPatrols(pack: Pack, warlord: Warlord, terms: Map<Province, Term[]>): void {
  const { unitsPerPatrol, garrisonCalm, strategicMap } = pack.settings;
  if (unitsPerPatrol === null || garrisonCalm === 0) return;
  const army = inPlay(warlord);
  const posts = [...terms].map(([province, each]) => ({ province, each, unrest: total(each).value, patrols: 0 }));
  if (strategicMap) {
    for (const post of posts) {
      const there = army.filter((unit) => placeOf(pack, warlord, unit) === post.province.id);
      post.patrols = Math.floor(there.length / unitsPerPatrol);
    }
  } else {
    const left = ({ unrest, patrols }: (typeof posts)[number]): number => unrest - patrols * garrisonCalm;
    for (let spare = Math.floor(army.length / unitsPerPatrol); spare > 0 && posts.length > 0; spare -= 1) {
      const worst = posts.reduce((most, post) => (left(post) > left(most) ? post : most));
      if (left(worst) <= 0) break;
      worst.patrols += 1;
    }
  }
  for (const { each, patrols } of posts)
    if (patrols > 0) each.push({ label: 'patrols', value: -patrols * garrisonCalm });
}

function noLessThanZero(terms: Term[]): Total {
  const sum = total(terms);
  return sum.value < 0 ? total([...terms, { label: 'never below zero', value: -sum.value }]) : sum;
}

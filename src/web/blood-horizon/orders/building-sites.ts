import { attempt, Refusal } from '../../../engine/refusal.ts';
import { counted } from '../../../language/text.ts';
import {
  type Amounts,
  covers,
  ownProvince,
  type Pack,
  type Province,
  provinceTitle,
  quoteBuilding,
  requireKnowHow,
  slots,
  slotsUsed,
  type Warlord,
} from '../../../rulesets/blood-horizon/client.ts';

// Where there is something to build, so that a player need not open every province to find out.

/** Undefined if anything but the price stands in the way. */
export function priceIn(pack: Pack, warlord: Warlord, place: string, building: string): Amounts | undefined {
  const price = attempt(() => {
    requireKnowHow(pack, warlord, building);
    return quoteBuilding(pack, warlord, ownProvince(warlord, place), building, 1);
  });
  return price instanceof Refusal ? undefined : price;
}

export function affordableIn(pack: Pack, warlord: Warlord, place: string): string[] {
  return Object.keys(pack.buildings).filter((building) => {
    const price = priceIn(pack, warlord, place, building);
    return price !== undefined && covers(warlord.stock, price);
  });
}

function ruinsIn({ buildings }: Province): number {
  return buildings.filter(({ pillagedOn }) => pillagedOn !== null).length;
}

/** The active province that has the most to repair, or else offers the most. */
export function likeliestSite(pack: Pack, warlord: Warlord): Province | undefined {
  return warlord.provinces
    .filter(({ active }) => active)
    .map((province) => ({ province, choices: affordableIn(pack, warlord, province.id).length }))
    .sort((a, b) => ruinsIn(b.province) - ruinsIn(a.province) || b.choices - a.choices)[0]?.province;
}

/** "P4 Kilnreach: 2 free slots, 5 choices" */
export function describeSite(pack: Pack, warlord: Warlord, province: Province): string {
  const free = slots(pack, warlord, province).value - slotsUsed(pack, province);
  const choices = affordableIn(pack, warlord, province.id).length;
  const room = province.active ? (free > 0 ? counted(free, 'free slot') : 'full') : 'passive';
  const ruins = ruinsIn(province);
  const facts = [room, ruins > 0 && `${ruins} to repair`, choices > 0 && counted(choices, 'choice')];
  return `${provinceTitle(province)}: ${facts.filter(Boolean).join(', ')}`;
}

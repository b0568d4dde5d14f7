import { covers, plus } from '../basics/amounts.ts';
import { terrainType } from '../content/lookup.ts';
import { provinceEffects, realmEffects } from '../realm/effects.ts';
import { handLimit } from '../realm/limits.ts';
import type { Province } from '../state.ts';
import { type BotContext, buildingWorth, SLOT_WORTH } from './appraisal.ts';
import { best } from './dice.ts';
import { add, frequency, incomeWorth, isLacked } from './economy.ts';
import { tryOrder } from './plan.ts';

/** It sells only what it holds beyond this. */
const RESERVE = 5;
/** A change of choice, or of province, must be this many times better, or it would be undone next turn. */
const WORTH_CHANGING = 1.5;

const HOARD = 12;

export function sellGluts(counsel: BotContext): void {
  const { pack, self, outlook } = counsel;
  const { goodsPerSale, salesPerMarket } = pack.settings;
  const glut = best(Object.keys(outlook.wanted), (good) => self.stock[good] ?? 0);
  const spare = glut === undefined ? 0 : Math.floor(((self.stock[glut] ?? 0) - RESERVE) / goodsPerSale);
  if (glut === undefined || spare <= 0) return;
  const sales = Math.min(spare, realmEffects(pack, self, 'market').length * salesPerMarket);
  if (sales > 0) tryOrder(counsel, { type: 'sell', goods: { [glut]: sales * goodsPerSale } });
}

/** A good that the realm wants and does not earn is made whenever it can be, since prices ask for more than one. */
export function makeWhatIsLacking(counsel: BotContext): void {
  const { pack, self, outlook } = counsel;
  for (const { effect } of realmEffects(pack, self, 'conversion')) {
    const into = effect.into.find((good) => isLacked(outlook, good));
    const isEasy = effect.turns === 0 && !effect.beside && covers(self.stock, plus(effect.spend, effect.spend));
    if (into !== undefined && isEasy) tryOrder(counsel, { type: 'convert', verb: effect.verb, into, count: 1 });
  }
}

/** Turns either/or incomes to what is most wanted. */
export function chooseIncomes(counsel: BotContext): void {
  const { pack, outlook } = counsel;
  for (const { province, building, bonus, options, resource, amount, every } of outlook.streams) {
    if (!province || options.length < 2) continue;
    const yields = amount * frequency(pack, every);
    if (resource in outlook.wanted) add(outlook.wanted, resource, yields);
    const worthOf = (option: string): number =>
      incomeWorth(outlook, option, yields) * (option === resource ? WORTH_CHANGING : 1);
    const chosen = best(options, worthOf) ?? resource;
    if (chosen in outlook.wanted) add(outlook.wanted, chosen, -yields);
    if (chosen === resource) continue;
    const source = { ...(building && { building }), ...(bonus && { bonus }) };
    tryOrder(counsel, { type: 'choose', resource: chosen, place: province.id, ...source });
  }
}

/**
 * Brings in the best passive province, in place of the worst active one if the hand is full. With a hoard and nowhere
 * to build, any land with room will do: what stands in a passive province still counts for standing.
 */
export function tendHand(counsel: BotContext): void {
  const { pack, self, outlook } = counsel;
  const isHoarding = (self.stock[outlook.currency] ?? 0) > HOARD && outlook.plots.every(({ free }) => free <= 0);
  const passive = self.provinces.filter((province) => !province.active);
  const incoming = best(passive, (province) => (isHoarding ? room : provinceWorth)(counsel, province));
  if (!incoming) return;
  if (outlook.plots.length >= handLimit(pack, self).value) {
    // One that makes room of its own would take that room with it.
    const spare = outlook.plots.filter(({ province }) => provinceEffects(pack, province, 'limit').length === 0);
    const outgoing = best(spare, ({ province }) => -provinceWorth(counsel, province))?.province;
    if (!outgoing) return;
    const isBetter = provinceWorth(counsel, incoming) > WORTH_CHANGING * provinceWorth(counsel, outgoing);
    if (!isBetter && !(isHoarding && room(counsel, incoming) > 1)) return;
    tryOrder(counsel, { type: 'deactivate', province: outgoing.id });
  }
  tryOrder(counsel, { type: 'activate', province: incoming.id });
}

function room({ pack }: BotContext, { terrain, buildings }: Province): number {
  return terrainType(pack, terrain).slots - buildings.length;
}

function provinceWorth(counsel: BotContext, { terrain, buildings }: Province): number {
  let sum = terrainType(counsel.pack, terrain).slots * SLOT_WORTH;
  for (const { type, builtOn } of buildings) {
    sum += SLOT_WORTH + buildingWorth(counsel, builtOn[0] ?? type, false);
  }
  return sum;
}

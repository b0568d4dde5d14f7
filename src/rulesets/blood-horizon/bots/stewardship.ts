import { covers, plus } from '../basics/amounts.ts';
import { timesUsed } from '../basics/warlords.ts';
import { terrainType } from '../content/lookup.ts';
import { provinceEffects, realmEffects } from '../realm/effects.ts';
import { handLimit } from '../realm/limits.ts';
import type { Province } from '../state.ts';
import { type BotContext, buildingWorth, SLOT_WORTH } from './appraisal.ts';
import { catalogueOf } from './catalogue.ts';
import { best } from './dice.ts';
import { add, frequency, incomeWorth, isLacked } from './economy.ts';
import { tryOrder, writeDown } from './plan.ts';

/** It sells only what it holds beyond this. */
const RESERVE = 5;
/** A change of choice, or of province, must be this many times better, or it would be undone next turn. */
const WORTH_CHANGING = 1.5;

const HOARD = 12;

/** Goods first, and then any secondary resource that has piled up. */
export function sellGluts(bot: BotContext): void {
  const { pack, economy } = bot;
  const { goodsPerSale, secondaryPerGood } = pack.settings;
  sellMost(bot, Object.keys(economy.wanted), goodsPerSale);
  const { secondaries } = catalogueOf(pack);
  if (secondaries.length > 0) sellMost(bot, secondaries, goodsPerSale * secondaryPerGood);
}

function sellMost(bot: BotContext, resources: string[], perSale: number): void {
  const { pack, self } = bot;
  const glut = best(resources, (good) => self.stock[good] ?? 0);
  const spare = glut === undefined ? 0 : Math.floor(((self.stock[glut] ?? 0) - RESERVE) / perSale);
  if (glut === undefined || spare <= 0) return;
  const sales = Math.min(
    spare,
    realmEffects(pack, self, 'market').length * pack.settings.salesPerMarket - timesUsed(self, 'sales'),
  );
  if (sales > 0) tryOrder(bot, { type: 'sell', goods: { [glut]: sales * perSale } });
}

/** A good that the realm wants and does not earn is made whenever it can be, since prices ask for more than one. */
export function makeWhatIsLacking(bot: BotContext): void {
  const { pack, self, economy } = bot;
  for (const { effect } of realmEffects(pack, self, 'conversion')) {
    const into = effect.into.find((good) => isLacked(economy, good));
    const isEasy = effect.turns === 0 && !effect.beside && covers(self.stock, plus(effect.spend, effect.spend));
    if (into !== undefined && isEasy) tryOrder(bot, { type: 'convert', verb: effect.verb, into, count: 1 });
  }
}

/** Turns either/or incomes to what is most wanted. */
export function chooseIncomes(bot: BotContext): void {
  const { pack, economy } = bot;
  for (const { province, building, bonus, options, resource, amount, every } of economy.streams) {
    if (!province || options.length < 2) continue;
    const yields = amount * frequency(pack, every);
    if (resource in economy.wanted) add(economy.wanted, resource, yields);
    const worthOf = (option: string): number =>
      incomeWorth(economy, option, yields) * (option === resource ? WORTH_CHANGING : 1);
    const chosen = best(options, worthOf) ?? resource;
    if (chosen in economy.wanted) add(economy.wanted, chosen, -yields);
    if (chosen === resource) continue;
    const source = { ...(building && { building }), ...(bonus && { bonus }) };
    tryOrder(bot, { type: 'choose', resource: chosen, place: province.id, ...source });
  }
}

/**
 * Brings in the best passive province, in place of the worst active one if the hand is full. With a hoard and nowhere
 * to build, any land with room will do: what stands in a passive province still counts for standing.
 */
export function tendHand(bot: BotContext): void {
  const { pack, self, economy } = bot;
  const isHoarding = (self.stock[economy.currency] ?? 0) > HOARD && economy.sites.every(({ free }) => free <= 0);
  const passive = self.provinces.filter((province) => !province.active);
  const incoming = best(passive, (province) => (isHoarding ? room : provinceWorth)(bot, province));
  if (!incoming) return;
  if (economy.sites.length >= handLimit(pack, self).value) {
    // One that makes room of its own would take that room with it.
    const spare = economy.sites.filter(({ province }) => provinceEffects(pack, province, 'limit').length === 0);
    const outgoing = best(spare, ({ province }) => -provinceWorth(bot, province))?.province;
    if (!outgoing) return;
    const isBetter = provinceWorth(bot, incoming) > WORTH_CHANGING * provinceWorth(bot, outgoing);
    if (!isBetter && !(isHoarding && room(bot, incoming) > 1)) return;
    writeDown(bot, { type: 'deactivate', province: outgoing.id });
  }
  writeDown(bot, { type: 'activate', province: incoming.id });
}

function room({ pack }: BotContext, { terrain, buildings }: Province): number {
  return terrainType(pack, terrain).slots - buildings.length;
}

function provinceWorth(bot: BotContext, { terrain, buildings, deposit }: Province): number {
  let sum = (terrainType(bot.pack, terrain).slots + Number(deposit !== undefined)) * SLOT_WORTH;
  for (const { type, builtOn } of buildings) {
    sum += SLOT_WORTH + buildingWorth(bot, builtOn[0] ?? type, false);
  }
  return sum;
}

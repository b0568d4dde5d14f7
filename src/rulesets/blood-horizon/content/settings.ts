import { z } from 'zod';
import { noteOf, type SettingNote, setting } from '../../../engine/house-rules.ts';
import { countSchema, nameIn, priceSchema } from './values.ts';

const count = countSchema.max(1000);
const face = z.int().min(1).max(7);
const terrain = nameIn('terrains');
const on = z.boolean();

/** A setting of the complete preset. Any other game has it at `off`, where it does nothing. */
function addition<Schema extends z.ZodType>(
  schema: Schema,
  off: z.core.util.NoUndefined<z.output<Schema>>,
  description: string,
): z.ZodDefault<Schema> {
  return setting(schema.default(off), 'added', description);
}

export const settingsSchema = z.strictObject({
  openBooks: setting(on, 'assumed', 'Stocks and units are public. This can expose anonymous raiders.'),
  openTiers: setting(on, 'assumed', 'Players may read the tiers that the game prints before they reach them.'),
  lastTurn: setting(count.positive().nullable(), 'assumed', 'The game ends after this turn.'),
  lastStanding: setting(on, 'assumed', 'The game ends when one warlord is left, and no province is protected.'),
  solo: setting(on, 'assumed', 'A game that runs itself: each step resolves as soon as its players are ready.'),
  turnsPerYear: setting(
    count.positive(),
    'assumed',
    'Turns of the usual length in a year. Yearly income comes on the last.',
  ),
  handLimit: setting(count, 'source', 'Active provinces, before bonuses.'),
  armyLimit: setting(count, 'assumed', 'Units, with those in training, before bonuses.'),
  razesPerTurn: setting(count, 'source', 'Buildings that a warlord may raze in a turn.'),
  duplicateCaps: setting(on, 'assumed', 'The caps on buildings that are marked as assumed apply.'),
  goodsPerSale: setting(count.positive(), 'assumed', 'Goods that a market takes for 1 of the currency.'),
  salesPerMarket: setting(count, 'assumed', 'Sales that each market allows in a turn.'),
  foundingPointsRepeat: setting(on, 'assumed', 'Points that a building gives when it goes up come every turn.'),
  armouryForAll: setting(on, 'assumed', "Every unit made with an armoury's material needs that armoury."),
  hardshipRepair: setting(on, 'assumed', 'A pillaged home that its owner can never afford to repair mends itself.'),
  discoveryTable: setting(z.array(terrain).min(1).max(100), 'assumed', 'The terrain found on each face of the die.'),
  guaranteedTerrain: setting(terrain.nullable(), 'assumed', 'A warlord who has none finds this first, unrolled.'),
  expeditionsPerTurn: setting(
    count.nullable(),
    'assumed',
    'A limit on the expeditions that a warlord sends in a turn.',
  ),
  pointsPerTier: setting(count.positive(), 'source', 'Points on a track for each tier.'),
  tradeSpread: setting(count, 'assumed', 'Points on a track that spreads, for a turn of trading with a higher tier.'),
  drainCost: setting(priceSchema, 'assumed', 'The price of draining a province.'),
  drainFrom: setting(terrain, 'source', 'The terrain that can be drained.'),
  drainInto: setting(terrain, 'assumed', 'The terrain that draining leaves.'),
  strategicMap: setting(on, 'assumed', 'Units have a place on the map, and fight only in or next to their province.'),
  treaties: setting(on.default(true), 'assumed', "Warlords may sign treaties, which are Muster's own addition."),
  firstWarTurn: setting(count, 'assumed', 'The first turn on which wars and raids may be declared.'),
  warsPerTurn: setting(count.nullable(), 'assumed', 'A limit on the wars that a warlord declares in a turn.'),
  raidsPerTurn: setting(count.nullable(), 'assumed', 'A limit on the raids that a warlord launches in a turn.'),
  warLength: setting(count, 'source', 'Turns from a declaration to its battle, before extending and hastening.'),
  protectLastHome: setting(on, 'assumed', 'A last home cannot be taken; the victor takes half of each stock.'),
  battlePause: setting(on, 'assumed', 'A turn with a declaration or a battle pauses for battle plans.'),
  alliedOrders: addition(on, false, 'Each ally orders the place and the withdrawal of their own units.'),
  fortificationCap: setting(count.nullable(), 'assumed', 'The most Strength, and HP, that defences add to a unit.'),
  snipeRoll: setting(face, 'assumed', 'The least roll with which an opening shot kills.'),
  snipeHp: setting(count, 'assumed', 'The most HP, with defences, that an opening shot can kill.'),
  hitRoll: setting(face, 'assumed', 'The least roll that removes 1 HP.'),
  stanceEdge: setting(count, 'assumed', 'What the better stance adds to its roll for precedence.'),
  breakPercent: setting(count.max(100), 'assumed', 'A side breaks at this share of its starting HP, or less.'),
  marginPercent: setting(count.min(101), 'assumed', "The share of the enemy's HP that wins an undecided battle."),
  battleRounds: setting(count.min(1).max(100), 'assumed', 'The round after which a battle is judged on HP.'),
  eventChance: setting(count.max(100), 'assumed', 'The percent chance that a turn draws an event from the deck.'),
  placeNames: addition(on, false, 'The gazette gives a name to each province that has none. Its holder may change it.'),
  eventChanceRise: addition(count.max(100), 0, 'What every ten turns add to that chance.'),
  eventsForEach: addition(on, false, 'That chance is rolled for each warlord who has no event, and not once for all.'),
  provincePoints: setting(count, 'assumed', 'Standing for each province.'),
  tierPoints: setting(count, 'assumed', 'Standing for each public tier.'),
  hiddenTiers: addition(on, false, 'Each open tier is drawn in secret, and all learn of it once anyone reaches it.'),
  revoltAt: addition(
    count.positive().nullable(),
    null,
    'The unrest at which a province revolts. With none, there is no unrest.',
  ),
  restlessAt: addition(count, 0, 'The unrest from which a province holds back some of its income.'),
  restlessPercent: addition(count.max(100), 0, 'The share of its income that a restless province holds back.'),
  conquestUnrest: addition(count, 0, 'Unrest in a province as it is conquered.'),
  resentment: addition(count, 0, 'Unrest each turn in a province that was lately conquered.'),
  resentmentTurns: addition(count, 0, 'Turns for which a conquest is resented.'),
  wantUnrest: addition(count, 0, 'Unrest in every province, in a turn when some upkeep goes unpaid.'),
  ruinUnrest: addition(count, 0, 'Unrest each turn for each pillaged building in a province.'),
  neglectUnrest: addition(count, 0, 'Unrest each turn in a passive province.'),
  naturalCalm: addition(count, 0, 'Unrest that fades from each province in a turn.'),
  garrisonCalm: addition(count, 0, 'Unrest that each garrison, and each patrol, takes from a province in a turn.'),
  unitsPerPatrol: addition(count.positive().nullable(), null, 'Units in play that make one patrol.'),
  rebels: addition(z.record(nameIn('units'), count.max(100)), {}, 'The units that rise in any revolt.'),
  rebelsPerBuilding: addition(
    z.record(nameIn('units'), count.max(10)),
    {},
    'More rebels, for each building in the province.',
  ),
  spyCost: addition(priceSchema.nullable(), null, 'The price of sending a spy. With none, there are no spies.'),
  spyRisk: addition(count.max(100), 0, "The percent chance that a spy's master is named."),
  inciteCost: addition(priceSchema.nullable(), null, 'The price of inciting a province. With none, nobody can.'),
  inciteRisk: addition(count.max(100), 0, "The percent chance that an agitator's master is named."),
  inciteUnrest: addition(count, 0, 'The unrest that an agitator adds.'),
  missionsPerTurn: addition(
    count.nullable(),
    null,
    'A limit on the spies and agitators that a warlord sends in a turn.',
  ),
  zealStrength: addition(count, 0, 'Strength that each unit of a zealous army gains.'),
  chargeStrength: addition(count, 0, 'Strength that a fast unit gains in attack, without the strategic map.'),
  censusCost: addition(
    priceSchema.nullable(),
    null,
    'The price of a census. With none, the rules give a census no effect.',
  ),
  depositChance: addition(count.max(100), 0, 'The percent chance that a discovered province has a deposit.'),
  secondaryPerGood: addition(count.positive(), 1, 'Secondary resources that count as one good at a market.'),
  allySpread: addition(count, 0, 'Points each turn on a track that spreads, for having an ally of a higher tier.'),
  conquestSpread: addition(count, 0, 'Points on a track that spreads, for each tier by which a conquered rival leads.'),
  victoryPoints: addition(count, 0, 'Standing for each battle won in a war.'),
  victoriesPerRival: addition(count, 3, 'The most victories over any one rival that count.'),
  vassalPoints: addition(count, 0, 'Standing for each vassal by a public treaty.'),
  allyPoints: addition(count, 0, 'Influence for each ally, or warlord guaranteed, by a public treaty.'),
  alliesCounted: addition(count, 2, 'The most of those that count.'),
  kingdomPoints: addition(count, 0, 'Influence for having founded a kingdom.'),
  betrayalPoints: addition(count, 0, 'Influence lost for each broken word on the public record.'),
  wilyComputers: addition(
    on,
    false,
    'Computer warlords offer trades, propose treaties, extend wars and mix their armies. Without it they only answer.',
  ),
  titleScore: addition(count.positive().nullable(), null, 'The standing with which the leader may claim the title.'),
  titleLead: addition(count, 50, 'The percent by which a claimant must lead every rival.'),
  titleTurns: addition(count.positive(), 4, 'The turns for which a claim must be held, to end the game.'),
});

export type Settings = z.infer<typeof settingsSchema>;
export type SettingName = keyof Settings;

export const SETTING_NAMES = settingsSchema.keyof().options;

export function describeSetting(name: SettingName): SettingNote {
  return noteOf(settingsSchema.shape[name]);
}

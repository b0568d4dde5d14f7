// All that the web app and the command line may use of this game. A page's bundle takes only the modules that it needs.

export { bestLine, type LineAdvice } from './adviser/best-line.ts';
export { adviseForce, adviseLine, battleOdds } from './adviser/calculator.ts';
export { cheapestForce, type ForceAdvice } from './adviser/cheapest-force.ts';
export { lineOrder, ordersFor, reservesFor, type Undertaking, type Venture } from './adviser/reserves.ts';
export { type AdviceText, describeForceAdvice, describeLineAdvice } from './adviser/wording.ts';
export { fingerprint, isAbout, type NamedPart, namedPartsOf } from './basics/amendments.ts';
export { covers, mapAmounts, tally, worth, writeResources, writeUnits } from './basics/amounts.ts';
export { describeDate } from './basics/calendar.ts';
export { readGivenName } from './basics/given-names.ts';
export { isVetoOf, type SheetLine } from './basics/order-sheet.ts';
export { hasReferee, partnersFor } from './basics/solo.ts';
export { isPlaying, nameAt, playing, warlordAt } from './basics/warlords.ts';
export { writeBundle, writeLine, writeOrder } from './basics/write-order.ts';
export { describeTreaty } from './basics/write-terms.ts';
export type { BattleEvent } from './battle/fight.ts';
export { arrange } from './battle/line.ts';
export { musterArmies, type Soldier } from './battle/muster.ts';
export { COUNTER } from './battle/profile.ts';
export { isZealous } from './battle/prowess.ts';
export { commandOf } from './battle/site.ts';
export { COMMANDS, type Command } from './commands.ts';
export {
  buildingType,
  currencyOf,
  eventType,
  policyType,
  resourceType,
  terrainType,
  trackNamed,
  traitNamed,
  unitType,
} from './content/lookup.ts';
export { PRESETS, settingsInUse, standardPack } from './content/pack.ts';
export type { Ability, Effect, Pack, ResourceType, UnitType } from './content/schema.ts';
export { describeSetting, SETTING_NAMES, type SettingName } from './content/settings.ts';
export { type Amounts, STANCES, type Stance } from './content/values.ts';
export { unansweredCalls } from './diplomacy/calls.ts';
export { type OpenTreatyProposal, treatyProposalsOf, treatyProposalsTo } from './diplomacy/proposals.ts';
export { warsBetween } from './diplomacy/soundness.ts';
export { drawChart, drawChartKey, type Series, turnsOf } from './drawing/chart.ts';
export { cornersOf, type Frame, frameOf, fringeOf, HEX_WIDTH, lineThrough, pointOf } from './drawing/frame.ts';
export { drawGround, type Geography, geographyOf } from './drawing/ground.ts';
export { imageOf, type MapImage } from './drawing/image.ts';
export { type Canvas, HAZE, type Pen } from './drawing/inks.ts';
export { type KeyEntry, realmsKey, SWATCH, signsKey } from './drawing/key.ts';
export { drawLabels, type Forces } from './drawing/labels.ts';
export { type Front, type Land, MAP_TOPIC, nameOnMap, type Picture, pictureOf } from './drawing/picture.ts';
export { dilemmasOf } from './events/choices.ts';
export { describeOutcome, eventTitle, lengthOf } from './events/course.ts';
export { eventChanceOn } from './events/deck.ts';
export { favourLevel, favourOf } from './faith/favour.ts';
export type { BattleRecord, RecordedUnit } from './gazette/battle-record.ts';
export { MAX_HEADLINE_LENGTH, MAX_ITEM_LENGTH } from './gazette/edits.ts';
export type { GazetteRecord, PrintedItem, Proof } from './gazette/gazette.ts';
export { hasAgitators, hasSpies, riskOf } from './intrigue/missions.ts';
export { forecastRealm, type RealmForecast } from './knowledge/forecast.ts';
export { statusOf } from './knowledge/status.ts';
export { copyOf, tryAsAgreed } from './knowledge/trial.ts';
export {
  type Design,
  designSchema,
  type Experiment,
  type LabPlayer,
  MAX_EXPERIMENT,
  PLAYERS,
  PRESET_NAMES,
  packVariant,
  presetVariant,
  type Variant,
} from './lab/experiment.ts';
export type { Findings } from './lab/findings.ts';
export { lab } from './lab/lab.ts';
export { drawFindings } from './lab/report/charts.ts';
export { writeHtml } from './lab/report/html.ts';
export { findingsNotices } from './lab/report/notices.ts';
export { scriptOf } from './lab/script.ts';
export { hasUnrest, isRestless, unrestIn } from './loyalty/unrest.ts';
export { hexKey } from './map/hex.ts';
export { columnsOf } from './map/marching.ts';
export { neighboursOf } from './map/neighbours.ts';
export { placeOf } from './map/places.ts';
export { countryOf, withinATurn } from './map/routes.ts';
export {
  MAX_FORTIFICATION,
  MAX_IN_LINE,
  type Matchup,
  prospectOf,
  type Recruiting,
  readUnits,
  reservesOf,
} from './odds/matchup.ts';
export { type Odds, oddsOf, type SideOdds } from './odds/odds.ts';
export { inRuns, type Prospect, type Reserves, writeRuns } from './odds/prospect.ts';
export { firstGuess, foresee, type UpcomingBattle } from './odds/upcoming-battle.ts';
export { describeLosses, describeMethod, memberTitle, oddsNotice, spoilTitle } from './odds/wording.ts';
export {
  type Bundle,
  branchOrderSchema,
  type Condition,
  isPlanOrder,
  type Line,
  MAX_TERMS,
  type Order,
  type OrderOf,
  type PlanOrder,
  type ProvinceId,
  standingOrderSchema,
  type TreatyTerm,
  type TreatyText,
} from './order.ts';
export { type Completion, completeOrder } from './orders/complete.ts';
export { conditional } from './orders/phrasings/conditions.ts';
export { countUnits, hasAbility, inPlay, inTraining, refund, trainingNeeds } from './realm/army.ts';
export { quoteBuilding, requireBuildings, requireKnowHow } from './realm/buildings.ts';
export { isSaleable } from './realm/conversions.ts';
export { MAX_PROCLAMATION_LENGTH, warlordTitle } from './realm/decrees.ts';
export { allows, realmEffects, sourceLabel } from './realm/effects.ts';
export { choicesIn, type Stream, streamLabel } from './realm/income.ts';
export { describeIntelligence } from './realm/intelligence.ts';
export { armyLimit, handLimit, slots, slotsUsed } from './realm/limits.ts';
export { holdingOptions, provinceOptions, warlordOptions } from './realm/options.ts';
export { policiesOffered } from './realm/policies.ts';
export { publicTracks, requireTier, tierOf, tiersReached } from './realm/progress.ts';
export {
  describeProtection,
  findHolding,
  hasFortress,
  holding,
  isProtected,
  ownProvince,
  provinceTitle,
} from './realm/provinces.ts';
export { halfPrice } from './realm/repairs.ts';
export { requireFreeName, requireFreeProvinceName, seatNumber } from './realm/setup.ts';
export { sameTrade } from './realm/trades.ts';
export { writeWays } from './realm/upkeep.ts';
export { writeSetting } from './referee/game.ts';
export { describeEvent, outcome, unitTitle } from './reports/battle.ts';
export type { LedgerRecord } from './reports/ledger.ts';
export { describeMarch } from './reports/map.ts';
export type { OrdersRecord } from './reports/player.ts';
export { describeBuildings, type StandingsRecord } from './reports/public.ts';
export type { BooksRecord, DocketsRecord } from './reports/referee.ts';
export { timersOf } from './reports/timers.ts';
export { describeBreach, describeDebts, describeRun } from './reports/treaties.ts';
export { describeEffect, describeEffects } from './rulebook/effects.ts';
export { homeOptions, TRAIT_KINDS, traitOptions } from './rulebook/options.ts';
export { describeBuilding, describePolicy, describeTier, describeUnit } from './rulebook/tables.ts';
export { describeTerms, follow, nearest } from './rulings/precedents.ts';
export { waitingQuestions } from './rulings/queue.ts';
export { checkOrders } from './seats/check.ts';
export { basisOf, type FileOrders, fileOrders, readPost } from './seats/filing.ts';
export type { Offer } from './seats/offers.ts';
export type { View } from './seats/view.ts';
export {
  countsInfluence,
  describeWinners,
  influence,
  type Standing,
  score,
  standings,
  winnersOf,
} from './standings/standings.ts';
export { endingsInSight, isTitleWon } from './standings/title.ts';
export type {
  Building,
  Conflict,
  FiledPost,
  Hex,
  Plan,
  Province,
  Question,
  Role,
  Treaty,
  Unit,
  Warlord,
  World,
} from './state.ts';
export { BOND_KINDS, type Bond, bondsOf } from './treaties/bonds.ts';
export { otherParty, sameText, textOf, treatiesInForce, treatiesOf } from './treaties/schedule.ts';
export { describeFeature, featuresAt, hasBattlefields } from './war/battlefields.ts';
export {
  battleTurn,
  conflictsOf,
  conflictTitle,
  enemyOf,
  isDue,
  isRaidBy,
  membersOf,
  namedMembers,
  newConflict,
  openRole,
  ROLES,
  sideNames,
  UNKNOWN_RAIDERS,
  warAt,
} from './war/conflicts.ts';
export { launchRaid } from './war/declarations.ts';
export { pillageable, planFor } from './war/plans.ts';
export { DIE } from './war/roll-off.ts';

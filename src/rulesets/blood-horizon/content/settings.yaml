defaults:
  openBooks: false
  openTiers: false
  lastTurn: null
  lastStanding: false
  solo: false
  turnsPerYear: 4
  handLimit: 5
  armyLimit: 5
  razesPerTurn: 1
  duplicateCaps: true
  goodsPerSale: 2
  salesPerMarket: 1
  foundingPointsRepeat: false
  armouryForAll: false
  hardshipRepair: true
  discoveryTable: [Wasteland, Ruined Cityscape, Scablands, Scablands, Scorched Hills, Scorched Hills]
  guaranteedTerrain: Scorched Hills
  expeditionsPerTurn: 1
  pointsPerTier: 20
  tradeSpread: 1
  drainCost: { Supplies: 3 }
  drainFrom: Wasteland
  drainInto: Scablands
  strategicMap: false
  treaties: true
  firstWarTurn: 4
  warsPerTurn: 1
  raidsPerTurn: 1
  warLength: 0
  protectLastHome: true
  battlePause: true
  fortificationCap: null
  snipeRoll: 5
  snipeHp: 2
  hitRoll: 5
  stanceEdge: 1
  breakPercent: 50
  marginPercent: 150
  battleRounds: 10
  eventChance: 0
  provincePoints: 5
  tierPoints: 5

presets:
  # Drops the rulings and limits that are added to the game in order to keep it playable.
  as-written:
    guaranteedTerrain: null
    firstWarTurn: 1
    protectLastHome: false
    hardshipRepair: false
    duplicateCaps: false
    warsPerTurn: null
    raidsPerTurn: null
    expeditionsPerTurn: null

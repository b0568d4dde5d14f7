# The settings of the complete preset. Players can read them all.
openTiers: true
hiddenTiers: true
tierPoints: 9
placeNames: true

revoltAt: 8
restlessAt: 4
restlessPercent: 50
conquestUnrest: 3
resentment: 3
resentmentTurns: 3
wantUnrest: 3
ruinUnrest: 2
neglectUnrest: 1
naturalCalm: 1
garrisonCalm: 1
unitsPerPatrol: 3
rebels: { Conscripts: 1, Fanatics: 1 }
rebelsPerBuilding: { Militia: 1 }

spyCost: { Supplies: 2 }
spyRisk: 20
inciteCost: { Supplies: 4 }
inciteRisk: 35
inciteUnrest: 4
missionsPerTurn: 2

zealStrength: 1
chargeStrength: 1
censusCost: { Supplies: 3 }
depositChance: 50
secondaryPerGood: 2
allySpread: 1
conquestSpread: 4

eventChance: 15
eventChanceRise: 4
eventsForEach: true
alliedOrders: true
wilyComputers: true

lastTurn: 40
victoryPoints: 3
vassalPoints: 10
allyPoints: 3
kingdomPoints: 5
betrayalPoints: 4
titleScore: 150

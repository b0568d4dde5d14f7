Rural Stronghold:
  aliases: [Stronghold]
  cost: { Supplies: 3, Scrap: 1 }
  perProvince: { most: 1, assumed: true }
  effects:
    - { type: income, of: [Supplies], amount: 2 }
    - { type: garrison, unit: Militia }
    - { type: policies, policies: [Organize Explorers] }
    - { type: exploring, turns: 3 }

Fortress:
  aliases: [Fort]
  cost: { Supplies: 5 }
  upgrades: { from: Rural Stronghold, cost: { Supplies: 3 }, keeps: true }
  needs: [Workshop]
  effects:
    - { type: fortress }
    - { type: defence, strength: 2, hp: 2 }
    - { type: limit, of: provinces, amount: 1, notForOwnKind: true }
    - { type: limit, of: army, amount: 1 }
    - { type: limit, of: war length, amount: 1 }

Warlord's Palace:
  aliases: [Palace]
  upgrades: { from: Fortress, cost: { Supplies: 4, Scrap: 2, Luxuries: 3 }, keeps: true }
  perWarlord: 1
  upkeep: { Supplies: 1 }
  effects:
    - { type: limit, of: provinces, amount: 1 }
    - { type: allows, action: kingdom }
    - type: policies
      policies: [Attract Specialists, Organize Explorers, Hire Wise Men, Purchase Luxuries, Let Water Flow]
    - { type: exploring, turns: 2 }

Scavenger Camp:
  aliases: [Camp, Scav Camp]
  cost: { Supplies: 3, Scrap: 1 }
  terrains: [Ruined Cityscape, Scorched Hills]
  perProvince: { most: 1, assumed: true }
  effects:
    - { type: income, of: [Scrap], amount: 1 }
    - { type: slots, amount: 1 }

Arsenal:
  upgrades: { from: Scavenger Camp, cost: { Supplies: 4, Scrap: 2 } }
  effects:
    - { type: income, of: [Scrap], amount: 2 }
    - { type: slots, amount: 1 }

Workshop:
  label: Civilian
  cost: { Supplies: 2, Scrap: 2 }
  perProvince: { most: 1 }
  effects:
    - { type: income, of: [Supplies], amount: 1 }

Debris Wall:
  aliases: [Wall]
  cost: { Supplies: 2, Scrap: 1 }
  needs: [Workshop]
  takesSlot: false
  perProvince: { most: 2 }
  effects:
    - { type: defence, strength: 1, hp: 1 }

Marketplace:
  aliases: [Market, Market Place]
  label: Civilian
  cost: { Supplies: 1, Scrap: 1 }
  perProvince: { most: 1 }
  effects:
    - { type: income, of: [Supplies, Luxuries], amount: 1 }
    - { type: market }

Outpost:
  label: Civilian
  upgrades: { from: Marketplace, cost: { Supplies: 3 } }
  effects:
    - { type: income, of: [Supplies], amount: 1 }
    - { type: income, of: [Scrap, Water, Fuel, Luxuries], amount: 1, local: true }
    - { type: market }

Township:
  aliases: [Town]
  label: Civilian
  cost: { Supplies: 3, Scrap: 1, Water: 1 }
  perProvince: { most: 1, assumed: true }
  effects:
    - { type: income, of: [Supplies], amount: 1 }
    - { type: income, of: [Supplies], amount: 1, per: [Workshop, Marketplace] }
    - { type: levy, unit: Conscripts }

Wells:
  cost: { Supplies: 2 }
  terrains: [Scablands, Scorched Hills]
  effects:
    - { type: income, of: [Water], amount: 2 }

Garage:
  label: Military
  cost: { Supplies: 2, Scrap: 2 }
  effects:
    - { type: conversion, verb: make, spend: { Supplies: 1 }, into: [Fuel] }

Forge:
  label: Civilian
  cost: { Supplies: 2, Scrap: 2 }
  armouryFor: Scrap
  effects:
    - { type: conversion, verb: forge, spend: { Scrap: 1 }, into: [Supplies], beside: Workshop, whenIdle: true }

Dirt Roads:
  aliases: [Roads]
  cost: { Supplies: 1, Scrap: 1 }
  tier: { track: Culture, level: 1 }
  takesSlot: false
  perProvince: { most: 1, assumed: true }
  effects:
    - { type: road, extra: 1 }

Barracks:
  label: Military
  cost: { Supplies: 3, Scrap: 1 }
  trains: 2
  effects:
    - { type: levy, unit: Warriors }

Shrine:
  label: Civilian
  cost: { Supplies: 1, Scrap: 1, Water: 1 }
  perProvince: { most: 1, assumed: true }
  note: The favour that it wins has whatever effect the referee gives it.
  effects:
    - { type: points, track: Faith, amount: 1, every: once }

Monastery:
  upgrades: { from: Shrine, cost: { Supplies: 3, Water: 1 } }
  effects:
    - { type: points, track: Faith, amount: 2 }
    - { type: defence, strength: 1, hp: 1 }

Archive:
  label: Civilian
  cost: { Supplies: 3, Scrap: 2 }
  effects:
    - { type: points, track: Science, amount: 2 }
    - { type: conversion, verb: write, spend: { Supplies: 1 }, into: [Written Texts], turns: 2, beside: Monastery }

Reservoir:
  cost: { Supplies: 2, Scrap: 2 }
  tier: { track: Science, level: 3 }
  effects:
    - { type: income, of: [Water], amount: 3 }

Bunkers:
  cost: { Supplies: 1, Scrap: 2, Water: 1 }
  tier: { track: Science, level: 4 }
  perProvince: { most: 1, assumed: true }
  effects:
    - { type: defence, strength: 2, hp: 2 }

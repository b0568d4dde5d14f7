# yaml-language-server: $schema=../../schemas/blood-horizon.schema.json
rules: blood-horizon
title: Medieval realm
description: Barons raise manors, abbeys and castles on grain and silver, and settle their claims with pikes and knights.

replace: [resources, terrains, buildings, units, policies, tracks, traits, events]

start:
  stock: { Silver: 5, Timber: 2 }
  building: Manor
  units: [Levies]
  terrain: Meadows
  payFirst: Grain

settings:
  discoveryTable: [Fen, Meadows, Meadows, Greenwood, Greenwood, Crags]
  guaranteedTerrain: Crags
  drainFrom: Fen
  drainInto: Meadows
  drainCost: { Silver: 2, Timber: 2 }
  pointsPerTier: 15

resources:
  Silver: { kind: currency, aliases: [Pennies, Coin] }
  Grain: { kind: good, aliases: [Corn, Wheat] }
  Timber: { kind: good, aliases: [Wood] }
  Stone: { kind: good }
  Iron: { kind: good, refunded: true }
  Horses: { kind: good, singular: Horse, refunded: true }
  Charters: { kind: token, singular: Charter, note: A sealed promise that is worth what another lord will give for it. }

terrains:
  Meadows:
    look: plain
    slots: 4
    effects:
      - { type: income, of: [Grain], amount: 1 }
  Greenwood:
    look: forest
    aliases: [Forest]
    slots: 3
    effects:
      - { type: income, of: [Timber], amount: 1 }
  Crags:
    look: hills
    slots: 2
    effects:
      - { type: income, of: [Stone, Iron], amount: 1 }
      - { type: defence, strength: 0, hp: 1 }
  Fen:
    look: marsh
    aliases: [Marsh]
    slots: 1
    home: false
    effects:
      - { type: income, of: [Grain], amount: 1, every: year }

buildings:
  Manor:
    cost: { Silver: 3, Timber: 2 }
    perProvince: { most: 1 }
    effects:
      - { type: income, of: [Silver], amount: 2 }
      - { type: income, of: [Timber], amount: 1, every: second turn }
      - { type: garrison, unit: Levies }
      - { type: policies, policies: [Clear Woodland, Hold Court] }
      - { type: exploring, turns: 3 }
  Castle:
    aliases: [Keep]
    upgrades: { from: Manor, cost: { Silver: 3, Stone: 3 }, keeps: true }
    effects:
      - { type: fortress }
      - { type: defence, strength: 1, hp: 2 }
      - { type: limit, of: army, amount: 2 }
      - { type: limit, of: war length, amount: 1 }
  Royal Seat:
    upgrades: { from: Castle, cost: { Silver: 8, Stone: 4, Charters: 1 }, keeps: true }
    perWarlord: 1
    upkeep: { Silver: 1, Grain: 1 }
    effects:
      - { type: allows, action: kingdom }
      - { type: limit, of: provinces, amount: 2 }
      - { type: policies, policies: [Appoint Sheriffs, Stage Tourneys] }
  Farmstead:
    aliases: [Farm]
    cost: { Silver: 1, Timber: 1 }
    terrains: [Meadows, Greenwood]
    effects:
      - { type: income, of: [Grain], amount: 2 }
  Watermill:
    aliases: [Mill]
    cost: { Silver: 2, Timber: 2 }
    perProvince: { most: 1 }
    effects:
      - { type: income, of: [Silver], amount: 1, per: [Farmstead] }
      - { type: conversion, verb: grind, spend: { Grain: 1 }, into: [Silver], beside: Farmstead }
  Sawpit:
    cost: { Silver: 2 }
    terrains: [Greenwood]
    effects:
      - { type: income, of: [Timber], amount: 2 }
  Quarry:
    cost: { Silver: 2, Timber: 1 }
    terrains: [Crags]
    perProvince: { most: 1 }
    effects:
      - { type: income, of: [Stone], amount: 1 }
      - { type: slots, amount: 1 }
  Deep Mine:
    aliases: [Mine]
    upgrades: { from: Quarry, cost: { Silver: 3, Timber: 2 }, keeps: true }
    effects:
      - { type: income, of: [Iron, Silver], amount: 2 }
  Fairground:
    aliases: [Fair]
    cost: { Silver: 2, Timber: 1 }
    perProvince: { most: 1 }
    effects:
      - { type: income, of: [Silver], amount: 1 }
      - { type: market }
      - { type: conversion, verb: import, spend: { Silver: 2 }, into: [Timber, Stone, Iron] }
  Borough:
    upgrades: { from: Fairground, cost: { Silver: 4, Stone: 1, Charters: 1 }, keeps: true }
    tier: { track: Law, level: 1 }
    effects:
      - { type: income, of: [Silver], amount: 2 }
      - { type: levy, unit: Pikemen }
  Smithy:
    cost: { Silver: 2, Timber: 1 }
    armouryFor: Iron
    effects:
      - { type: conversion, verb: hammer, spend: { Iron: 1 }, into: [Silver], whenIdle: true }
  Training Yard:
    aliases: [Yard]
    cost: { Silver: 2, Timber: 1 }
    trains: 2
    effects:
      - { type: levy, unit: Levies }
  Stud:
    aliases: [Stables]
    cost: { Silver: 2, Timber: 2 }
    terrains: [Meadows]
    effects:
      - { type: conversion, verb: breed, spend: { Grain: 2 }, into: [Horses], turns: 1 }
  Causeway:
    cost: { Silver: 1, Stone: 1 }
    takesSlot: false
    perProvince: { most: 1 }
    effects:
      - { type: road }
  Palisade:
    cost: { Timber: 3 }
    takesSlot: false
    perProvince: { most: 1 }
    effects:
      - { type: defence, strength: 0, hp: 1 }
  Chapel:
    cost: { Silver: 1, Timber: 1 }
    perProvince: { most: 1 }
    effects:
      - { type: points, track: Piety, amount: 2 }
  Abbey:
    upgrades: { from: Chapel, cost: { Silver: 3, Stone: 2 }, keeps: true }
    effects:
      - { type: points, track: Learning, amount: 3 }
      - { type: conversion, verb: copy, spend: { Silver: 2 }, into: [Charters], turns: 2 }

units:
  Levies:
    aliases: [Peasants]
    cost: { Silver: 1 }
    strength: 1
    hp: 1
    upkeep: [{ Grain: 1 }, { Silver: 1 }]
    trainingTurns: 0
  Reivers:
    cost: { Silver: 2 }
    strength: 1
    hp: 1
    upkeep: [{ Silver: 1 }]
    trainingTurns: 0
    abilities: [pillages]
  Pikemen:
    aliases: [Pikeman, Pikes]
    cost: { Silver: 2, Timber: 1 }
    strength: 1
    hp: 3
    upkeep: [{ Grain: 1 }, { Silver: 1 }]
    needs: [Training Yard]
    trainingTurns: 1
  Longbowmen:
    aliases: [Longbowman, Archers]
    cost: { Silver: 2, Timber: 1 }
    strength: 2
    hp: 1
    upkeep: [{ Grain: 1 }, { Silver: 1 }]
    needs: [Training Yard]
    trainingTurns: 1
    abilities: [snipes]
  Men-at-Arms:
    aliases: [Man-at-Arms]
    cost: { Silver: 3, Iron: 1 }
    strength: 2
    hp: 3
    upkeep: [{ Silver: 1, Grain: 1 }]
    needs: [Training Yard, Smithy]
    trainingTurns: 1
  Knights:
    cost: { Silver: 4, Iron: 2, Horses: 1 }
    strength: 4
    hp: 5
    upkeep: [{ Silver: 1, Grain: 2 }]
    needs: [Stud, Smithy]
    tier: { track: Law, level: 2 }
    speed: 2
    trainingTurns: 2
  Trebuchet:
    cost: { Silver: 3, Timber: 4, Iron: 1 }
    strength: 5
    hp: 2
    upkeep: [{ Silver: 1, Stone: 1 }]
    needs: [Smithy]
    tier: { track: Learning, level: 2 }
    trainingTurns: 2
    abilities: [hastens]

policies:
  Clear Woodland:
    aliases: [Clearing]
    cost: { Silver: 1, Grain: 1 }
    explores: true
  Hold Court:
    cost: { Silver: 1 }
    points: 2
  Appoint Sheriffs:
    aliases: [Sheriffs]
    cost: { Silver: 2 }
    effects:
      - { type: limit, of: provinces, amount: 2 }
  Stage Tourneys:
    aliases: [Tourneys]
    cost: { Silver: 2, Grain: 1 }
    open: true

tracks:
  Law:
    announced: 4
    tiers:
      - name: Manor Rolls
        effects:
          - { type: allows, action: census }
          - { type: limit, of: provinces, amount: 1 }
      - name: Knight Service
        effects:
          - { type: free upkeep, units: 1, except: [Trebuchet] }
      - name: Circuit Judges
        effects:
          - { type: income, of: [Silver], amount: 1, per: [Manor] }
      - { name: Great Council, open: true }
  Learning:
    spreads: true
    announced: 3
    tiers:
      - name: Heavy Plough
        effects:
          - { type: income, of: [Grain], amount: 1, per: [Farmstead] }
      - name: Counterweights
        effects:
          - { type: allows, action: drain }
      - name: Ribbed Vaults
        effects:
          - { type: discount, off: { Stone: 1 } }
  Piety:
    secret: true
    tiers:
      - name: Pilgrims' Offerings
        effects:
          - { type: income, of: [Silver], amount: 1, per: [Chapel] }
      - name: A Saint's Banner
        effects:
          - { type: defence, strength: 1, hp: 0 }

traits:
  Lowlanders:
    kind: faction
    effects:
      - { type: income, of: [Grain], amount: 1, per: [Manor] }
  Marchers:
    kind: faction
    effects:
      - { type: free upkeep, units: 1, except: [Knights, Trebuchet] }
      - { type: discount, off: { Timber: 2 }, buildings: [Palisade] }
  Horse Lords:
    kind: faction
    effects:
      - { type: half upkeep, units: [Knights] }
      - { type: discount, off: { Silver: 2 }, buildings: [Stud] }
  Guildsmen:
    kind: faction
    effects:
      - { type: income, of: [Timber, Stone, Iron], amount: 1, per: [Fairground] }
  Marshal:
    kind: warlord
    effects:
      - { type: general, strength: 1 }
  Mason:
    kind: warlord
    effects:
      - { type: discount, off: { Silver: 1, Stone: 1 } }
  Justiciar:
    kind: warlord
    effects:
      - { type: points, track: Law, amount: 3 }
  Scholar:
    kind: warlord
    effects:
      - { type: points, track: Learning, amount: 3 }
  Pilgrim:
    kind: warlord
    effects:
      - { type: points, track: Piety, amount: 3 }
  Wayfarer:
    kind: warlord
    effects:
      - { type: expeditions, cost: { Silver: 2, Grain: 1 }, turns: 2 }

events:
  Sea Wolves:
    strikes: province
    turns: 2
    public: true
    story: Strange sails stand in at the river mouth.
    effects:
      - { type: invasion, faction: The Sea Wolves, units: { Men-at-Arms: 2, Reivers: 1 }, stance: Charge }
  Murrain:
    strikes: realm
    turns: 2
    story: The herds sicken, and then the herdsmen.
    effects:
      - { type: blight, percent: 25 }
      - { type: sickness, diesOn: 6 }
  Rent Strike:
    strikes: province
    turns: 3
    story: The tenants bar their doors against the reeve.
    cancelledBy: [Hold Court]
    effects:
      - { type: blight, percent: 100 }
  Golden Harvest:
    strikes: realm
    cards: 2
    story: The barns are too small this year.
    effects:
      - { type: windfall, amounts: { Grain: 4 } }

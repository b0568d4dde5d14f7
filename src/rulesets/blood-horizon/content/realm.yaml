start:
  stock: { Supplies: 5 }
  building: Rural Stronghold
  units: [Militia]
  terrain: Scorched Hills
  payFirst: Water

resources:
  Supplies: { kind: currency, aliases: [S] }
  Scrap: { kind: good, refunded: true, aliases: [Sc] }
  Water: { kind: good, aliases: [W] }
  Fuel: { kind: good, refunded: true, aliases: [F] }
  Luxuries: { kind: good, aliases: [L, Lux] }
  Written Texts: { kind: token, singular: Written Text, aliases: [Text] }

terrains:
  Scablands:
    look: plain
    slots: 3
    effects:
      - { type: income, of: [Supplies], amount: 1, every: second turn }
      - { type: income, of: [Water], amount: 1, every: second turn }
  Ruined Cityscape:
    aliases: [Cityscape, Ruins, Ruined City, City]
    look: ruins
    slots: 3
    effects:
      - { type: income, of: [Fuel, Luxuries], amount: 1, every: second turn }
  Scorched Hills:
    aliases: [Hills]
    look: hills
    slots: 3
    effects:
      - { type: income, of: [Scrap, Water], amount: 1, every: second turn }
  Wasteland:
    look: desert
    slots: 1
    home: false

policies:
  Organize Explorers:
    aliases: [Explorers, Exploring, Exploration]
    cost: { Supplies: 2 }
    explores: true
  Attract Specialists:
    aliases: [Specialists]
    cost: { Supplies: 1 }
    points: 3
  Hire Wise Men:
    aliases: [Wise Men]
    cost: { Supplies: 1 }
    effects:
      - { type: limit, of: provinces, amount: 1 }
  Purchase Luxuries:
    aliases: [Buy Luxuries]
    cost: { Supplies: 1 }
    open: true
  Let Water Flow:
    aliases: [Water Flow, Let the Water Flow]
    cost: { Supplies: 2 }
    note: Keeps the people from rebelling while it is paid, should the referee play unrest.

tracks:
  Culture:
    announced: 8
    tiers:
      - name: Laws
        effects:
          - { type: limit, of: provinces, amount: 1 }
      - name: Wasteland Nobility
        effects:
          - { type: free upkeep, units: 1, except: [War Rig, Imperators] }
      - name: Imperators
      - { name: Code of Honor, open: true }
      - { name: "???", open: true }
      - { name: "???", open: true }
      - { name: "???", open: true }
      - { name: "???", open: true }
  Science:
    spreads: true
    announced: 8
    tiers:
      - name: Writing
        effects:
          - { type: income, of: [Written Texts], amount: 1, per: [Warlord's Palace] }
          - { type: slots, amount: 1, terrain: Wasteland }
      - name: Crop Rotation
        effects:
          - { type: income, of: [Supplies], amount: 1, per: [Rural Stronghold] }
      - name: Old Knowledge
        effects:
          - { type: allows, action: census }
      - name: Simple Machines
        effects:
          - { type: allows, action: drain }
          - { type: income, of: [Supplies], amount: 1, every: year, per: [Workshop] }
      - { name: "???", open: true }
      - { name: "???", open: true }
      - { name: "???", open: true }
      - { name: "???", open: true }
  Faith:
    secret: true

traits:
  Blackthumbs:
    kind: faction
    effects:
      - { type: discount, off: { Supplies: 2 }, buildings: [Garage] }
      - { type: half upkeep, units: [Outriders, War Rig] }
  Buzzards:
    kind: faction
    effects:
      - { type: income, of: [Scrap, Water, Fuel, Luxuries], amount: 1, per: [Workshop, Outpost] }
  Doomsayers:
    kind: faction
    effects:
      - { type: free upkeep, units: 2, except: [War Rig, Imperators], payableIn: Supplies }
  Scavvies:
    kind: faction
    aliases: [Scavvie]
    effects:
      - { type: conversion, verb: scavenge, spend: { Supplies: 2 }, into: [Fuel, Scrap] }
  General:
    kind: warlord
    effects:
      - { type: general, strength: 1 }
  Builder:
    kind: warlord
    effects:
      - { type: discount, off: { Supplies: 1, Scrap: 1 } }
  Expert:
    kind: warlord
    effects:
      - { type: points, track: Science, amount: 3 }
  Showman:
    kind: warlord
    effects:
      - { type: points, track: Culture, amount: 3 }
  Prophet:
    kind: warlord
    effects:
      - { type: points, track: Faith, amount: 3 }
  Explorer:
    kind: warlord
    effects:
      - { type: expeditions, cost: { Supplies: 2 }, turns: 2 }

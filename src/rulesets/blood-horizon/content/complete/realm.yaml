# What the complete preset adds that everyone knows from the start.

resources:
  Written Texts: { note: Study Texts and the Library use them. Both are Muster's own. }
  Stone: { kind: secondary }
  Salt: { kind: secondary }
  Glass: { kind: secondary }

deposits:
  Old Quarry:
    cards: 2
    effects:
      - { type: income, of: [Stone], amount: 1 }
  Salt Pan:
    terrains: [Scablands, Wasteland]
    cards: 2
    effects:
      - { type: income, of: [Salt], amount: 1 }
  Glass Field:
    terrains: [Ruined Cityscape, Scorched Hills, Wasteland]
    effects:
      - { type: income, of: [Glass], amount: 1 }

buildings:
  Dirt Roads:
    note: The income from caravans is Muster's own.
    effects:
      - { type: road, extra: 1 }
      - { type: income, of: [Supplies], amount: 1, every: second turn }
      - { type: unrest, amount: -1 }
  Monument:
    label: Civilian
    cost: { Supplies: 2, Stone: 3 }
    takesSlot: false
    perProvince: { most: 1 }
    effects:
      - { type: points, track: Culture, amount: 1 }
  Smokehouse:
    label: Civilian
    cost: { Supplies: 2, Salt: 3 }
    perProvince: { most: 1 }
    effects:
      - { type: income, of: [Supplies], amount: 2 }
      - { type: unrest, amount: -1 }
  Observatory:
    label: Civilian
    cost: { Supplies: 2, Glass: 3 }
    takesSlot: false
    perProvince: { most: 1 }
    effects:
      - { type: points, track: Science, amount: 1 }
  Library:
    label: Civilian
    upgrades: { from: Archive, cost: { Supplies: 2, Written Texts: 2 }, keeps: true }
    effects:
      - { type: points, track: Science, amount: 1 }
      - { type: points, track: Culture, amount: 1 }

policies:
  Purchase Luxuries:
    open: false
    note: The game gives only its price. What it brings is Muster's own.
    effects:
      - { type: income, of: [Luxuries], amount: 2 }
      - { type: points, track: Culture, amount: 1 }
      - { type: unrest, amount: -1, everywhere: true }
  Let Water Flow:
    note: Few will back a rebellion while it is paid.
    effects:
      - { type: unrest, amount: -3, everywhere: true }
  Study Texts:
    aliases: [Study the Texts, Study Written Texts]
    offeredBy: [Archive, Monastery, Warlord's Palace]
    cost: { Written Texts: 1 }
    points: 4

traits:
  Blackthumbs:
    note: The Scrap that they salvage is Muster's own.
    effects:
      - { type: discount, off: { Supplies: 2 }, buildings: [Garage] }
      - { type: half upkeep, units: [Outriders, War Rig] }
      - { type: income, of: [Scrap], amount: 1, per: [Garage] }
      - { type: income, of: [Scrap], amount: 1, every: second turn }
  Doomsayers:
    note: The unrest that their preachers breed is Muster's own.
    effects:
      - { type: free upkeep, units: 2, except: [War Rig, Imperators], payableIn: Supplies }
      - { type: unrest, amount: 1, per: [Outpost, Township, Shrine] }
  Scavvies:
    note: What their Scavenger Camps and Workshops add is Muster's own.
    effects:
      - { type: conversion, verb: scavenge, spend: { Supplies: 2 }, into: [Fuel, Scrap] }
      - { type: income, of: [Scrap, Supplies], amount: 1, per: [Scavenger Camp, Workshop] }
  Buzzards:
    note: The unrest that their forced labour breeds is Muster's own.
    effects:
      - { type: income, of: [Scrap, Water, Fuel, Luxuries], amount: 1, per: [Workshop, Outpost] }
      - { type: unrest, amount: 1, per: [Workshop, Outpost] }
  Builder:
    note: The unrest that their work gangs breed is Muster's own.
    effects:
      - { type: discount, off: { Supplies: 1, Scrap: 1 } }
      - { type: unrest, amount: 1 }
      - { type: unrest, amount: 2, per: [Outpost, Township, Garage] }
  General:
    note: The spoils are Muster's own.
    effects:
      - { type: general, strength: 1 }
      - { type: income, of: [Scrap], amount: 1, every: second turn }
  Expert:
    note: The Scrap from mended machines is Muster's own.
    effects:
      - { type: points, track: Science, amount: 3 }
      - { type: income, of: [Scrap], amount: 1 }
  Showman:
    note: The takings from shows are Muster's own.
    effects:
      - { type: points, track: Culture, amount: 3 }
      - { type: income, of: [Scrap], amount: 1 }
      - { type: income, of: [Supplies], amount: 1, every: year }
  Prophet:
    note: The labour and gifts of the faithful are Muster's own.
    effects:
      - { type: points, track: Faith, amount: 3 }
      - { type: discount, off: { Scrap: 1, Water: 1 }, buildings: [Shrine] }
      - { type: income, of: [Scrap, Supplies], amount: 2, per: [Shrine] }
  Explorer:
    note: The finds on the road are Muster's own.
    effects:
      - { type: expeditions, cost: { Supplies: 2 }, turns: 2 }
      - { type: income, of: [Scrap], amount: 1, every: second turn }

kingdom:
  effects:
    - { type: income, of: [Supplies], amount: 1 }
    - { type: points, track: Culture, amount: 1 }
    - { type: limit, of: army, amount: 1 }
    - { type: unrest, amount: -1, everywhere: true }

# What each hidden tier may be. A campaign draws one candidate for each, and has only what comes with those.

candidates:
  Sworn Shields:
    track: Culture
    level: 4
    effects:
      - { type: prowess, hp: 1 }
      - { type: limit, of: army, amount: 1 }
  Fair Quarter:
    track: Culture
    level: 4
    effects:
      - { type: unrest, amount: -1, everywhere: true }
      - { type: limit, of: provinces, amount: 2 }
  Blood Games:
    track: Culture
    level: 5
    effects:
      - { type: free upkeep, units: 1, except: [War Rig, Imperators] }
  Caravan Law:
    track: Culture
    level: 5
    effects:
      - { type: income, of: [Supplies], amount: 1, per: [Marketplace] }
  Warrior Lodges:
    track: Culture
    level: 6
    effects:
      - { type: limit, of: army, amount: 2 }
  Wandering Singers:
    track: Culture
    level: 6
    effects:
      - { type: intrigue, cover: 15 }
      - { type: income, of: [Luxuries], amount: 2 }
  Town Charters:
    track: Culture
    level: 7
    effects:
      - { type: slots, amount: 1 }
  Governors:
    track: Culture
    level: 7
    effects:
      - { type: limit, of: provinces, amount: 3 }
  The Long Peace:
    track: Culture
    level: 8
    effects:
      - { type: income, of: [Supplies], amount: 2, per: [Township, Rural Stronghold] }
      - { type: unrest, amount: -3, everywhere: true }
  One Banner:
    track: Culture
    level: 8
    effects:
      - { type: prowess, strength: 1, hp: 1 }
      - { type: limit, of: army, amount: 3 }

  Black Powder:
    track: Science
    level: 5
    effects:
      - { type: prowess, strength: 1, units: [Warriors, Sharpshooters, Veterans] }
  Wind Power:
    track: Science
    level: 5
    effects:
      - { type: income, of: [Supplies], amount: 1, per: [Workshop] }
  Cracking Towers:
    track: Science
    level: 6
    effects:
      - { type: income, of: [Fuel], amount: 2 }
  Field Medicine:
    track: Science
    level: 6
    effects:
      - { type: prowess, hp: 1 }
  Live Wire:
    track: Science
    level: 7
    effects:
      - { type: slots, amount: 1 }
  Radio:
    track: Science
    level: 7
    effects:
      - { type: limit, of: provinces, amount: 2 }
      - { type: intrigue, watch: 30 }
  Assembly Lines:
    track: Science
    level: 8
    effects:
      - { type: discount, off: { Supplies: 1, Scrap: 1 } }
      - { type: income, of: [Scrap], amount: 1, per: [Workshop] }
  The Seed Vault:
    track: Science
    level: 8
    effects:
      - { type: income, of: [Supplies], amount: 2, per: [Wells, Reservoir, Rural Stronghold] }
      - { type: slots, amount: 2, terrain: Wasteland }

buildings:
  Arena:
    tier: { track: Culture, level: 5, candidate: Blood Games }
    cost: { Supplies: 5, Scrap: 2 }
    takesSlot: false
    perProvince: { most: 1 }
    effects:
      - { type: income, of: [Supplies], amount: 1 }
      - { type: points, track: Culture, amount: 1 }
      - { type: unrest, amount: -2 }
  Caravanserai:
    tier: { track: Culture, level: 5, candidate: Caravan Law }
    upgrades: { from: Outpost, cost: { Supplies: 5, Water: 2 }, keeps: true }
    effects:
      - { type: income, of: [Supplies], amount: 2 }
      - { type: points, track: Culture, amount: 1 }
  Free City:
    tier: { track: Culture, level: 7, candidate: Town Charters }
    upgrades: { from: Township, cost: { Supplies: 7, Scrap: 2, Water: 2 }, keeps: true }
    effects:
      - { type: income, of: [Supplies], amount: 3 }
      - { type: levy, unit: Warriors }
  Courthouse:
    tier: { track: Culture, level: 7, candidate: Governors }
    cost: { Supplies: 7, Scrap: 2 }
    takesSlot: false
    perProvince: { most: 1 }
    effects:
      - { type: income, of: [Supplies], amount: 2 }
      - { type: unrest, amount: -2 }
  Gun Tower:
    tier: { track: Science, level: 5, candidate: Black Powder }
    cost: { Supplies: 4, Scrap: 3 }
    takesSlot: false
    perProvince: { most: 1 }
    effects:
      - { type: defence, strength: 1, hp: 0 }
      - { type: garrison, unit: Sharpshooters }
  Wind Pump:
    tier: { track: Science, level: 5, candidate: Wind Power }
    cost: { Supplies: 4, Scrap: 2 }
    takesSlot: false
    perProvince: { most: 1 }
    effects:
      - { type: income, of: [Supplies], amount: 1 }
      - { type: income, of: [Water], amount: 1 }
  Refinery:
    tier: { track: Science, level: 6, candidate: Cracking Towers }
    cost: { Supplies: 5, Scrap: 3 }
    takesSlot: false
    perProvince: { most: 1 }
    effects:
      - { type: income, of: [Fuel], amount: 2 }
      - { type: income, of: [Supplies], amount: 1 }
  Infirmary:
    tier: { track: Science, level: 6, candidate: Field Medicine }
    cost: { Supplies: 5, Water: 3 }
    takesSlot: false
    perProvince: { most: 1 }
    effects:
      - { type: income, of: [Supplies], amount: 1 }
      - { type: points, track: Science, amount: 1 }
      - { type: unrest, amount: -1 }
  Factory:
    tier: { track: Science, level: 7, candidate: Live Wire }
    upgrades: { from: Workshop, cost: { Supplies: 7, Scrap: 4 }, keeps: true }
    effects:
      - { type: income, of: [Supplies], amount: 3 }
      - { type: income, of: [Scrap], amount: 1 }

units:
  Gladiators:
    tier: { track: Culture, level: 5, candidate: Blood Games }
    cost: { Supplies: 3, Scrap: 1 }
    strength: 4
    hp: 3
    upkeep: [{ Supplies: 1 }, { Luxuries: 1 }]
    needs: [Barracks]
    trainingTurns: 1
  Oathsworn:
    tier: { track: Culture, level: 6, candidate: Warrior Lodges }
    cost: { Supplies: 4, Scrap: 2 }
    strength: 4
    hp: 6
    upkeep: [{ Supplies: 2 }, { Water: 2 }]
    needs: [Barracks]
    trainingTurns: 1
  Riflemen:
    tier: { track: Science, level: 5, candidate: Black Powder }
    cost: { Supplies: 3, Scrap: 2 }
    strength: 4
    hp: 3
    upkeep: [{ Supplies: 1 }]
    needs: [Barracks]
    trainingTurns: 1
    abilities: [snipes]
  Iron Crawler:
    aliases: [Crawler]
    tier: { track: Science, level: 6, candidate: Cracking Towers }
    cost: { Supplies: 5, Scrap: 4, Fuel: 2 }
    strength: 5
    hp: 9
    upkeep: [{ Fuel: 2 }]
    needs: [Workshop]
    trainingTurns: 2
    abilities: [hastens]

policies:
  Stage Festivals:
    aliases: [Festivals]
    tier: { track: Culture, level: 6, candidate: Wandering Singers }
    offeredBy: [Township, Rural Stronghold]
    cost: { Luxuries: 1 }
    effects:
      - { type: income, of: [Supplies], amount: 2 }
      - { type: points, track: Culture, amount: 2 }
      - { type: unrest, amount: -2 }
  Broadcast News:
    aliases: [Broadcasts]
    tier: { track: Science, level: 7, candidate: Radio }
    offeredBy: [Archive, Rural Stronghold]
    cost: { Supplies: 1 }
    effects:
      - { type: points, track: Culture, amount: 3 }
      - { type: points, track: Science, amount: 2 }
      - { type: unrest, amount: -1, everywhere: true }

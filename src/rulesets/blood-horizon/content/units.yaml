# The game gives no training times, so all of them are assumed.
Militia:
  aliases: [Militia Battalion, Militiamen]
  cost: { Supplies: 1 }
  strength: 1
  hp: 1
  upkeep: [{ Supplies: 1 }, { Water: 1 }]
  trainingTurns: 0

Raiders:
  cost: { Supplies: 2 }
  strength: 1
  hp: 1
  upkeep: [{ Supplies: 1 }]
  trainingTurns: 0
  abilities: [pillages]

Conscripts:
  cost: { Supplies: 2 }
  strength: 1
  hp: 2
  upkeep: [{ Supplies: 1 }, { Water: 1 }]
  needs: [Barracks]
  trainingTurns: 1

Fanatics:
  cost: { Supplies: 1, Water: 1 }
  strength: 2
  hp: 1
  upkeep: [{ Water: 1 }, { Luxuries: 1 }]
  needs: [Shrine]
  trainingTurns: 1

Warriors:
  cost: { Supplies: 2, Scrap: 1 }
  strength: 2
  hp: 2
  upkeep: [{ Supplies: 1 }, { Water: 1 }]
  needs: [Barracks, Forge]
  trainingTurns: 1

Sharpshooters:
  aliases: [Sharp Shooters, Snipers]
  cost: { Supplies: 1, Scrap: 2 }
  strength: 1
  hp: 1
  upkeep: [{ Supplies: 1 }]
  needs: [Barracks, Forge]
  trainingTurns: 1
  abilities: [snipes]

Outriders:
  cost: { Supplies: 2, Scrap: 1, Fuel: 2 }
  strength: 2
  hp: 2
  upkeep: [{ Fuel: 1 }]
  needs: [Garage]
  trainingTurns: 1
  speed: 2

Veterans:
  aliases: [Vets]
  cost: { Supplies: 3, Scrap: 2 }
  strength: 2
  hp: 4
  upkeep: [{ Supplies: 2 }, { Water: 2 }]
  needs: [Barracks, Forge]
  trainingTurns: 2

War Rig:
  aliases: [Rig, Warrig]
  cost: { Supplies: 4, Scrap: 2, Fuel: 3 }
  strength: 3
  hp: 6
  upkeep: [{ Fuel: 1, Luxuries: 1 }]
  needs: [Barracks, Garage]
  trainingTurns: 2
  speed: 2
  abilities: [hastens]

Imperators:
  cost: { Supplies: 5, Scrap: 3, Fuel: 3 }
  strength: 4
  hp: 8
  upkeep: [{ Water: 1, Fuel: 2, Luxuries: 1 }]
  needs: [Barracks, Forge]
  tier: { track: Culture, level: 3 }
  trainingTurns: 2
  note: The game names no building for them. Barracks and Forge are assumed.

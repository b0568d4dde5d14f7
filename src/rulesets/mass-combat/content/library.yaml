# Muster's own armies, in the form of a library pack. Each obeys every rule of raising under a ruler of level 20.

# A colony's own
- { name: Village Militia, tags: [infantry, town], training: regular, class: Soldier, level: 1, headcount: 100 }
- {
    name: Town Watch,
    tags: [infantry, town],
    training: regular,
    class: Soldier,
    level: 2,
    headcount: 100,
    gear: [Masterwork armor],
  }
- { name: Harvest Levy, tags: [infantry, town, horde], training: regular, class: Soldier, level: 1, headcount: 500 }
- {
    name: Pike Block,
    tags: [infantry],
    training: regular,
    class: Soldier,
    level: 3,
    headcount: 200,
    gear: [Masterwork weapons],
  }
- {
    name: Hedge Archers,
    tags: [ranged, town],
    training: regular,
    class: Soldier,
    level: 3,
    headcount: 100,
    gear: [Ranged (2) with 3 shots],
  }
- {
    name: Border Wardens,
    tags: [ranged, scouts],
    training: elite,
    class: Bounty Hunter,
    level: 4,
    headcount: 100,
    gear: [Ranged (2) with 3 shots],
    abilities: [Low-light vision],
    tactics: [Skirmish],
  }
- {
    name: Drover Outriders,
    tags: [cavalry, scouts],
    training: regular,
    class: Cowboy,
    level: 3,
    headcount: 100,
    gear: [Ranged (1) with 2 shots],
  }
- {
    name: Banner Lancers,
    tags: [cavalry, knights],
    training: elite,
    class: Cowboy,
    level: 5,
    headcount: 100,
    gear: [Masterwork weapons, Masterwork armor],
    abilities: [Powerful charge],
    tactics: [Cavalry Charge],
  }
- {
    name: Gate Guard,
    tags: [infantry, town],
    training: elite,
    class: Soldier,
    level: 6,
    headcount: 100,
    gear: [Magic armor, Healing potion],
    abilities: [Aura of courage],
    tactics: [Defensive Wall],
  }
- {
    name: Powder Company,
    tags: [ranged, guns],
    training: regular,
    class: Gunslinger,
    level: 3,
    headcount: 100,
    gear: [Ranged (2) with 3 shots],
  }
- {
    name: Siege Train,
    tags: [ranged, artillery],
    training: regular,
    class: Soldier,
    level: 2,
    headcount: 200,
    gear: [Ranged (Heavy) with 3 shots],
  }
- {
    name: Pitch Throwers,
    tags: [ranged, fire],
    training: elite,
    class: Alchemist,
    level: 5,
    headcount: 100,
    abilities: [Burn],
    tactics: [Skirmish],
  }
- {
    name: Lantern Pilgrims,
    tags: [support, holy],
    training: elite,
    class: Reverend,
    level: 4,
    headcount: 100,
    spellLevel: 2,
    gear: [2 Healing potions],
    abilities: [Spellcasting],
    tactics: [Cautious Combat],
  }
- { name: Marching Choir, tags: [support, magic], training: regular, class: Choir Magus, level: 3, headcount: 100 }

# Outlaws and hirelings
- {
    name: Road Bandits,
    tags: [outlaws, ranged],
    training: regular,
    class: Bounty Hunter,
    level: 2,
    headcount: 100,
    gear: [Ranged (1) with 2 shots],
  }
- {
    name: Sellsword Company,
    tags: [infantry, mercenaries],
    training: elite,
    class: Battle Sage,
    level: 4,
    headcount: 200,
    gear: [Masterwork weapons, Masterwork armor],
    tactics: [Expert Flanking, Full Defense],
  }
- {
    name: Night Knives,
    tags: [outlaws, assassins],
    training: elite,
    class: Ninja,
    level: 6,
    headcount: 50,
    abilities: [Poison],
    tactics: [Dirty Fighting],
  }
- {
    name: Red Coven,
    tags: [cultists, magic, ranged],
    training: elite,
    class: Haemotheurge,
    level: 7,
    headcount: 50,
    abilities: [Bleed],
    tactics: [Cautious Combat],
  }
- {
    name: Fume Berserkers,
    tags: [infantry, raiders],
    training: elite,
    class: Psychochemist,
    level: 4,
    headcount: 100,
    abilities: [Rend],
    tactics: [Frenzied Assault],
  }
- {
    name: Glade Dancers,
    tags: [elves, magic, infantry],
    training: elite,
    class: Bladesinger,
    level: 6,
    headcount: 50,
    spellLevel: 2,
    abilities: [Low-light vision],
    tactics: [False Retreat],
  }
- {
    name: Deep Hold Shields,
    tags: [dwarves, infantry],
    training: elite,
    class: Soldier,
    level: 4,
    headcount: 200,
    gear: [Masterwork armor],
    abilities: [Darkvision],
    tactics: [Full Defense],
  }

# Warbands
- {
    name: Goblin Mob,
    tags: [warband, horde],
    training: regular,
    creature: { species: Goblins, cr: 1/3, hitDie: 10 },
    headcount: 500,
    abilities: [Darkvision],
  }
- {
    name: Kobold Slingers,
    tags: [warband, ranged],
    training: regular,
    creature: { species: Kobolds, cr: 1/4, hitDie: 10 },
    headcount: 500,
    gear: [Ranged (1) with 3 shots],
    abilities: [Darkvision],
  }
- {
    name: Orc Reavers,
    tags: [warband, raiders],
    training: regular,
    creature: { species: Orcs, cr: 1, hitDie: 10 },
    headcount: 200,
    abilities: [Darkvision, Ferocity],
  }
- {
    name: Hobgoblin Cohort,
    tags: [warband, infantry],
    training: elite,
    creature: { species: Hobgoblins, cr: 2, hitDie: 10 },
    headcount: 200,
    gear: [Masterwork armor],
    abilities: [Darkvision],
    tactics: [Defensive Wall],
  }
- {
    name: Fen Spears,
    tags: [warband, swamp],
    training: regular,
    creature: { species: Lizardfolk, cr: 1, hitDie: 8 },
    headcount: 200,
    gear: [Ranged (1)],
    abilities: [Amphibious],
  }
- {
    name: Steppe Centaurs,
    tags: [warband, ranged],
    training: regular,
    creature: { species: Centaurs, cr: 3, hitDie: 10 },
    headcount: 100,
    gear: [Ranged (2) with 2 shots],
    abilities: [Darkvision],
  }
- {
    name: Ogre Wreckers,
    tags: [warband, giants],
    training: regular,
    creature: { species: Ogres, cr: 4, hitDie: 8 },
    headcount: 100,
    abilities: [Darkvision],
  }
- {
    name: Mire Trolls,
    tags: [giants, swamp],
    training: elite,
    creature: { species: Trolls, cr: 6, hitDie: 8 },
    headcount: 50,
    abilities: [Amphibious, Regeneration 5, Rend],
    tactics: [Frenzied Assault],
  }
- {
    name: Crag Giants,
    tags: [giants, ranged],
    training: elite,
    creature: { species: Giants, cr: 9, hitDie: 8 },
    headcount: 25,
    abilities: [Rock throwing],
    tactics: [Sniper Support],
  }

# The dead
- {
    name: Rattling Host,
    tags: [undead, horde],
    training: regular,
    creature: { species: Skeletons, cr: 1/3, hitDie: 8 },
    headcount: 1000,
    abilities: [Darkvision, Mindless, Undead],
  }
- {
    name: Plague Pit Dead,
    tags: [undead, horde],
    training: regular,
    creature: { species: Zombies, cr: 1/2, hitDie: 8 },
    headcount: 500,
    abilities: [Mindless, Undead],
  }
- {
    name: Barrow Ghouls,
    tags: [undead],
    training: regular,
    creature: { species: Ghouls, cr: 1, hitDie: 8 },
    headcount: 200,
    abilities: [Darkvision, Paralysis, Undead],
  }
- {
    name: Pale Court,
    tags: [undead, boss],
    training: elite,
    creature: { species: Vampires, cr: 11, hitDie: 8 },
    headcount: 10,
    abilities: [Energy drain, Fast healing 5, Undead],
    tactics: [Dirty Fighting],
  }

# The wild
- {
    name: Winter Packs,
    tags: [beasts],
    training: regular,
    creature: { species: Wolves, cr: 1, hitDie: 8 },
    headcount: 200,
    abilities: [Low-light vision],
  }
- {
    name: Web Brood,
    tags: [beasts, forest],
    training: regular,
    creature: { species: Giant spiders, cr: 1, hitDie: 8 },
    headcount: 200,
    abilities: [Climb, Mindless, Poison],
  }
- {
    name: Cliff Griffons,
    tags: [beasts, flying],
    training: elite,
    creature: { species: Griffons, cr: 5, hitDie: 10 },
    headcount: 50,
    abilities: [Flight, Pounce, Rake],
    tactics: [Expert Flanking],
  }
- {
    name: Tusk Line,
    tags: [beasts],
    training: elite,
    creature: { species: Elephants, cr: 7, hitDie: 8 },
    headcount: 50,
    abilities: [Trample],
    tactics: [Frenzied Assault],
  }
- {
    name: Walking Wood,
    tags: [forest, ranged],
    training: elite,
    creature: { species: Treants, cr: 9, hitDie: 8 },
    headcount: 25,
    abilities: [Rock throwing, Trample],
    tactics: [Full Defense],
  }
- {
    name: Ember Flight,
    tags: [flying, fire, boss],
    training: elite,
    creature: { species: Dragons, cr: 11, hitDie: 12 },
    headcount: 10,
    abilities: [Breath weapon 2, Fear, Flight],
    tactics: [Skirmish],
  }

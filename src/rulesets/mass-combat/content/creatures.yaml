- { name: Basilisks, origin: assumed, abilities: [Darkvision, Low-light vision, Petrification] }
- { name: Bears, origin: assumed, abilities: [Grab, Low-light vision] }
- { name: Boars, origin: assumed, abilities: [Ferocity, Low-light vision] }
- { name: Bugbears, origin: assumed, abilities: [Darkvision] }
- { name: Centaurs, origin: assumed, abilities: [Darkvision] }
- name: Dragons
  origin: assumed
  abilities:
    - Amphibious
    - Breath weapon
    - Climb
    - Darkvision
    - Fear
    - Flight
    - Low-light vision
    - Significant defense
    - Spell resistance
    - Spellcasting
- { name: Drow, origin: assumed, abilities: [Darkvision, Poison, Spell resistance, Spellcasting] }
- { name: Dwarves, origin: assumed, abilities: [Darkvision] }
- { name: Elephants, origin: assumed, abilities: [Low-light vision, Trample] }
- { name: Elves, origin: assumed, abilities: [Low-light vision] }
- { name: Fire elementals, origin: assumed, level: 1, abilities: [Burn, Darkvision, Significant defense] }
- { name: Gargoyles, origin: assumed, level: 4, abilities: [Darkvision, Flight, Significant defense] }
- { name: Ghouls, origin: assumed, level: 1, abilities: [Darkvision, Paralysis, Undead] }
- { name: Giant spiders, origin: assumed, level: 1, abilities: [Climb, Darkvision, Mindless, Poison] }
- { name: Giants, origin: assumed, abilities: [Low-light vision, Rock throwing] }
- { name: Gnolls, origin: assumed, abilities: [Darkvision] }
- { name: Gnomes, origin: assumed, abilities: [Low-light vision] }
- { name: Goblins, origin: assumed, abilities: [Darkvision] }
- { name: Griffons, origin: assumed, abilities: [Darkvision, Flight, Low-light vision, Pounce, Rake] }
- { name: Grigs, origin: assumed, level: 1, abilities: [Flight, Invisibility, Low-light vision, Spell resistance] }
- { name: Halflings, origin: assumed, abilities: [] }
- { name: Harpies, origin: assumed, abilities: [Darkvision, Flight] }
- { name: Hell hounds, origin: assumed, abilities: [Breath weapon, Burn, Darkvision] }
- { name: Hobgoblins, origin: assumed, abilities: [Darkvision] }
- { name: Humans, origin: assumed, abilities: [] }
- { name: Hydras, origin: assumed, abilities: [Amphibious, Darkvision, Fast healing, Low-light vision, Pounce] }
- { name: Imps, origin: assumed, level: 2, abilities: [Darkvision, Fast healing, Flight, Invisibility, Poison] }
- { name: Kobolds, origin: assumed, abilities: [Darkvision] }
- { name: Lions, origin: assumed, abilities: [Grab, Low-light vision, Pounce, Rake] }
- { name: Lizardfolk, origin: assumed, abilities: [Amphibious] }
- { name: Manticores, origin: assumed, abilities: [Darkvision, Flight, Low-light vision] }
- { name: Merfolk, origin: assumed, abilities: [Amphibious, Low-light vision] }
- { name: Minotaurs, origin: assumed, abilities: [Darkvision, Powerful charge] }
- { name: Ogres, origin: assumed, abilities: [Darkvision, Low-light vision] }
- { name: Orcs, origin: assumed, abilities: [Darkvision, Ferocity] }
- {
    name: Shadows,
    origin: assumed,
    level: 3,
    abilities: [Ability damage, Darkvision, Flight, Significant defense, Undead],
  }
- { name: Skeletons, origin: assumed, abilities: [Darkvision, Mindless, Undead] }
- { name: Treants, origin: assumed, abilities: [Low-light vision, Rock throwing, Significant defense, Trample] }
- { name: Trolls, origin: assumed, abilities: [Amphibious, Darkvision, Low-light vision, Regeneration, Rend] }
- name: Vampires
  origin: assumed
  abilities:
    - Climb
    - Darkvision
    - Energy drain
    - Fast healing
    - Significant defense
    - Undead
- { name: Wights, origin: assumed, level: 3, abilities: [Darkvision, Energy drain, Undead] }
- { name: Wolves, origin: assumed, abilities: [Low-light vision] }
- { name: Worgs, origin: assumed, abilities: [Darkvision, Low-light vision] }
- { name: Zombies, origin: assumed, abilities: [Darkvision, Mindless, Undead] }

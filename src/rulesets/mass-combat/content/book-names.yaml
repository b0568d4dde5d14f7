# What Ultimate Campaign calls things, and the nearest thing in these rules. The choices are Muster's.
# A name with nothing beside it has no likeness here, and is left out with a warning.

classes:
  Adept: Reverend
  Aristocrat: Soldier
  Barbarian: Psychochemist
  Bard: Choir Magus
  Cavalier: Cowboy
  Cleric: Reverend
  Commoner: Soldier
  Druid: Haemotheurge
  Expert: Soldier
  Fighter: Soldier
  Inquisitor: Reverend
  Magus: Bladesinger
  Monk: Battle Sage
  Oracle: Reverend
  Paladin: Reverend
  Ranger: Bounty Hunter
  Rogue: Ninja
  Samurai: Soldier
  Sorcerer: Haemotheurge
  Summoner: Haemotheurge
  Warrior: Soldier
  Witch: Haemotheurge
  Wizard: Haemotheurge

gear:
  Improved armor: Masterwork armor
  Improved weapons: Masterwork weapons
  Ranged weapons: Ranged (2)
  Siege engines:

abilities:
  Ability drain: Ability damage
  Blindsense: Darkvision
  Blindsight: Darkvision
  Damage reduction: Significant defense
  Disease: Ability damage
  Fly: Flight
  Incorporeal: Significant defense
  Spells: Spellcasting
  Swim: Amphibious
  Tremorsense: Darkvision
  Armor training:
  Bravery:
  Burrow:
  Cannibalize:
  Channel energy:
  Construct:
  Create spawn:
  Evasion:
  Favored enemy:
  Favored terrain:
  Immunity:
  Light blindness:
  Light sensitivity:
  Mobility:
  Mount:
  Plant:
  Rage:
  Rock catching:
  Scent:
  Smite evil:
  Sneak attack:
  Teleportation:
  Track:
  Trap sense:
  Unnatural aura:
  Weapon specialization:

tactics:
  Cavalry experts: Cavalry Charge
  Dirty fighters: Dirty Fighting
  Expert flankers: Expert Flanking
  Relentless brutality: Frenzied Assault
  Siegebreaker:
  Spellbreaker:
  Standard:
  Taunt:
  Withdraw:

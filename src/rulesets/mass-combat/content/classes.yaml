- name: Soldier
  origin: assumed
  consumption: 1
  hpPerAcr: 5
  abilities: [Aura of courage, Bleed, Grab, Powerful charge]
  effects: { moraleChecks: 2 }
- name: Alchemist
  origin: companion
  consumption: 2
  hpPerAcr: 5
  abilities: [Ability damage, Burn, Fast healing, Poison, Spellcasting]
  effects:
    weapon: { name: Bombs, range: 1, shots: 1, acrPerExtraShot: 5, damageDie: 4 }
- name: Battle Sage
  origin: companion
  consumption: 1
  hpPerAcr: 5
  abilities: [Aura of courage, Grab, Spellcasting]
  effects: { freeTactics: 1 }
- name: Bladesinger
  origin: companion
  consumption: 2
  hpPerAcr: 5
  abilities: [Bleed, Burn, Pounce, Rend]
  effects:
    perSpellLevel: { ac: 1, melee: 1 }
    traits: [caster]
- name: Bounty Hunter
  origin: companion
  consumption: 1
  hpPerAcr: 6
  abilities: [Bleed, Grab, Poison]
  effects:
    longerRange: { by: 1, most: 3 }
- name: Choir Magus
  origin: companion
  consumption: 3
  hpPerAcr: 5
  abilities: [Aura of courage, Fear, Spellcasting]
  effects: { adjacentAllies: 1 }
- name: Cowboy
  origin: companion
  consumption: 2
  hpPerAcr: 5
  abilities: [Grab, Powerful charge, Trample]
  grants: [{ name: Mounts }]
  effects: { maneuver: 1 }
- name: Gunslinger
  origin: companion
  consumption: 2
  hpPerAcr: 6
  abilities: [Aura of courage, Bleed]
  grants: [{ name: Ranged (1), shots: 2 }]
  effects: { ranged: 1 }
- name: Haemotheurge
  origin: companion
  consumption: 3
  hpPerAcr: 4
  abilities: [Ability damage, Bleed, Fast healing, Spellcasting]
  effects:
    weapon: { name: Spells, range: 3, shots: 1, acrPerExtraShot: 5, selfDamage: 2 }
    traits: [caster]
- name: Ninja
  origin: companion
  consumption: 2
  hpPerAcr: 5
  abilities: [Ability damage, Bleed, Invisibility, Poison]
  effects: { traits: [elusive] }
- name: Psychochemist
  origin: companion
  consumption: 1
  hpPerAcr: 7
  abilities: [Fast healing, Fear, Poison, Pounce, Rend]
  effects: { traits: [demoralizing, cannotShoot] }
- name: Reverend
  origin: companion
  consumption: 2
  hpPerAcr: 5
  abilities: [Aura of courage, Fast healing, Fear, Spellcasting]
  effects: { markBonus: 1 }

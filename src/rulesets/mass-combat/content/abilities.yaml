- { name: Ability damage, origin: book, level: 3, effects: { lingeringDie: 6 } }
- { name: Amphibious, origin: companion, racial: true, effects: { traits: [swims] } }
- { name: Aura of courage, origin: book, level: 3, effects: { ignores: [Fear], traits: [neverRouts] } }
- { name: Bleed, origin: book, level: 2, effects: { lingeringDie: 6 } }
- name: Breath weapon
  origin: companion
  level: 3
  value: { label: Range, least: 1, most: 2, usual: 1 }
  effects:
    weapon: { every: 2, damageDie: 4 }
- { name: Burn, origin: book, level: 2, effects: { lingeringDie: 6 } }
- { name: Climb, origin: companion, racial: true, effects: { traits: [climbs] } }
- { name: Darkvision, origin: book, racial: true, effects: { ignores: [Darkness, Dim light] } }
- { name: Energy drain, origin: book, level: 5, effects: { drains: 1 } }
- name: Fast healing
  origin: book
  level: 2
  value: { label: Healing, least: 1, most: 100, usual: 2, perLevel: 1 }
  effects: { traits: [regenerating] }
- { name: Fear, origin: book, level: 3, effects: { traits: [frightening] } }
- { name: Ferocity, origin: book, racial: true, effects: { traits: [ferocious] } }
- { name: Flight, origin: book, level: 3, effects: { traits: [flies] } }
- { name: Grab, origin: book, effects: { grip: 2 } }
- { name: Invisibility, origin: book, level: 5, effects: { unseen: 2 } }
- { name: Low-light vision, origin: book, racial: true, effects: { ignores: [Dim light] } }
- { name: Mindless, origin: book, effects: { traits: [mindless] } }
- { name: Paralysis, origin: book, level: 4, effects: { sapsAc: 1 } }
- { name: Petrification, origin: book, level: 5, effects: { sapsAc: 1 } }
- { name: Poison, origin: book, level: 2, effects: { lingeringDie: 6 } }
- { name: Pounce, origin: book, level: 2, effects: { melee: 1 } }
- { name: Powerful charge, origin: book, effects: { melee: 1 } }
- { name: Rake, origin: book, level: 2, effects: { damage: 1 } }
- name: Regeneration
  origin: book
  level: 3
  value: { label: Healing, least: 1, most: 100, usual: 5, perLevel: 1 }
  effects: { traits: [regenerating] }
- { name: Rend, origin: book, level: 2, effects: { damage: 1 } }
- name: Rock throwing
  origin: book
  level: 4
  note: The range, and that rocks never run out, are assumed.
  effects:
    weapon: { range: 1 }
    rangedDamage: 4
- { name: Significant defense, origin: book, level: 6, effects: { acUnlessPierced: 10 } }
- { name: Spell resistance, origin: book, level: 4, racial: true, effects: { acAgainstCasters: 6 } }
- name: Spellcasting
  origin: book
  effects:
    perSpellLevel: { attacks: 1, ac: 1 }
    traits: [caster]
- { name: Trample, origin: book, level: 3, effects: { melee: 1 } }
- { name: Undead, origin: book, effects: { ac: 2, ignores: [Fear, Paralysis, Poison] } }

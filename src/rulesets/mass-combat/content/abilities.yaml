- { name: Ability damage, origin: book, effects: { lingeringDie: 6 } }
- { name: Amphibious, origin: companion, effects: { traits: [swims] } }
- { name: Aura of courage, origin: book, effects: { ignores: [Fear], traits: [neverRouts] } }
- { name: Bleed, origin: book, effects: { lingeringDie: 6 } }
- name: Breath weapon
  origin: companion
  value: { label: Range, least: 1, most: 2, usual: 1 }
  effects:
    weapon: { every: 2, damageDie: 4 }
- { name: Burn, origin: book, effects: { lingeringDie: 6 } }
- { name: Climb, origin: companion, effects: { traits: [climbs] } }
- { name: Darkvision, origin: book, effects: { ignores: [Darkness, Dim light] } }
- { name: Energy drain, origin: book, effects: { drains: 1 } }
- name: Fast healing
  origin: book
  value: { label: Healing, least: 1, most: 100, usual: 2 }
  effects: { traits: [regenerating] }
- { name: Fear, origin: book, effects: { traits: [frightening] } }
- { name: Ferocity, origin: book, effects: { traits: [ferocious] } }
- { name: Flight, origin: book, effects: { traits: [flies] } }
- { name: Grab, origin: book, effects: { grip: 2 } }
- { name: Invisibility, origin: book, effects: { unseen: 2 } }
- { name: Low-light vision, origin: book, effects: { ignores: [Dim light] } }
- { name: Mindless, origin: book, effects: { traits: [mindless] } }
- { name: Paralysis, origin: book, effects: { sapsAc: 1 } }
- { name: Petrification, origin: book, effects: { sapsAc: 1 } }
- { name: Poison, origin: book, effects: { lingeringDie: 6 } }
- { name: Pounce, origin: book, effects: { melee: 1 } }
- { name: Powerful charge, origin: book, effects: { melee: 1 } }
- { name: Rake, origin: book, effects: { damage: 1 } }
- name: Regeneration
  origin: book
  value: { label: Healing, least: 1, most: 100, usual: 5 }
  effects: { traits: [regenerating] }
- { name: Rend, origin: book, effects: { damage: 1 } }
- name: Rock throwing
  origin: book
  note: The range, and that rocks never run out, are assumed.
  effects:
    weapon: { range: 1 }
    rangedDamage: 4
- { name: Significant defense, origin: book, effects: { acUnlessPierced: 10 } }
- { name: Spell resistance, origin: book, effects: { acAgainstCasters: 6 } }
- name: Spellcasting
  origin: book
  effects:
    perSpellLevel: { attacks: 1, ac: 1 }
    traits: [caster]
- { name: Trample, origin: book, effects: { melee: 1 } }
- { name: Undead, origin: book, effects: { ac: 2, ignores: [Fear, Paralysis, Poison] } }

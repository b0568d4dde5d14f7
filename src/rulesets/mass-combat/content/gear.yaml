- name: Masterwork weapons
  origin: companion
  slot: weapon
  cost: 5
  consumption: 1
  effects: { attacks: 1 }
- name: Magic weapons
  origin: companion
  slot: weapon
  cost: 50
  consumption: 2
  effects: { attacks: 2, traits: [piercing] }
- name: Masterwork armor
  origin: companion
  slot: armor
  cost: 3
  consumption: 1
  effects: { ac: 1 }
- name: Magic armor
  origin: companion
  slot: armor
  cost: 15
  consumption: 2
  effects: { ac: 2 }
- name: Battlesuits
  origin: companion
  slot: armor
  cost: 60
  consumption: 3
  effects: { ac: 3, damage: 2 }
- name: Ranged (1)
  origin: companion
  slot: ranged
  cost: 2
  consumptionPerShot: 1
  extraShots: { most: 2, cost: 1 }
  effects:
    weapon: { range: 1, shots: 1 }
- name: Ranged (2)
  origin: companion
  slot: ranged
  cost: 4
  consumption: 1
  consumptionPerShot: 1
  extraShots: { most: 2, cost: 2 }
  effects:
    weapon: { range: 2, shots: 1 }
- name: Ranged (Sniper)
  origin: companion
  slot: ranged
  cost: 6
  consumption: 2
  consumptionPerShot: 2
  extraShots: { most: 1, cost: 2 }
  effects:
    weapon: { range: 4, shots: 1 }
- name: Ranged (Heavy)
  origin: companion
  note: The extra Shots and the Consumption are assumed.
  slot: ranged
  cost: 8
  consumption: 2
  consumptionPerShot: 2
  extraShots: { most: 2, cost: 4 }
  effects:
    weapon: { range: 2, shots: 1, damageDie: 4 }
- name: Mounts
  origin: book
  cost: 1
  pricedByMount: true
  consumption: 1
  effects: { attacks: 2, ac: 2, traits: [mounted] }
- name: Healing potion
  origin: book
  note: That potions add no Consumption is assumed.
  cost: 10
  most: 3
  healsPerAcr: 2

strategies:
  - { name: Defensive, origin: book, effects: { ac: 4, attacks: -4, damage: -6 } }
  - { name: Cautious, origin: book, effects: { ac: 2, attacks: -2, damage: -3 } }
  - { name: Standard, origin: book }
  - { name: Aggressive, origin: book, effects: { ac: -2, attacks: 2, damage: 3 } }
  - { name: Reckless, origin: book, effects: { ac: -4, attacks: 4, damage: 6 } }

tactics:
  - { name: Cautious Combat, origin: companion, effects: { attacks: -2, moraleChecks: 2 } }
  - { name: Cavalry Charge, origin: companion, needs: mounts, effects: { meleeAgainstUnmounted: 2 } }
  - { name: Defensive Wall, origin: companion, effects: { attacks: -2, ac: 2 } }
  - { name: Dirty Fighting, origin: companion, effects: { meleeOnce: 6 } }
  - { name: Expert Flanking, origin: companion, effects: { attacks: 2, ac: -2 } }
  - { name: False Retreat, origin: companion, effects: { feintBonus: 6, traits: [feints] } }
  - { name: Frenzied Assault, origin: companion, effects: { attacks: 4, ac: -4 } }
  - { name: Full Defense, origin: companion, effects: { attacks: -4, ac: 4 } }
  - { name: Skirmish, origin: companion, effects: { ranged: 2, avoidRolls: 2, melee: -2, ac: -2 } }
  - { name: Sniper Support, origin: book, needs: ranged attack, effects: { meleeFollowUp: 2 } }

conditions:
  - { name: Advantageous terrain, origin: companion, scope: army, effects: { ac: 2 } }
  - { name: Ambush, origin: companion, scope: army, effects: { traits: [ambushing] } }
  - { name: Battlefield advantage, origin: companion, scope: army, effects: { maneuverRolls: 2, ac: 2 } }
  - { name: Darkness, origin: companion, effects: { attacks: -4, ac: -4 } }
  - { name: Dim light, origin: companion, effects: { attacks: -2 } }
  - { name: Fog, origin: companion, effects: { maxRange: 1, disengageRolls: 2, traits: [halfDamage] } }
  - { name: Fortification, origin: companion, scope: army, effects: { defense: 8 } }
  - { name: Rain, origin: companion, effects: { maxRange: 2, ranged: -1 } }
  - { name: Roads, origin: companion, effects: { traits: [doubleSpeed] } }
  - name: Sandstorm
    origin: companion
    effects: { maxRange: 1, disengageRolls: 2, damageEachRound: 1, traits: [halfDamage] }
  - name: Snow
    origin: companion
    effects: { maxRange: 1, disengageRolls: 2, traits: [halfDamage, roughGoing] }
  - { name: Wind, origin: companion, effects: { ranged: -2 } }

terrains:
  - { name: Clear, origin: assumed }
  - { name: Road, origin: companion, going: road }
  - { name: Rough, origin: assumed, going: difficult }
  - { name: Forest, origin: assumed, going: difficult }
  - { name: High ground, origin: companion, effects: { ac: 2 } }
  - { name: Water, origin: companion, going: water }
  - { name: Wall, origin: companion, going: sheer }
  - { name: Cliff, origin: companion, going: sheer }

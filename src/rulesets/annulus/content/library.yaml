# Muster's own squads and beasts, in the form of a library pack. They use no rule but size, armour, pools and attacks.

- { name: Spear Levy, squad: true, tags: [infantry], attacks: [{ name: Spear, reach: 2, damage: 1d4 }] }
- { name: Shield Wall, squad: true, tags: [infantry], armour: 2, attacks: [{ name: Sword, reach: 1, damage: 1d4+2 }] }
- name: Axe Raiders
  squad: true
  tags: [infantry, outlaws]
  attacks: [{ name: Axe, reach: 1, damage: 1d6+1 }, { name: Thrown axe, reach: 10, damage: "2" }]
- name: Hill Archers
  squad: true
  tags: [ranged]
  attacks:
    - { name: Bow, reach: 20, damage: 1d4+1, toHit: { roll: 1d20+3, against: 10 } }
    - { name: Knife, reach: 1, damage: "2" }
- name: Crossbow Guard
  squad: true
  tags: [ranged]
  armour: 1
  attacks: [{ name: Crossbow, reach: 20, damage: 1d6+2, toHit: { roll: 1d20+1, against: 10 } }]
- name: Firepot Throwers
  squad: true
  tags: [ranged, fire]
  attacks:
    [
      { name: Firepot, reach: 10, area: { shape: burst, metres: 5 }, damage: "1" },
      { name: Club, reach: 1, damage: "2" },
    ]
- {
    name: Lance Riders,
    squad: true,
    tags: [cavalry],
    mount: 6,
    armour: 1,
    attacks: [{ name: Lance, reach: 2, damage: 1d6+2 }],
  }
- name: Field Surgeons
  squad: true
  tags: [support]
  attacks: [{ name: Staff, reach: 2, damage: "1" }]
  feats: [{ name: Bind wounds, amount: "1", heals: flesh, reach: 5 }]
- {
    name: Tunnel Imps,
    squad: true,
    tags: [monsters, small],
    size: 4,
    attacks: [{ name: Pick, reach: 1, damage: 1d4 }, { name: Dart, reach: 10, damage: "1" }],
  }
- {
    name: Grave Walkers,
    squad: true,
    tags: [monsters, undead],
    armour: 1,
    attacks: [{ name: Grasp, reach: 1, damage: "3" }],
  }
- { name: Hound Pack, squad: true, tags: [beasts, small], size: 4, attacks: [{ name: Bite, reach: 1, damage: 1d4+1 }] }
- {
    name: Bog Brutes,
    squad: true,
    tags: [monsters, large],
    size: 6,
    armour: 1,
    attacks: [{ name: Maul, reach: 2, damage: 1d8+2 }],
  }

- name: Bandit Chief
  tags: [outlaws, leader]
  armour: 2
  pools: { attention: 12, energy: 10, flesh: 8 }
  attacks: [{ name: Sabre, reach: 1, damage: 2d6 }, { name: Pistol bow, reach: 10, damage: 1d8 }]
- name: Storm Caller
  tags: [magic, leader]
  pools: { attention: 10, energy: 14, flesh: 5 }
  attacks: [{ name: Lightning, reach: 20, area: { shape: line, metres: 20 }, damage: 1d6 }]
- name: Cave Bear
  tags: [beasts]
  size: 6
  armour: 1
  pools: { attention: 10, energy: 20, flesh: 25 }
  attacks: [{ name: Claws, reach: 2, damage: 2d8 }]
- name: Thicket Boar
  tags: [beasts]
  armour: 1
  pools: { attention: 5, energy: 15, flesh: 15 }
  attacks: [{ name: Tusks, reach: 1, damage: 2d6 }]
- name: Gully Spider
  tags: [beasts, monsters]
  size: 6
  armour: 2
  pools: { attention: 15, energy: 15, flesh: 15 }
  attacks:
    [
      { name: Fangs, reach: 2, damage: 2d6+2 },
      { name: Venom spray, reach: 5, area: { shape: cone, metres: 5 }, damage: "2" },
    ]
- name: Quarry Giant
  tags: [monsters, large]
  size: 7
  armour: 2
  pools: { attention: 20, energy: 35, flesh: 45 }
  attacks:
    - { name: Sweep, reach: 5, area: { shape: burst, metres: 2 }, damage: 1d8 }
    - { name: Boulder, reach: 20, damage: 3d8, toHit: { roll: 1d20, against: 10 } }
- name: Clay Sentinel
  tags: [monsters, construct]
  size: 6
  armour: 4
  pools: { attention: 0, energy: 20, flesh: 40 }
  attacks: [{ name: Fists, reach: 2, damage: 3d6 }]
- name: Cinder Wyrm
  tags: [monsters, fire, boss]
  size: 8
  armour: 3
  pools: { attention: 40, energy: 60, flesh: 80 }
  attacks:
    [{ name: Jaws, reach: 5, damage: 4d8 }, { name: Flame, reach: 10, area: { shape: cone, metres: 10 }, damage: 1d6 }]

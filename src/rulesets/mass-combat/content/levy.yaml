sizes:
  - { name: Fine, origin: book, headcount: 1, acr: -8 }
  - { name: Diminutive, origin: book, headcount: 10, acr: -6 }
  - { name: Tiny, origin: book, headcount: 25, acr: -4 }
  - { name: Small, origin: book, headcount: 50, acr: -2 }
  - { name: Medium, origin: book, headcount: 100, acr: 0, capsCharisma: true }
  - { name: Large, origin: book, headcount: 200, acr: 2, capsCharisma: true }
  - { name: Huge, origin: book, headcount: 500, acr: 4, capsCharisma: true }
  - { name: Gargantuan, origin: book, headcount: 1000, acr: 6, capsCharisma: true }
  - { name: Colossal, origin: book, headcount: 2000, acr: 8, capsCharisma: true }

edicts:
  - { name: Pacifist, origin: assumed, regular: 1, elite: 0 }
  - { name: Peaceful, origin: assumed, regular: 5, elite: 0 }
  - { name: Normal, origin: assumed, regular: 10, elite: 1 }
  - { name: Aggressive, origin: assumed, regular: 15, elite: 3 }
  - { name: Warlike, origin: assumed, regular: 20, elite: 5 }

# Ground and weather under the complete preset. Each is worth about as much as choosing the better stance.

grounds:
  Open Flats:
    aliases: [Flats]
    cards: 2
    effects:
      - { type: units, fast: true, front: 1, strength: 1 }
  Dunes:
    terrains: [Scablands, Wasteland]
    cards: 2
    effects:
      - { type: units, fast: true, front: 1, strength: -1 }
      - { type: precedence, stance: Charge, amount: -1 }
  High Ground:
    aliases: [Ridge]
    terrains: [Scorched Hills]
    cards: 2
    effects:
      - { type: precedence, side: defender, amount: 1 }
  Narrow Pass:
    aliases: [Pass]
    terrains: [Scorched Hills, Ruined Cityscape]
    effects:
      - { type: units, front: 1, hp: 1 }
      - { type: precedence, stance: Flank, amount: -1 }
  Rubble:
    terrains: [Ruined Cityscape]
    cards: 2
    effects:
      - { type: shots, amount: 1 }
      - { type: precedence, stance: Hold, amount: 1 }
  Dry Gullies:
    aliases: [Gullies]
    cards: 2
    effects:
      - { type: precedence, stance: Flank, amount: 1 }
  Long Slope:
    aliases: [Slope]
    effects:
      - { type: precedence, side: attacker, stance: Charge, amount: 1 }

weather:
  Clear Sky:
    aliases: [Clear]
    cards: 4
  Blowing Dust:
    aliases: [Dust]
    cards: 2
    effects:
      - { type: shots, amount: -1 }
      - { type: precedence, side: attacker, amount: 1 }
  Killing Heat:
    aliases: [Heat]
    cards: 2
    effects:
      - { type: rounds, most: 3 }
  Dead Calm:
    aliases: [Calm]
    effects:
      - { type: shots, amount: 1 }
  Cloudburst:
    aliases: [Rain]
    effects:
      - { type: units, fast: true, front: 1, strength: -1 }
      - { type: precedence, side: attacker, amount: -1 }
  Moonless Night:
    aliases: [Night]
    effects:
      - { type: shots, amount: -1 }
      - { type: precedence, stance: Flank, amount: 1 }

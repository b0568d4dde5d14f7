# The workings of Faith under the complete preset. No player is sent any of this, but for the notes.

tracks:
  Faith:
    note: >-
      Nobody can read their Faith, but it is felt. Shrines win the favour of the people, and favour brings omens, stirs
      an army to zeal, and stands against unrest. More is usually better. These workings are Muster's own.
    tiers:
      - { name: "???", origin: added, open: true }
      - { name: "???", origin: added, open: true }
      - { name: "???", origin: added, open: true }
      - { name: "???", origin: added, open: true }

buildings:
  Shrine:
    note: It wins favour, which works in secret.

candidates:
  Alms:
    track: Faith
    level: 1
    effects:
      - { type: income, of: [Supplies], amount: 1 }
  Relic Hunters:
    track: Faith
    level: 1
    effects:
      - { type: income, of: [Scrap], amount: 1 }
  Tithes:
    track: Faith
    level: 2
    effects:
      - { type: income, of: [Supplies], amount: 2 }
  Holy Springs:
    track: Faith
    level: 2
    effects:
      - { type: income, of: [Supplies], amount: 1 }
      - { type: income, of: [Water], amount: 2 }
  Hymns:
    track: Faith
    level: 3
    effects:
      - { type: points, track: Culture, amount: 2 }
  Copyists:
    track: Faith
    level: 3
    effects:
      - { type: points, track: Science, amount: 2 }
  Pilgrim Roads:
    track: Faith
    level: 4
    effects:
      - { type: income, of: [Supplies], amount: 3 }
  Willing Hands:
    track: Faith
    level: 4
    effects:
      - { type: income, of: [Supplies], amount: 1 }
      - { type: income, of: [Scrap], amount: 2 }

favour:
  most: 15
  pointsPerFavour: { Faith: 8 }
  from: { Shrine: 2, Monastery: 1 }
  drift: 1
  omenPercent: 4
  calmPercent: 6
  calm: 2
  resistPercent: 4
  sacrilege: 4

omens:
  Offerings:
    cards: 3
    story: Strangers leave bundles at your gate before dawn, and will take nothing for them.
    gift: { Supplies: 3 }
  Sweet Rain:
    story: A cloud stands over your land alone, and breaks.
    gift: { Water: 3 }
    unrest: -2
  The Dreamed Wreck:
    cards: 2
    from: 3
    story: A child dreams of a buried hull, and it is where she said.
    gift: { Scrap: 3 }
  Red Dawn:
    cards: 2
    from: 4
    story: The sun rises red three days together, and your fighters paint their faces to match.
    zeal: 3
  Smoke Vision:
    from: 4
    story: A seer breathes the smoke, and speaks of a far camp as if she stood in it.
    vision: true
  New Songs:
    from: 6
    story: The same new song is heard in every camp on the same night.
    points: { Culture: 5 }
  The Pilgrims' Land:
    cards: 2
    from: 8
    story: Pilgrims follow a light into the waste, and claim the place where it sets in your name.
    land: true
  Rival Prophets:
    from: 12
    story: Two preachers each call the other false, and the crowds take sides.
    unrest: 3
  Ash Fall:
    from: -100
    upTo: -1
    story: Grey ash falls from a clear sky, and the people say that they know why.
    unrest: 3

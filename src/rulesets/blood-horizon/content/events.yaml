# The game promises these three and gives no figures for them.
Invasion:
  aliases: [Foreign Invasion]
  origin: assumed
  strikes: province
  turns: 2
  public: true
  story: A column of strangers comes out of the deep waste.
  effects:
    - { type: invasion, faction: The Salt Horde, units: { Militia: 1, Warriors: 2, Outriders: 1 }, stance: Charge }

Plague:
  origin: assumed
  strikes: realm
  turns: 2
  story: A fever goes from camp to camp.
  effects:
    - { type: blight, percent: 25 }
    - { type: sickness, diesOn: 6 }

Religious Unrest:
  aliases: [Unrest]
  origin: assumed
  strikes: province
  turns: 3
  cards: 2
  story: Preachers draw the crowds away from their work.
  cancelledBy: [Let Water Flow]
  effects:
    - { type: blight, percent: 100 }

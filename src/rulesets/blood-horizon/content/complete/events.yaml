# The deck of the complete preset. Small troubles and most good fortune leave it as the game goes on, and great ones join.

events:
  # Good fortune
  The Long Rain:
    strikes: realm
    turns: 2
    cards: 2
    untilTurn: 24
    story: It rains for nine days, and every pot and helmet is put out to fill.
    effects:
      - { type: windfall, amounts: { Water: 2 } }
      - { type: unrest, amount: -1 }
  Sealed Vault:
    aliases: [Vault]
    strikes: province
    cards: 2
    warning: 1
    sign: A slide of sand has bared a steel door, and there is time to carry off only one kind of thing.
    story: The diggers help themselves, and hand in a little.
    effects:
      - { type: windfall, amounts: { Supplies: 2 } }
    choices:
      Strip the Metal:
        aliases: [Metal]
        story: The shelves, the pipes and at last the door itself go to the yards.
        effects:
          - { type: windfall, amounts: { Scrap: 4 } }
      Save the Books:
        aliases: [Books]
        story: Half of the pages crumble, and the other half are copied by lamplight.
        effects:
          - { type: progress, track: Science, amount: 6 }
  Wandering Players:
    aliases: [Players]
    strikes: realm
    untilTurn: 28
    warning: 1
    sign: A painted wagon is a week off, and its owners ask what you pay.
    story: They play one night for their supper, and move on.
    effects:
      - { type: progress, track: Culture, amount: 1 }
    choices:
      Hold a Festival:
        aliases: [Festival]
        cost: { Supplies: 2 }
        story: The drums go for three nights, and the songs outlast them.
        effects:
          - { type: progress, track: Culture, amount: 6 }
          - { type: unrest, amount: -2 }
  Salt Caravan:
    aliases: [Caravan]
    strikes: realm
    cards: 2
    warning: 1
    sign: Outriders of a great caravan ask leave to cross your land.
    story: The caravan crosses, and leaves the usual gift.
    effects:
      - { type: windfall, amounts: { Supplies: 1 } }
    choices:
      Open the Wells:
        cost: { Water: 2 }
        story: The beasts drink their fill, and the masters pay in kind.
        effects:
          - { type: windfall, amounts: { Salt: 3, Luxuries: 2 } }
      Seize the Cargo:
        story: The wagons are yours, and so is the name of having taken them.
        effects:
          - { type: windfall, amounts: { Supplies: 5 } }
          - { type: unrest, amount: 3 }
          - { type: favour, amount: -3 }
  A Dying Scout:
    aliases: [Scout]
    strikes: realm
    untilTurn: 20
    warning: 1
    sign: A stranger at your gate raves about good land three days to the east.
    story: The stranger dies, and the map is lost.
    choices:
      Follow the Map:
        cost: { Supplies: 3 }
        story: The map is wrong in everything but the land.
        effects:
          - { type: discovery }
  Masterless Fighters:
    aliases: [Mercenaries]
    strikes: realm
    fromTurn: 8
    warning: 1
    sign: A band whose warlord is dead camps on your border, and wants either wages or food.
    story: They take their food without asking, and leave.
    effects:
      - { type: toll, amounts: { Supplies: 2 } }
    choices:
      Hire the Band:
        aliases: [Hire]
        cost: { Supplies: 4 }
        story: They swear on their rifles.
        effects:
          - { type: recruits, units: { Veterans: 1 } }
  Refugees:
    strikes: province
    cards: 2
    warning: 1
    sign: A column of the dispossessed is walking towards you, with nothing.
    story: They squat outside the walls, and tempers wear thin.
    effects:
      - { type: unrest, amount: 3 }
    choices:
      Give Shelter:
        aliases: [Shelter, Take Them In]
        cost: { Supplies: 2 }
        story: Among them are a smith, a teacher and two who can read.
        effects:
          - { type: progress, track: Culture, amount: 3 }
          - { type: progress, track: Science, amount: 2 }
          - { type: favour, amount: 2 }
      Bar the Gates:
        story: They go on into the waste, and some of your people watch them out of sight.
        effects:
          - { type: favour, amount: -2 }
  Fallen Star:
    strikes: province
    public: true
    fromTurn: 12
    story: Something from the old sky comes down in flames, and it is mostly metal.
    effects:
      - { type: windfall, amounts: { Scrap: 4, Glass: 2 } }
      - { type: progress, track: Science, amount: 3 }

  # Small troubles
  Grain Rats:
    aliases: [Rats]
    strikes: realm
    turns: 2
    cards: 2
    untilTurn: 14
    warning: 1
    sign: There are droppings in the stores, and more each morning.
    story: The rats are into everything.
    effects:
      - { type: toll, amounts: { Supplies: 1 } }
    choices:
      Set Traps:
        aliases: [Traps]
        cost: { Scrap: 1 }
        story: There is meat in every pot for a month.
  Dust Storm:
    strikes: province
    cards: 2
    untilTurn: 22
    warning: 1
    sign: The horizon has turned brown, and the birds have gone.
    story: For days nobody can see their own hand, and no work is done.
    effects:
      - { type: blight, percent: 50 }
  Bandits:
    strikes: province
    cards: 2
    fromTurn: 6
    untilTurn: 18
    turns: 2
    public: true
    warning: 1
    sign: A chief with a necklace of spark plugs sends word that you owe him.
    story: The bandits come to collect.
    effects:
      - { type: invasion, faction: The Spark Plug Gang, units: { Militia: 2 }, stance: Flank }
    choices:
      Pay the Chief:
        aliases: [Pay Up, Pay the Bandits]
        cost: { Supplies: 3 }
        story: He counts it twice, and goes to trouble someone else.
  Drought:
    strikes: realm
    turns: 3
    fromTurn: 8
    warning: 1
    sign: The wells stand a rope's length lower than last year.
    story: The wells give mud.
    cancelledBy: [Let Water Flow]
    effects:
      - { type: toll, amounts: { Water: 2 } }
      - { type: unrest, amount: 1 }
    choices:
      Dig Deeper:
        cost: { Supplies: 2, Scrap: 1 }
        story: The diggers strike water forty feet down.
  Firestorm:
    aliases: [Fire]
    strikes: province
    cards: 2
    fromTurn: 10
    warning: 1
    sign: The scrub is burning upwind, and the wind is rising.
    story: The fire jumps the ditch at night.
    effects:
      - { type: ruin, buildings: 1 }
    choices:
      Cut a Firebreak:
        aliases: [Firebreak]
        cost: { Water: 2 }
        story: The fire goes round.

  # Religious unrest
  Religious Unrest:
    fromTurn: 8
    warning: 1
    sign: A barefoot preacher has come, and says that work is a sin.
    effects:
      - { type: blight, percent: 100 }
      - { type: unrest, amount: 1 }
    choices:
      Feed the Faithful:
        cost: { Supplies: 2, Water: 1 }
        story: With full bellies they find that the preacher meant it as a figure of speech.
        effects:
          - { type: favour, amount: 1 }
      Exile the Preacher:
        aliases: [Exile]
        story: The work goes on, in silence.
        effects:
          - { type: unrest, amount: 2 }
          - { type: favour, amount: -2 }
  Schism:
    strikes: realm
    turns: 2
    public: true
    fromTurn: 18
    warning: 1
    sign: The priests can no longer agree whether the old world ended for its sins or by accident.
    story: Each camp burns the other's shrines.
    cancelledBy: [Let Water Flow]
    effects:
      - { type: unrest, amount: 3 }
      - { type: favour, amount: -2 }
    choices:
      Call a Council:
        aliases: [Council]
        cost: { Supplies: 5, Luxuries: 1 }
        story: After forty days they agree on a form of words, and write it down.
        effects:
          - { type: progress, track: Culture, amount: 2 }
  Holy War:
    strikes: province
    turns: 2
    public: true
    fromTurn: 24
    warning: 2
    sign: A prophet in the deep waste has named your land as the place where the world will begin again.
    story: They come singing, and they do not stop for wounds.
    effects:
      - { type: invasion, faction: The Burning Choir, units: { Fanatics: 5, Conscripts: 2 }, stance: Charge }
      - { type: unrest, amount: 1 }

  # Plagues
  Plague:
    cards: 2
    fromTurn: 10
    untilTurn: 30
    warning: 1
    sign: A trader has died at your gate, spotted from head to foot.
    choices:
      Quarantine:
        aliases: [Close the Roads]
        story: Nobody comes or goes, and the fever burns out at the gate.
        effects:
          - { type: blight, percent: 40 }
      Pay the Healers:
        aliases: [Healers]
        cost: { Supplies: 4, Water: 2 }
        story: They boil everything, and it works.
  The Grey Death:
    strikes: realm
    turns: 2
    cards: 2
    public: true
    fromTurn: 26
    warning: 2
    sign: Whole camps to the south are found with their fires cold and nobody buried.
    story: It takes the strong first.
    effects:
      - { type: blight, percent: 40 }
      - { type: sickness, diesOn: 5 }
      - { type: unrest, amount: 1 }
    choices:
      Burn the Camps:
        story: The sick quarters are put to the torch. The army is spared, and nobody forgives it.
        effects:
          - { type: ruin, buildings: 2 }
          - { type: unrest, amount: 2 }
      Build Pest Houses:
        aliases: [Pest Houses]
        cost: { Supplies: 10, Water: 3 }
        story: The sick are nursed apart, and most of them walk out again.
        effects:
          - { type: blight, percent: 15 }
  Locusts:
    strikes: realm
    fromTurn: 20
    cards: 2
    warning: 1
    sign: There is a cloud to the west that moves against the wind.
    story: They eat the crops, the thatch and the harness.
    effects:
      - { type: blight, percent: 50 }
    choices:
      Smoke Them Out:
        cost: { Fuel: 2 }
        story: Oil smoke turns the worst of the swarm.
        effects:
          - { type: blight, percent: 15 }

  # Invasions and ruin
  Invasion:
    cards: 2
    fromTurn: 14
    untilTurn: 30
    warning: 1
    sign: There is dust on the salt flats, too much for a caravan.
    choices:
      Pay Tribute:
        aliases: [Tribute]
        cost: { Supplies: 8 }
        story: The horde takes its price, and turns aside.
  Earthquake:
    strikes: province
    public: true
    fromTurn: 22
    story: The floor of the dead sea shrugs.
    effects:
      - { type: ruin, buildings: 2 }
      - { type: unrest, amount: 2 }
  The Iron Host:
    aliases: [Iron Host]
    strikes: province
    turns: 2
    cards: 3
    public: true
    fromTurn: 30
    warning: 2
    sign: Engines are heard at night from beyond the edge of every map.
    story: They come in line abreast, a mile wide, and they have not come to trade.
    effects:
      - { type: invasion, faction: The Iron Host, units: { Outriders: 2, Veterans: 2, War Rig: 2 }, stance: Charge }
    choices:
      Buy Them Off:
        cost: { Supplies: 18, Fuel: 3 }
        story: They refuel at your expense, and the noise fades northward.

# The rulebook. A refusal starts with the name of one of these rules. {name} stands for that setting's value.
# `says` is what the game's text lays down, and `assumes` is what Muster adds where the text is silent or unclear.
The base:
  - name: Facilities
    says: >-
      The Barracks and Reserves grow with Vitality. Diversified, Lieutenants and Veterancy grow with Influence, and
      Quartermastery with Economy.
    assumes: The Barracks must come first. The referee enters facilities and ratings, and Muster charges nothing for them.
  - name: Dosh
    assumes: >-
      Each base has one purse and a ledger. The referee enters income, owners enter other spending, and no base goes
      into debt.
  - name: Barracks
    says: >-
      A base keeps one squad for each point of Vitality. Players run its squads, which meet enemy squads first, at home
      or afield.
    assumes: A new squad or officer arrives whole and free.
  - name: Changing ratings
    assumes: >-
      When a rating falls, the owner mothballs the excess before any of that kind takes the field. The mothballed keep
      their levels and their places, and may be recalled when the rating recovers.
  - name: Barred
    says: The referee may keep squads out of any situation that does not suit them.
    assumes: A barred unit cannot be sent afield, placed on the map or given an action.
  - name: Restoration
    says: >-
      A lost member costs {restoreFee} Dosh to restore, up to ten members. The squad and whoever pays must both be at
      its base.
    assumes: >-
      Each restored member adds 5 to every pool, up to 50. Reserves are the one way to restore without paying. A squad
      that is defending its own base is at home.
  - name: Wiped out
    assumes: >-
      A squad with nobody left keeps its place, type and level, counts as home, and is rebuilt from 0/0/0. It gains no
      level in the session in which it fell, but may in the one in which it is rebuilt.
  - name: Diversified
    says: >-
      The base has one more troop type for every {influencePerType} Influence, and a new squad may be of any of them.
      With Lieutenants it has as many officer types as troop types, and any officer may lead any squad.
    assumes: The division rounds down.
  - name: Retraining
    says: >-
      Changing a stat block's archetypes, abilities or ratings costs {retrainFee} Dosh for each level changed, and
      changes every squad of that type at once.
    assumes: >-
      It needs Diversified, is paid once for the block, and moves no squad to another type. Muster counts the archetype
      levels and track steps that differ, and at least one; the table declares any more. Editing is free before the
      first session, while nobody is of that type, and for the referee.
  - name: Lieutenants
    says: The base has one officer for each point of Influence.
  - name: Officers
    says: >-
      Officers have a stat block of their own, of level {soldierLevel}, under the limits on squads but with at least one
      level of Commander. A dead one costs {officerFee} Dosh to replace.
    assumes: >-
      Only the ban on Commander is lifted. Officers of one type and level are identical, and a replacement keeps the
      level.
  - name: Embedded officers
    says: A squad's promotion is its embedded officer's too, under the same cap.
    assumes: >-
      A squad has at most one, who is a separate creature with a turn of their own, and must survive to gain the level.
      They take no space, and move and are engaged with the squad. Whatever their stat block gives a squad, it has while they live.
  - name: Quartermastery
    says: >-
      One point of Provisions, Supplies or Mojo given to a squad gives every member a point. This works once a session
      for each point of Economy.
    assumes: One use is one point for one squad, paid by the giver, wherever they are. The whole base shares the uses.
  - name: No sharing
    says: A squad never hands over its Provisions, Supplies or Mojo.
  - name: Resources
    assumes: Muster counts what each member holds, from none. The table says what spending a point does.
  - name: Reserves
    says: >-
      As a session starts, lost members equal to Vitality are replaced free. With Lieutenants, so is one officer.
    assumes: >-
      That number is for the whole base, and none is banked. A squad may be anywhere. The owner may share them out
      beforehand; the rest fill the weakest squad first.
  - name: Veterancy
    says: >-
      A squad that fights an appropriate threat, and lasts until the session ends, gains a level.
      Replacements keep it, even after a wipe-out.
    assumes: >-
      The referee marks the threat. A squad has seen action if it acted or was attacked. It gains at most one level a
      session, and banks none at the cap.
  - name: Level cap
    says: Soldiers may gain one level for every {influencePerLevel} Influence.
    assumes: The division rounds down, and levels already earned outlast a fall in Influence.
  - name: Tracks
    says: All squads of one type advance in the same way.
    assumes: Each squad has its own level. Steps of the track that nobody has reached are free to change.
  - name: Hard Drilling
    says: As an alternative to battle, a squad may gain a level for {drillFee} Dosh, to the same cap.
    assumes: It needs Veterancy, and does not raise an embedded officer. The setting hardDrilling is {hardDrilling}.
  - name: Sessions
    assumes: >-
      The referee starts and ends each session. Ending one ends any fight and brings everyone home, unless the party
      stays afield.

Squads:
  - name: Soldier stats
    says: Soldiers start at level {soldierLevel}, and all of one type share a stat block.
  - name: Archetypes
    says: >-
      Soldiers take only archetypes that the campaign has unlocked. Squads never take Commander, or any that the referee
      finds implausible.
  - name: Multiattack
    says: A squad is ten soldiers who act as one, and what it does is multiplied by its members.
    assumes: >-
      An attack has one target, one roll to hit and one roll for damage. Each living member deals a separate hit, and
      armour comes off each, down to 0. A roll that equals the target number hits. Movement and Engage are not multiplied.
  - name: Multiplied actions
    says: The effects of any action that a squad takes are multiplied by its members.
    assumes: >-
      The table supplies the figure for one member. It is rolled once, and multiplied by the living. An ally in the next
      hex can be reached without engaging.
  - name: Loads
    says: A squad carries weight as one creature two sizes larger than its members.
    assumes: The referee says what each size can carry. Riders carry as their mounts do, and casualties change nothing.
  - name: Vehicles
    says: A squad crews a vehicle as one creature two sizes larger than its members.
    assumes: >-
      A vehicle is a lone creature whose stat block gives the size of its crew. It acts only while a living crew of that
      size is beside it, or is off the map and so aboard. A unit crews one vehicle at a time.
  - name: Stacked Health
    says: >-
      A squad has 50 each of Attention, Energy and Flesh. At a multiple of 5, damage passes from Attention to Energy,
      and from Energy to Flesh. Every 5 Flesh lost kills a member outright.
    assumes: >-
      The text never says when damage returns to Attention, so there are two readings, and this campaign plays
      {stackedHealth}. Under stack, one soldier loses 5 Attention, 5 Energy and 5 Flesh before the next is touched.
      Under spill, each hit takes Attention and then Energy to their next multiples of 5, and all the rest from Flesh.
  - name: Healing
    assumes: Healing stops at 5 for each living member, and raises no dead.
  - name: Lone creatures
    assumes: >-
      A lone creature has the three pools that the table gives it, which drain in order. At 0 Flesh it leaves the map,
      and the table decides its fate.

Scaled combat:
  - name: Scale
    says: >-
      With a squad in the fight, a hex is 5 metres. The scale also suits giants and long ranges. The referee settles
      whatever these rules leave open.
  - name: Turns
    assumes: >-
      Each piece has {actionsPerRound} actions a round, in an order that the referee sets or rolls on a d20. The referee
      may let each side act together, its pieces in any order.
  - name: Hidden pieces
    assumes: >-
      A piece that the referee hides, or that is the referee's and under fog, has no place in the turn order, and takes
      its actions at any moment of the round. It is revealed when it attacks, engages or shares an enemy's space. An
      area wounds it without revealing it. A move into fog that turns out to be blocked still costs its action.
  - name: Wounds in words
    assumes: >-
      Those who run a piece read its pools. Others read a word, and can count a squad's members. The setting openWounds,
      which shows everyone the figures, is {openWounds}.
  - name: Line of sight
    assumes: >-
      A blocked hex stops an attack whose line, from middle to middle, passes through it, and shelters what lies behind
      it from an area. Fog stops a player's aim too. Pieces stop nothing. The setting wallsStopShots is {wallsStopShots}.
  - name: Movement
    says: >-
      A move is 1 space and a dash is 2. With one impairment a space takes 2 actions, and with two it takes 5. Those
      actions may be spread over successive rounds.
    assumes: >-
      With three it takes 10. An impaired dash counts as a move. Progress lapses after a round with no movement action,
      and survives a change of direction. A dash needs room in a hex on the way.
  - name: Reach
    says: >-
      Distances drop two steps on the ladder 1, 2, 5, 10, 20, 50, so 20 metres is 5 hexes. A reach under 5 metres needs
      a shared space or engagement.
    assumes: >-
      Between rungs, the rounding is {offLadder}. Measure between the nearest hexes of two pieces. A reach of 2 to 4
      metres needs partial engagement and 1 metre needs full; sharing a space serves for both.
  - name: Engagement
    says: >-
      From an adjacent space, one Engage closes to 2 metres (partial) and a second to 1 metre (full). Each Disengage, by
      either side, undoes one step. Neither side may move meanwhile, and it ends when either is wiped out.
    assumes: >-
      It is kept for each pair, either side may deepen it, and being forced apart ends it. It does not prevent ranged
      attacks.
  - name: Space
    says: >-
      A squad counts as two sizes larger than its members for space, carrying and crewing, and on this scale everyone
      takes the space of two sizes smaller. Riders take the size of their mounts.
    assumes: >-
      Pieces of one side may share a hex while their fractions add up to no more than one. Each side is counted apart, so
      an enemy's space can be entered or crossed. Casualties do not shrink a squad.
  - name: Areas
    says: Areas shrink with the scale, and some spaces are then only half struck.
    assumes: >-
      The table of bursts is followed where it disagrees with the two-step rule. A squad takes a hit for each member
      caught: all in a full space, half rounded up in a half space, and in proportion if it covers several hexes. Only
      those caught can fall, and damage beyond their pools is lost. A squad's area attack hits everyone caught once for
      each of its members. An attacker is not caught in its own area unless the referee picks it.
  - name: Half spaces
    says: >-
      A half space catches half of its occupants by volume, rounded up. A creature may be counted as two of the next
      size down.
    assumes: >-
      The referee picks whole lone creatures until half their volume is covered; otherwise Muster takes the largest
      first. An embedded officer is caught in a half space only if picked.
  - name: Lines and cones
    assumes: >-
      Their length drops two steps, and they strike whole spaces from the attacker's edge. A cone is 60 degrees wide.

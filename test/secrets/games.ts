/**
 * One entry for each rule set, and any further one names its `rules`. `script` leaves a game with secrets in it: every piece of secret text holds `marker`,
 * and `variant`, which is 1 or 2, changes the secret numbers and how many secret moves there were. All else must be the
 * same in both variants.
 *
 * `keeper` is the player who shares the secrets, or some of them, and `rival` one who must learn none.
 * `refereeCommand` is a line that works for the referee. `rivalCommand` is one that works for the rival.
 * A game with an `encounterField` also gets prepared encounters.
 */
export const GAMES = {
  envelopes: {
    keeper: 'Ash',
    rival: 'Briar',
    refereeCommand: 'seat Cinder',
    rivalCommand: 'say hello',
    script: (marker, variant) => `
referee: seat Ash
referee: seat Briar
Ash: ${marker} in a report
referee: resolve
${variant === 1 ? `Ash: ${marker} still sealed` : ''}`,
  },

  'blood-horizon': {
    keeper: 'Ash',
    rival: 'Brand',
    refereeCommand: 'give Brand 5 Supplies',
    rivalCommand: 'send expedition',
    script: (marker, variant) => `
referee: add warlord Ash, Buzzards, Builder, Scorched Hills
  add warlord Brand, Blackthumbs, General, Scorched Hills
  add warlord Cinder, Doomsayers, Explorer, Scablands
  start
  set Ash handles ${marker}
  set Ash stock ${20 + variant} Supplies, ${variant} Scrap because ${marker} paid a debt
  give Ash ${variant} Warriors
  note: ${marker} is behind it all
  tell Ash, Cinder: ${marker} has a message for you
Ash: ask: can ${marker} be trusted?
  every turn train 1 Militia
  stance ${variant === 1 ? 'Charge' : 'Flank'}
referee: resolve
  answer Ash: No, ${marker} lies
  ${variant === 1 ? 'give Cinder 3 Water' : ''}
Ash: The scouts whisper of ${marker}.
  name P1 ${marker}
  train ${variant} Militia
  ask: where is ${marker} now?
referee: veto Ash: train ${variant} Militia because ${marker} forbids it`,
  },

  // The draws, Faith's workings and even the rival's own favour differ. Omens are off, since they are meant to be felt.
  'blood-horizon, complete': {
    rules: 'blood-horizon',
    keeper: 'Ash',
    rival: 'Brand',
    refereeCommand: 'set P2 unrest 2',
    rivalCommand: 'build Arena\nbuild Caravanserai\ntrain Riflemen\nspy on Ash',
    script: (marker, variant) => `
referee: preset complete
  setting spyRisk 0
  house rules {favour: {omenPercent: 0, calmPercent: ${variant}, from: {Shrine: ${variant}}}, omens: {${marker}: {story: ${marker}}}}
  house rules {candidates: {${marker}: {track: Science, level: 8}}, units: {${marker} Guard: {cost: {}, strength: ${variant}, hp: 1, upkeep: [{}], trainingTurns: 0, tier: {track: Science, level: 8, candidate: ${marker}}}}}
  add warlord Ash, Buzzards, Builder, Scorched Hills
  add warlord Brand, Doomsayers, Prophet, Scorched Hills
  start
  choose tier ${marker}
  choose tier ${variant === 1 ? 'Blood Games' : 'Caravan Law'}
  choose tier ${variant === 1 ? 'Black Powder' : 'Wind Power'}
  choose tier ${variant === 1 ? 'Alms' : 'Relic Hunters'}
  ${variant === 1 ? 'house rules {tracks: {Culture: {tiers: {6: {name: Opera}}}}}' : ''}
  set Ash Faith ${variant * 30}
  set Brand favour ${variant * 4}
  set P1 unrest ${variant * 3}
Ash: ${variant === 1 ? 'spy on Brand' : 'pass'}
referee: resolve`,
  },

  // Only the first has any treaty: one broken, one in debt, one proposed, and an ally called in secret.
  'blood-horizon with secret treaties': {
    rules: 'blood-horizon',
    keeper: 'Ash',
    rival: 'Brand',
    refereeCommand: 'give Brand 5 Supplies',
    rivalCommand: 'stance Flank',
    /** They are rightly told of what is proposed to them. */
    parties: ['Ash', 'Cinder'],
    script(marker, variant) {
      const only = (order) => (variant === 1 ? order : 'pass');
      return `
referee: add warlord Ash, Buzzards, Builder, Scorched Hills
  add warlord Brand, Blackthumbs, General, Scorched Hills
  add warlord Cinder, Doomsayers, Explorer, Scablands
  setting warLength 1
  start at turn 5
Ash: ${only(`propose to Cinder in secret: alliance and I pay 20 Supplies now and "${marker} stays hidden"`)}
  ${only('propose to Cinder in secret: Cinder becomes a vassal and embargo on Brand for 1 turn')}
Cinder: ${only('sign the alliance with Ash')}
  ${only('sign the vassalage with Ash')}
referee: resolve
Cinder: ${only('renounce the vassalage with Ash')}
Ash: ${only(`propose to Cinder: "${marker} is offered in public, and never signed"`)}
Brand: declare war on Ash for P1
referee: resolve
referee: resolve
Cinder: ${only(`propose to Ash in secret: "${marker} is only filed"`)}`;
    },
  },

  'mass-combat': {
    keeper: 'Mara',
    rival: 'Tobin',
    refereeCommand: 'paint Forest on A1',
    rivalCommand: 'raise Levy: 100 Regular Soldier 2',
    script: (marker, variant) => `
referee: add player Mara
  add player Tobin
  add colony Ashford: ruler 10, population 9,000, edict Aggressive, treasury ${160 + variant}, run by Mara
  hide Ashford
  add colony Brook: ruler 10, population 9,000, edict Aggressive, treasury 160, run by Tobin
  add colony Thornwood: ruler 12, population 12,000, edict Warlike, treasury ${140 + variant}
  commission ${marker} the Red for Thornwood: Cha +${variant}, 11 ranks
  raise Goblins for Thornwood: 100 Regular Soldier 2
  raise ${marker} Horde for Thornwood: ${variant}00 Regular Soldier 2, led by ${marker} the Red
  ${variant === 1 ? `raise ${marker} Scouts for Thornwood: 100 Regular Soldier 2` : ''}
  march ${marker} Horde ${20 + variant} hexes to ${marker} Ford
Mara: commission ${marker} Venn: Cha +${variant}, 8 ranks
  raise ${marker} Foot: ${variant}00 Regular Soldier 3, led by ${marker} Venn
Tobin: raise Pikes: 100 Regular Soldier 3
referee: advance 5 weeks
  open battle The Ford: 10 by 8, Brook against Thornwood
  deploy Pikes for Brook at B2
  deploy Goblins for Thornwood at H5
  fog I1-J8
  paint ${variant === 1 ? 'Wall' : 'Forest'} on I${variant}
  deploy ${marker} Horde for Thornwood at ${variant === 1 ? 'C3 in hiding' : 'J4'}
  save ${marker} Horde to the library
  bring on ${marker} Horde for Thornwood in round ${4 + variant}
  ${variant === 1 ? 'bring on Goblin Mob for Thornwood at G2 in hiding' : ''}
  bring on Goblin Mob for Thornwood at G2
  begin
  set Goblins hp ${2 + variant}`,
    encounterField: (marker) => ({ sides: [marker, 'Brook'], terrain: { A1: 'Forest' } }),
  },

  annulus: {
    keeper: 'Mara',
    rival: 'Tobin',
    refereeCommand: 'give Lowwater 5 Dosh',
    rivalCommand: 'raise Pikemen',
    script: (marker, variant) => `
referee: add player Mara
  add player Tobin
  unlock Fighter, Archer
  setting openBooks off
  add base Highwater for Mara: Vitality 4, Influence 4, Economy 2, ${40 + variant} Dosh, every facility
  add base Lowwater for Tobin: Vitality 4, Influence 4, Economy 2, 40 Dosh, every facility
  add base ${marker} Camp: Vitality ${3 + variant}, Influence 4, 15 Dosh, Barracks, Diversified
  add troop ${marker} Guard at ${marker} Camp: Fighter 5, attack ${marker} Axe reach 1 damage ${variant}
  raise ${variant} ${marker} Guard
  add creature ${marker} Troll: size 7, pools 20/30/40, attack Club reach 5 damage ${variant}
  add creature Ogre: size 6, pools 10/10/10, attack ${marker} Club reach 2 damage ${variant}
Mara: add troop ${marker} Bows: Archer 5, attack Longbow reach 20 damage ${variant}
  raise ${variant} ${marker} Bows
Tobin: add troop Pikemen: Fighter 5, attack Pike reach 2 damage 2
  raise Pikemen
referee: start session
  give Highwater ${variant} Dosh for ${marker} salvage
  ${variant === 1 ? 'give Highwater 3 Dosh' : ''}
  end session
  start session
  start fight Ford on 10 by 8
  place Pikemen at B2
  place Ogre at H5
  fog I1 I2 J1 J2
  block I${variant}
  place ${marker} Troll at ${variant === 1 ? 'C3 in hiding' : 'J1'}
  order ${marker} Troll
  save ${marker} Troll to the library
  bring on ${marker} Troll for the enemy in round ${4 + variant}
  ${variant === 1 ? 'bring on Hound Pack for the enemy at G2 in hiding' : ''}
  bring on Hound Pack for the enemy at G2
  begin
  act ${marker} Troll: sniffs for ${marker}
  set Ogre pools ${variant}/10/10`,
    encounterField: () => ({ blocked: ['A1'] }),
  },
};

/** Turn 1 of Blood Horizon. The seats are W1, W2 and W3. */
export const THREE_WARLORDS = `rules blood-horizon
referee: add warlord Ash, Buzzards, Builder, Scorched Hills
referee: add warlord Brand, Blackthumbs, General, Scorched Hills
referee: add warlord Cinder, Doomsayers, Explorer, Scablands
referee: start
`;

/** Turn 3, with an expedition coming home, so that the draft has dice. */
export const EXPLORING = `${THREE_WARLORDS}
Ash: build Scavenger Camp in P1
  build Marketplace in P1
  policy Organize Explorers in P1
Cinder: send expedition
  policy Organize Explorers in P3
referee: resolve
Ash: build Workshop in P1
Cinder: send expedition
referee: resolve
`;

/** The traits are the gentlest start: Scavvies can always make Scrap, and a Builder needs less of it. */
export const SOLO = {
  seat: 'W1',
  script: `rules blood-horizon
referee: setting solo on
  setting lastTurn 30
  add warlord Wanderer, Scavvies, Builder, Scorched Hills
  add computer builder
  add computer raider
  add computer conqueror
  narrate The best standing after turn 30 wins. Each turn is resolved as soon as you are ready.
  start
`,
};

import { Scale, Sunset } from 'lucide-react';
import type { WebGame } from '../shell/game.ts';
import './theme.css';

/** The traits are the gentlest start: Scavvies can always make Scrap, and a Builder needs less of it. */
export const SOLO = {
  seat: 'W1',
  script: `rules blood-horizon
referee: preset complete
  setting solo on
  setting lastTurn 30
  setting placeNames on
  add warlord Wanderer, Scavvies, Builder, Scorched Hills
  add computer builder
  add computer raider
  add computer conqueror
  narrate The best standing after turn 30 wins. Each turn is resolved as soon as you are ready.
  start
`,
};

export const bloodHorizon: WebGame = {
  id: 'blood-horizon',
  title: 'Blood Horizon',
  summary: 'Warlords build, trade and fight over a wasteland. Orders are sealed, and each turn is resolved at once.',
  icon: Sunset,
  played: 'by post',
  tools: [
    {
      path: 'odds',
      title: 'Battle odds',
      summary: 'Exact odds for any battle, the best line, and the cheapest force.',
      icon: Scale,
      load: () => import('./odds/odds-tool.tsx'),
    },
  ],
  presets: [
    {
      name: 'complete',
      label: 'Complete',
      description: "Muster's own rules fill what the game leaves open: hidden tiers, Faith, rebellion and events.",
    },
    { label: 'Standard', description: "The game's own tables. What they leave open is yours to rule on." },
  ],
  solo: SOLO,
  load: () => import('./screens.ts'),
  commands: () => import('./referee/commands.tsx'),
};

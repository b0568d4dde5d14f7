import { Scale, Sunset } from 'lucide-react';
import type { Solo, WebGame } from '../shell/game.ts';
import './theme.css';

const LAST_TURN = 30;

export const SOLO: Solo = {
  summary: `You against three computer warlords, for ${LAST_TURN} turns. The first three turns teach you the game.`,
  levels: [
    {
      value: 'easy',
      label: 'Easy',
      description: 'For a first game. Your rivals make mistakes, and are slow to attack.',
    },
    { value: 'normal', label: 'Normal', description: 'Your rivals play soundly, and attack once the truce ends.' },
    {
      value: 'hard',
      label: 'Hard',
      description: 'Your rivals plan ahead, spy, and go for whoever leads. They never cheat.',
    },
  ],
  seat: 'W1',
  // The traits suit the first turns: Scavvies can always make Scrap, and a Builder needs less of it.
  script: (level) => `rules blood-horizon
referee: preset complete
  setting solo on
  setting lastTurn ${LAST_TURN}
  add warlord Wanderer, Scavvies, Builder, Scorched Hills
  add computer builder
  add computer raider
  add computer conqueror
  difficulty ${level}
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

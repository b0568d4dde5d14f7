import { Hexagon, Ruler } from 'lucide-react';
import type { WebGame } from '../shell/game.ts';
import './theme.css';

export const annulus: WebGame = {
  id: 'annulus',
  title: 'Annulus',
  summary: 'Run a base’s barracks, and command a hundred soldiers as squads on a map of hexes.',
  icon: Hexagon,
  played: 'at a table',
  stageName: 'session',
  tools: [
    {
      path: 'squads',
      title: 'Squad table aids',
      summary: 'Track a squad’s damage, and look up range, area and space.',
      icon: Ruler,
      load: () => import('./aids/aids-tool.tsx'),
    },
  ],
  load: () => import('./screens.ts'),
  commands: () => import('./commands.tsx'),
};

import { Hammer, Swords } from 'lucide-react';
import type { WebGame } from '../shell/game.ts';
import './theme.css';

export const massCombat: WebGame = {
  id: 'mass-combat',
  title: 'Mass combat',
  summary: 'Raise and pay a Pathfinder colony’s armies, then lead them across a battlefield of squares.',
  icon: Swords,
  played: 'at a table',
  stageName: 'week',
  tools: [
    {
      path: 'army',
      title: 'Army builder',
      summary: 'Build or import armies, and print their sheets.',
      icon: Hammer,
      load: () => import('./builder/builder-tool.tsx'),
    },
  ],
  load: () => import('./screens.ts'),
  commands: () => import('./commands.tsx'),
};

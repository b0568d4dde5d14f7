import { Scale, Sunset } from 'lucide-react';
import type { WebGame } from '../shell/game.ts';
import { SOLO } from './solo.ts';
import './theme.css';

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
  solo: SOLO,
  load: () => import('./screens.ts'),
  commands: () => import('./referee/commands.tsx'),
};

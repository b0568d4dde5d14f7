import { Swords } from 'lucide-react';
import type { WebGame } from '../shell/game.ts';
import './theme.css';

export const massCombat: WebGame = {
  id: 'mass-combat',
  title: 'Mass combat',
  summary: 'Raise and pay a Pathfinder colony’s armies, then lead them across a battlefield of squares.',
  icon: Swords,
  played: 'at a table',
  tools: [],
};

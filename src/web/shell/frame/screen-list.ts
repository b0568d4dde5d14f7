import { BookOpen, ScrollText } from 'lucide-react';
import type { Campaign } from '../data/campaign.ts';
import type { Screen } from '../game.ts';
import { LogScreen } from '../screens/log.tsx';
import { RulebookScreen } from '../screens/rulebook.tsx';

const RULES: Screen = { path: 'rules', label: 'Rules', icon: BookOpen, Component: RulebookScreen };
const LOG: Screen = { path: 'log', label: 'Log', icon: ScrollText, Component: LogScreen };

/** Every screen that this viewer has, in groups, the most used first. */
export function screenGroups({ screens, view, viewer }: Campaign): Screen[][] {
  return [screens.screens(view, viewer), [LOG, RULES]];
}

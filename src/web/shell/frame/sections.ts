import { BookOpen, Crown, Library, type LucideIcon, Mail, Newspaper, ScrollText, Settings } from 'lucide-react';

/** One entry of the menu, whose screens are tabs. It opens on the screen that has its label, or else on the first. */
export interface MenuSection {
  label: string;
  icon: LucideIcon;
}

export const SECTIONS = {
  letters: { label: 'Letters', icon: Mail },
  realms: { label: 'Realms', icon: Crown },
  reports: { label: 'Reports', icon: Newspaper },
  log: { label: 'Log', icon: ScrollText },
  library: { label: 'Library', icon: Library },
  rules: { label: 'Rules', icon: BookOpen },
  setup: { label: 'Setup', icon: Settings },
} satisfies Record<string, MenuSection>;

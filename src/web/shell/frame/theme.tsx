import { Moon, Sun, SunMoon } from 'lucide-react';
import { type ReactNode, useLayoutEffect } from 'react';
import { IconButton, useStored } from '../../kit/index.ts';

const THEMES = {
  system: { icon: SunMoon, name: 'as this device', next: 'dark' },
  dark: { icon: Moon, name: 'dark', next: 'light' },
  light: { icon: Sun, name: 'light', next: 'system' },
} as const;

type Theme = keyof typeof THEMES;

/** Sets `data-NAME` on the root element, where dialogs and toasts inherit the colours that it selects. */
export function useRootLook(name: 'theme' | 'game', value: string): void {
  useLayoutEffect(() => {
    document.documentElement.dataset[name] = value;
    return () => {
      delete document.documentElement.dataset[name];
    };
  }, [name, value]);
}

export function useTheme(): [Theme, (theme: Theme) => void] {
  const [theme, setTheme] = useStored<Theme>('theme', 'system');
  return [theme, setTheme];
}

export function ThemeButton(): ReactNode {
  const [theme, setTheme] = useTheme();
  const { icon, name, next } = THEMES[theme];
  return <IconButton icon={icon} label={`Theme: ${name}`} onClick={() => setTheme(next)} />;
}

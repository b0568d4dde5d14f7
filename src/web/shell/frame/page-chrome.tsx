import { Moon, Sun, SunMoon } from 'lucide-react';
import { type ReactNode, Suspense, useEffect, useLayoutEffect, useRef } from 'react';
import { useLocation } from 'react-router';
import { IconButton, Loading, useStored } from '../../kit/index.ts';
import { ErrorBoundary } from './error-boundary.tsx';

export function SkipLink(): ReactNode {
  return (
    <button type="button" className="skip-link button" onClick={() => document.querySelector('main')?.focus()}>
      Skip to the content
    </button>
  );
}

/** On going to another screen it takes the focus and starts at the top, as a newly loaded page would. */
export function Main({ children }: { children: ReactNode }): ReactNode {
  const { pathname } = useLocation();
  const ref = useRef<HTMLElement>(null);
  const shown = useRef(pathname);

  useEffect(() => {
    if (shown.current === pathname) return;
    shown.current = pathname;
    ref.current?.focus({ preventScroll: true });
    window.scrollTo(0, 0);
  }, [pathname]);

  return (
    <main className="main" ref={ref} tabIndex={-1}>
      <ErrorBoundary>
        <Suspense fallback={<Loading />}>{children}</Suspense>
      </ErrorBoundary>
    </main>
  );
}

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

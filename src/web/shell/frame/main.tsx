import { type ReactNode, Suspense, useEffect, useRef } from 'react';
import { useLocation } from 'react-router';
import { Loading } from '../../kit/index.ts';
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

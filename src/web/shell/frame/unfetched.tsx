import { RotateCw, WifiOff } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { Button, Empty } from '../../kit/index.ts';

// Each browser words a failed import differently, so the bundler's own event marks them.
const unfetched = new WeakSet<object>();
window.addEventListener('vite:preloadError', ({ payload }) => unfetched.add(payload));

/** Whether a fault is only a script that did not arrive. */
export function isUnfetched(fault: unknown): boolean {
  return fault instanceof Error && unfetched.has(fault);
}

export function ReloadButton(): ReactNode {
  return (
    <Button icon={RotateCw} onClick={() => window.location.reload()}>
      Reload
    </Button>
  );
}

/** Stands in for a screen whose script did not arrive. A failed import is remembered, so only a reload tries again. */
export function Unfetched(): ReactNode {
  useEffect(() => {
    const leaving = new AbortController();
    window.addEventListener('online', () => reloadIfReachable(leaving.signal), { signal: leaving.signal });
    return () => leaving.abort();
  }, []);
  return (
    <Empty wholePage icon={WifiOff} title="This screen could not be fetched" actions={<ReloadButton />}>
      Muster cannot be reached, or has been upgraded. Reload once you have a connection.
    </Empty>
  );
}

/** Asks first, since a reload that fails would put the browser's error page in place of the screens that still work. */
async function reloadIfReachable(signal: AbortSignal): Promise<void> {
  const answer = await fetch('/', { cache: 'no-store', signal }).catch(() => null);
  if (answer?.ok) window.location.reload();
}

import { Bug, RotateCw, WifiOff } from 'lucide-react';
import { Component, type ReactNode, useEffect } from 'react';
import { useLocation } from 'react-router';
import { Button, Empty } from '../../kit/index.ts';

interface Props {
  /** A fault is forgotten when this changes. */
  place: string;
  children: ReactNode;
}

interface State {
  place: string;
  fault: Error | null;
}

/** Keeps what is around it standing when a screen throws, or when its script cannot be fetched. */
export function ErrorBoundary({ children }: { children: ReactNode }): ReactNode {
  return <Boundary place={useLocation().pathname}>{children}</Boundary>;
}

class Boundary extends Component<Props, State> {
  override state: State = { place: this.props.place, fault: null };

  static getDerivedStateFromError(fault: Error): Partial<State> {
    return { fault };
  }

  static getDerivedStateFromProps({ place }: Props, state: State): State {
    return place === state.place ? state : { place, fault: null };
  }

  override render(): ReactNode {
    const { fault } = this.state;
    if (!fault) return this.props.children;
    if (isUnfetched(fault)) return <Unfetched />;
    return (
      <Empty wholePage icon={Bug} tone="bad" title="This screen could not be drawn" actions={<ReloadButton />}>
        {`Nothing in the game has changed.\n${fault.message}`}
      </Empty>
    );
  }
}

// Each browser words a failed import differently, so the bundler's own event marks them.
const unfetched = new WeakSet<object>();
window.addEventListener('vite:preloadError', ({ payload }) => unfetched.add(payload));

/** Whether a fault is only a script that did not arrive. */
export function isUnfetched(fault: unknown): boolean {
  return fault instanceof Error && unfetched.has(fault);
}

function ReloadButton(): ReactNode {
  return (
    <Button icon={RotateCw} onClick={() => window.location.reload()}>
      Reload
    </Button>
  );
}

/** Stands in for a screen whose script did not arrive. A failed import is remembered, so only a reload tries again. */
function Unfetched(): ReactNode {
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

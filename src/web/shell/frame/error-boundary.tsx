import { Bug } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { useLocation } from 'react-router';
import { Empty } from '../../kit/index.ts';
import { isUnfetched, ReloadButton, Unfetched } from './unfetched.tsx';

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

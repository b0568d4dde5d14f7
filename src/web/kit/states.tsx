import { CircleAlert, Inbox, LoaderCircle, type LucideIcon, RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from './button.tsx';
import { Row } from './layout.tsx';
import type { Tone } from './tone.ts';

interface EmptyProps {
  icon?: LucideIcon;
  tone?: Tone;
  title: string;
  /** Makes the title the page's h1, where there is nothing else on it. */
  wholePage?: boolean | undefined;
  /** What will appear here, and how to make it. */
  children?: ReactNode;
  actions?: ReactNode;
}

export function Empty({
  icon: Icon = Inbox,
  tone = 'accent',
  title,
  wholePage,
  children,
  actions,
}: EmptyProps): ReactNode {
  return (
    <div className="state" data-tone={tone}>
      <span className="state-icon">
        <Icon />
      </span>
      {wholePage ? <h1>{title}</h1> : <p className="state-title display">{title}</p>}
      {children && <p className="muted">{children}</p>}
      {actions && <Row>{actions}</Row>}
    </div>
  );
}

export function Loading({ label = 'Loading…' }: { label?: string }): ReactNode {
  return (
    <div className="state muted" role="status" data-loading>
      <LoaderCircle className="spin" />
      {label}
    </div>
  );
}

interface FailureProps {
  title?: string;
  error: Error;
  onRetry?: () => unknown;
}

export function Failure({ title = 'This could not be loaded', error, onRetry }: FailureProps): ReactNode {
  const retry = onRetry && (
    <Button icon={RotateCw} onClick={() => onRetry()}>
      Try again
    </Button>
  );
  return (
    <div role="alert">
      <Empty icon={CircleAlert} tone="bad" title={title} actions={retry}>
        {error.message}
      </Empty>
    </div>
  );
}

interface LoadedProps<Data> {
  query: { data: Data | undefined; error: Error | null; refetch: () => unknown };
  children: (data: Data) => ReactNode;
}

/** Draws a query's data, or its loading or error state. Data already shown stays when a refresh fails. */
export function Loaded<Data>({ query, children }: LoadedProps<Data>): ReactNode {
  if (query.data !== undefined) return children(query.data);
  return query.error ? <Failure error={query.error} onRetry={query.refetch} /> : <Loading />;
}

import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { HeadingRow } from './layout.tsx';
import { TONE_ICONS, type Tone } from './tone.ts';

interface CardProps extends Omit<ComponentProps<'section'>, 'title'> {
  /** A title that is a string also names the card as a region. */
  title?: ReactNode;
  /** 3 for a card within a `Section`. */
  level?: 2 | 3;
  icon?: LucideIcon;
  lead?: ReactNode;
  actions?: ReactNode;
  tone?: Tone | undefined;
}

export function Card(props: CardProps): ReactNode {
  const { title, level = 2, icon: Icon, lead, actions, tone, className = '', children, ...rest } = props;
  const Heading = `h${level}` as const;
  const heading = (
    <Heading className="card-title">
      {Icon && <Icon />}
      {title}
    </Heading>
  );
  const name = typeof title === 'string' ? title : undefined;
  return (
    <section className={`card ${className}`} data-tone={tone} aria-label={name} {...rest}>
      {title && <HeadingRow heading={heading} lead={lead} actions={actions} />}
      {children}
    </section>
  );
}

interface BadgeProps extends ComponentProps<'span'> {
  tone?: Tone;
  icon?: LucideIcon | undefined;
}

export function Badge({ tone = 'neutral', icon: Icon, children, ...rest }: BadgeProps): ReactNode {
  return (
    <span className="badge" data-tone={tone} {...rest}>
      {Icon && <Icon />}
      {children}
    </span>
  );
}

interface CalloutProps {
  tone?: Tone;
  icon?: LucideIcon;
  title?: string;
  actions?: ReactNode;
  children?: ReactNode;
}

/** A message that stays on the page. A bad one is announced at once. */
export function Callout({ tone = 'info', icon, title, actions, children }: CalloutProps): ReactNode {
  const Icon = icon ?? TONE_ICONS[tone];
  return (
    <div className="callout" data-tone={tone} role={tone === 'bad' ? 'alert' : undefined}>
      <Icon />
      <div className="callout-text">
        {title && <strong>{title}</strong>}
        {children}
      </div>
      {actions}
    </div>
  );
}

export function Disclosure({
  summary,
  className = '',
  children,
  ...rest
}: { summary: ReactNode } & ComponentProps<'details'>): ReactNode {
  return (
    <details className={`disclosure ${className}`} {...rest}>
      <summary>{summary}</summary>
      {children}
    </details>
  );
}

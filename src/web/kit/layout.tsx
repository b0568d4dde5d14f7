import { type ComponentProps, type CSSProperties, type ReactNode, useEffect } from 'react';

/** A step of the spacing scale, from 0.25 rem to 2.5 rem. */
type Gap = 1 | 2 | 3 | 4 | 5 | 6;

interface BoxProps extends ComponentProps<'div'> {
  gap?: Gap;
}

function spaced(gap: Gap, style: CSSProperties | undefined, variables: Record<string, string> = {}): CSSProperties {
  return { ...{ '--gap': `var(--space-${gap})` }, ...variables, ...style };
}

export function Stack({ gap = 4, className = '', style, ...rest }: BoxProps): ReactNode {
  return <div className={`stack ${className}`} style={spaced(gap, style)} {...rest} />;
}

interface RowProps extends BoxProps {
  align?: 'start' | 'center' | 'end';
  justify?: 'start' | 'between' | 'end';
}

/** Side by side, wrapping when there is no room. */
export function Row({ gap = 2, align, justify, className = '', style, ...rest }: RowProps): ReactNode {
  return (
    <div
      className={`row ${className}`}
      data-align={align}
      data-justify={justify}
      style={spaced(gap, style)}
      {...rest}
    />
  );
}

interface GridProps extends BoxProps {
  /** The narrowest that a column may be. */
  min?: string;
  /** Too few children to fill a row share its width. */
  fit?: boolean;
}

export function Grid({ gap = 4, min = '17rem', fit, className = '', style, ...rest }: GridProps): ReactNode {
  return <div className={`grid ${className}`} data-fit={fit} style={spaced(gap, style, { '--min': min })} {...rest} />;
}

interface SplitProps {
  /** Beside the main part on a wide screen, and below it on a phone. */
  aside: ReactNode;
  asideWidth?: string;
  children: ReactNode;
}

export function Split({ aside, asideWidth = '22rem', children }: SplitProps): ReactNode {
  return (
    <div className="split" style={{ '--aside': asideWidth } as CSSProperties}>
      <Stack>{children}</Stack>
      <Stack>{aside}</Stack>
    </div>
  );
}

interface HeadedProps {
  title: string;
  /** A sentence under the title. */
  lead?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

interface PageProps extends HeadedProps {
  width?: 'narrow' | 'normal' | 'full';
}

/** The root of every screen. It has the one h1, and names the browser's tab. */
export function Page({ title, lead, actions, width, children }: PageProps): ReactNode {
  useTitle(title);
  return (
    <div className="page" data-width={width}>
      <HeadingRow heading={<h1>{title}</h1>} lead={lead} actions={actions} />
      {children}
    </div>
  );
}

export function Section({ title, lead, actions, children }: HeadedProps): ReactNode {
  return (
    <section className="stack" style={spaced(3, undefined)} aria-label={title}>
      <HeadingRow heading={<h2>{title}</h2>} lead={lead} actions={actions} />
      {children}
    </section>
  );
}

interface HeadingRowProps {
  heading: ReactNode;
  lead?: ReactNode;
  actions?: ReactNode;
}

export function HeadingRow({ heading, lead, actions }: HeadingRowProps): ReactNode {
  return (
    <div className="heading-row">
      <div>
        {heading}
        {lead && <div className="lead">{lead}</div>}
      </div>
      {actions && <Row className="no-print">{actions}</Row>}
    </div>
  );
}

function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Muster`;
    return () => {
      document.title = 'Muster';
    };
  }, [title]);
}

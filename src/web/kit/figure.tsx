import { type CSSProperties, type ReactNode, useId, useState } from 'react';
import type { Origin, Total } from '../../engine/total.ts';
import { Badge } from './surfaces.tsx';
import type { Tone } from './tone.ts';

export const ORIGIN_LOOKS: Record<Origin, { label: string; meaning: string; tone: Tone }> = {
  source: { label: 'Source', meaning: 'From the game’s own text', tone: 'good' },
  companion: { label: 'Companion', meaning: 'From a companion text of the same game', tone: 'info' },
  book: { label: 'Book', meaning: 'From the published book that the game builds on', tone: 'neutral' },
  assumed: { label: 'Assumed', meaning: 'Muster’s own ruling, where the texts are silent', tone: 'warn' },
  added: { label: 'Muster’s own', meaning: 'Added by Muster, and no part of the game’s text', tone: 'info' },
  house: { label: 'House rule', meaning: 'Set by this campaign’s referee', tone: 'accent' },
};

export function OriginBadge({ origin }: { origin: Origin }): ReactNode {
  const { label, meaning, tone } = ORIGIN_LOOKS[origin];
  return (
    <Badge tone={tone} title={meaning}>
      {label}
    </Badge>
  );
}

const SIGNED = new Intl.NumberFormat('en', { signDisplay: 'always', useGrouping: false });

export function withSign(value: number): string {
  return SIGNED.format(value);
}

interface FigureProps {
  /** What the number is, such as "Melee". */
  label: string;
  total: Total;
  /** Writes +5, as for a modifier. */
  signed?: boolean;
  /** Shown instead of the bare number. It is text, because the button's name must hold it. */
  children?: string;
}

/** A number that opens to show its working. It may stand within a sentence. */
export function Figure({ label, total, signed, children }: FigureProps): ReactNode {
  const id = useId();
  const [open, setOpen] = useState(false);
  const shown = children ?? (signed ? withSign(total.value) : total.value);
  return (
    <>
      <button type="button" className="figure" popoverTarget={id} aria-label={`${label} ${shown}: show the working`}>
        {shown}
      </button>
      <span className="popover" id={id} popover="auto" onBeforeToggle={(event) => setOpen(event.newState === 'open')}>
        {open && <Terms label={label} total={total} signed={signed ?? false} />}
      </span>
    </>
  );
}

/** A total's working, written out. */
export function Terms({ label, total, signed }: Omit<FigureProps, 'children'>): ReactNode {
  return (
    <span className="terms">
      {[...total.terms.entries()].map(([place, term]) => (
        <span className="term" key={place}>
          <span>{term.label}</span>
          {term.origin && <OriginBadge origin={term.origin} />}
          <span>{place === 0 && !signed ? term.value : withSign(term.value)}</span>
        </span>
      ))}
      <span className="term" data-sum>
        <span>{label}</span>
        <span>{signed ? withSign(total.value) : total.value}</span>
      </span>
    </span>
  );
}

/** A grid of `Stat` tiles. */
export function Stats({ min = '6rem', children }: { min?: string; children: ReactNode }): ReactNode {
  return (
    <dl className="stats" style={{ '--min': min } as CSSProperties}>
      {children}
    </dl>
  );
}

interface StatProps {
  label: ReactNode;
  /** A small line under the value, such as a forecast. */
  note?: ReactNode;
  tone?: Tone | undefined;
  children: ReactNode;
}

export function Stat({ label, note, tone, children }: StatProps): ReactNode {
  return (
    <div className="stat" data-tone={tone}>
      <dt>{label}</dt>
      <dd className="stat-value">{children}</dd>
      {note && <dd className="small muted">{note}</dd>}
    </div>
  );
}

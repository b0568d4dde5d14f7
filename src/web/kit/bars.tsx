import type { ReactNode } from 'react';
import { writeChance } from '../../engine/chance.ts';
import { Stack } from './layout.tsx';
import type { Tone } from './tone.ts';

interface MeterProps {
  label: string;
  value: number;
  max: number;
  /** Replaces "3 / 10". */
  text?: string;
  /** A threshold to draw across the bar. */
  mark?: number;
  tone?: Tone;
  /** Draws the bar alone. */
  hideLabel?: boolean;
}

export function Meter({ label, value, max, text, mark, tone = 'accent', hideLabel }: MeterProps): ReactNode {
  const reading = text ?? `${value} / ${max}`;
  const share = (amount: number): string => `${max > 0 ? Math.min(100, Math.max(0, (amount / max) * 100)) : 0}%`;
  return (
    <div className="meter" data-tone={tone}>
      <meter className="visually-hidden" aria-label={label} aria-valuetext={reading} value={value} max={max} />
      {!hideLabel && <span aria-hidden>{label}</span>}
      {!hideLabel && (
        <span className="numeric muted" aria-hidden>
          {reading}
        </span>
      )}
      <span className="meter-track">
        <span className="meter-fill" style={{ width: share(value) }} />
        {mark !== undefined && <span className="meter-mark" style={{ left: share(mark) }} />}
      </span>
    </div>
  );
}

export interface Share {
  label: string;
  chance: number;
  tone: Tone;
}

/** The ways in which a battle can end, as one bar and in figures. */
export function OutcomeBar({ shares }: { shares: Share[] }): ReactNode {
  return (
    <Stack gap={2}>
      <div className="outcome-bar" aria-hidden>
        {shares
          .filter(({ chance }) => chance > 0)
          .map(({ label, chance, tone }) => (
            <span key={label} data-tone={tone} style={{ width: `${chance * 100}%` }} />
          ))}
      </div>
      <dl className="outcome-figures">
        {shares.map(({ label, chance, tone }) => (
          <div key={label} data-tone={tone}>
            <dt>{label}</dt>
            <dd className="numeric">{writeChance(chance)}</dd>
          </div>
        ))}
      </dl>
    </Stack>
  );
}

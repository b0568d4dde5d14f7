import type { ReactNode } from 'react';
import { writeChance } from '../../engine/chance.ts';
import { Stack, type Tone } from '../kit/index.ts';
import './outcome-bar.css';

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

import type { ReactNode } from 'react';
import type { Total } from '../../../engine/total.ts';
import type { Sheet } from '../../../rulesets/mass-combat/army/sheet.ts';
import { Figure, Meter } from '../../kit/index.ts';

/** A figure that is null, such as Ranged without a ranged attack, is left out. */
export type Shown = [label: string, total: Total | null, signed?: 'signed'];

/** A strip of figures, each of which opens to its working. */
export function Figures({ figures }: { figures: Shown[] }): ReactNode {
  return (
    <dl className="mc-figures">
      {figures.map(
        ([label, total, signed]) =>
          total && (
            <div key={label}>
              <dt>{label}</dt>
              <dd>
                <Figure label={label} total={total} signed={signed !== undefined} />
              </dd>
            </div>
          ),
      )}
    </dl>
  );
}

export function fightingFigures(sheet: Sheet): Shown[] {
  return [
    ['ACR', sheet.acr],
    ['AC', sheet.ac],
    ['Melee', sheet.melee, 'signed'],
    ['Ranged', sheet.ranged, 'signed'],
    ['Maneuver', sheet.maneuver],
  ];
}

/** The mark on the bar is the rout threshold. */
export function Health({ hp, sheet, hideLabel = false }: { hp: number; sheet: Sheet; hideLabel?: boolean }): ReactNode {
  const mark = sheet.routThreshold.value;
  return (
    <Meter label="HP" value={hp} max={sheet.hp.value} mark={mark} tone={healthTone(hp, sheet)} hideLabel={hideLabel} />
  );
}

export function healthTone(hp: number, sheet: Sheet): 'good' | 'warn' | 'bad' {
  if (hp < sheet.routThreshold.value) return 'bad';
  return hp * 2 <= sheet.hp.value ? 'warn' : 'good';
}

import { CircleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Total } from '../../../engine/total.ts';
import { capitalise } from '../../../language/text.ts';
import { type ArmyView, type Fault, fieldInWords, type Sheet } from '../../../rulesets/mass-combat/client.ts';
import { Badge, Figure, Meter, OriginBadge, type Tone } from '../../kit/index.ts';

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

/** The mark on the bar is the rout threshold. With a word for its wounds, `hp` is rough and is not printed. */
export function Health({ hp, wounds, sheet }: Pick<ArmyView, 'hp' | 'wounds' | 'sheet'>): ReactNode {
  if (wounds)
    return <Meter label="HP" value={hp} max={sheet.hp.value} text={capitalise(wounds)} tone={healthTone(hp, sheet)} />;
  const mark = sheet.routThreshold.value;
  return <Meter label="HP" value={hp} max={sheet.hp.value} mark={mark} tone={healthTone(hp, sheet)} />;
}

export function healthTone(hp: number, sheet: Sheet): 'good' | 'warn' | 'bad' {
  if (hp < sheet.routThreshold.value) return 'bad';
  return hp * 2 <= sheet.hp.value ? 'warn' : 'good';
}

/** What is wrong, the rule that says so, and what would do instead. */
export function Faults({ faults, withFields }: { faults: readonly Fault[]; withFields?: boolean }): ReactNode {
  if (faults.length === 0) return null;
  return (
    <ul className="mc-faults">
      {[...faults.entries()].map(([place, { field, problem, rule, allowed }]) => (
        <li key={place} data-tone={rule ? 'warn' : 'bad'}>
          <CircleAlert />
          <div>
            <strong>{withFields ? `${fieldInWords(field)}: ${problem}` : problem}</strong>
            {rule && (
              <p>
                {rule.text} <OriginBadge origin={rule.origin} />
              </p>
            )}
            <p className="muted">Allowed: {allowed}.</p>
          </div>
        </li>
      ))}
    </ul>
  );
}

export function Badges({ names, tone }: { names: readonly string[]; tone?: Tone }): ReactNode {
  return [...new Set(names)].map((name) => (
    <Badge key={name} tone={tone}>
      {name}
    </Badge>
  ));
}

import { CircleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Fault } from '../../../rulesets/mass-combat/army/fault.ts';
import { OriginBadge } from '../../kit/index.ts';

/** What is wrong, the rule that says so, and what would do instead. */
export function Faults({ faults, withFields }: { faults: readonly Fault[]; withFields?: boolean }): ReactNode {
  if (faults.length === 0) return null;
  return (
    <ul className="mc-faults">
      {[...faults.entries()].map(([place, { field, problem, rule, allowed }]) => (
        <li key={place} data-tone={rule ? 'warn' : 'bad'}>
          <CircleAlert />
          <div>
            <strong>{withFields ? `${field}: ${problem}` : problem}</strong>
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

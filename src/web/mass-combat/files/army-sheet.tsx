import type { ReactNode } from 'react';
import { lineText, type SheetedArmy, sheetLines } from '../../../rulesets/mass-combat/files/printed-sheet.ts';
import { Figure } from '../../kit/index.ts';

/** The sheet in the game's order of fields. Its figures open to their working, unless it is `plain`, for paper. */
export function ArmySheet({ army, plain }: { army: SheetedArmy; plain?: boolean }): ReactNode {
  return (
    <dl className="mc-sheet">
      {sheetLines(army).map((line) => (
        <div key={line.label}>
          <dt>{line.label}</dt>
          <dd>
            {plain
              ? lineText(line)
              : line.parts.map((part) => (typeof part === 'string' ? part : <Figure key={part.label} {...part} />))}
          </dd>
        </div>
      ))}
    </dl>
  );
}

import type { ReactNode } from 'react';
import type { Roll } from '../../engine/dice.ts';
import { Row, Stack } from './layout.tsx';

const SQUARE = 'M7 3h18a4 4 0 0 1 4 4v18a4 4 0 0 1-4 4H7a4 4 0 0 1-4-4V7a4 4 0 0 1 4-4z';

const OUTLINES: Record<number, string> = {
  4: 'M16 1 31 26H1z',
  8: 'M16 1 31 16 16 31 1 16z',
  10: 'M16 1 30 18 16 31 2 18z',
  12: 'M16 1 31 12 25 30H7L1 12z',
  20: 'M16 1 29 8.5v15L16 31 3 23.5v-15z',
};

/** The pips of each face of a d6, as cells of a 3 by 3 grid. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

const SOURCES = { typed: ', rolled at the table', overruled: ', set by the referee' };

export function Die({ sides, value, source }: Pick<Roll, 'sides' | 'value' | 'source'>): ReactNode {
  const pips = sides === 6 ? PIPS[value - 1] : undefined;
  return (
    <svg className="die" viewBox="0 0 32 32" role="img" data-source={source}>
      <title>{`d${sides}: ${value}${source ? SOURCES[source] : ''}`}</title>
      <path className="die-body" d={OUTLINES[sides] ?? SQUARE} />
      {pips?.map((cell) => (
        <circle key={cell} cx={9.5 + (cell % 3) * 6.5} cy={9.5 + Math.floor(cell / 3) * 6.5} r={2.3} />
      ))}
      {!pips && (
        <text x={16} y={sides === 4 ? 22.5 : 20.5} textAnchor="middle">
          {value}
        </text>
      )}
    </svg>
  );
}

/** A command's dice, in a row for each occasion. */
export function Rolls({ rolls }: { rolls: readonly Roll[] }): ReactNode {
  const occasions = [...new Set(rolls.map((roll) => roll.key))];
  return (
    <Stack gap={1}>
      {occasions.map((occasion) => (
        <Row key={occasion} gap={1}>
          {rolls
            .filter((roll) => roll.key === occasion)
            .map(({ count, sides, value, source }) => (
              <Die key={count} sides={sides} value={value} source={source} />
            ))}
          <span className="small muted">{occasion}</span>
        </Row>
      ))}
    </Stack>
  );
}

import { ChartLine } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import { Disclosure, Empty, Row, Stack, Table } from '../../kit/index.ts';

export interface Series {
  name: string;
  colour: CSSProperties;
  /** By turn. */
  values: Map<number, number>;
}

const GRID_LINES = 4;
const MAX_TURN_LABELS = 8;
/** Past the theme's colours, and for those who cannot tell them apart, lines differ by their dashes too. */
const DASHES = ['', '7 4', '2 4', '12 3', '8 3 2 3'];

/** Lines over the turns. Only the lines stretch with the page, so the labels stay readable at any width. */
export function Chart({ label, series }: { label: string; series: Series[] }): ReactNode {
  const turns = [...new Set(series.flatMap(({ values }) => [...values.keys()]))].sort((a, b) => a - b);
  const [first = 0, last = 0] = [turns[0], turns.at(-1)];
  if (turns.length < 2) {
    return (
      <Empty icon={ChartLine} title="Too early to chart">
        It takes two turns to draw a line.
      </Empty>
    );
  }
  const step = niceStep(Math.max(1, ...series.flatMap(({ values }) => [...values.values()])) / GRID_LINES);
  const x = (turn: number): number => ((turn - first) / (last - first)) * 100;
  const y = (value: number): number => 100 - (value / (step * GRID_LINES)) * 100;
  const levels = [...Array(GRID_LINES + 1).keys()].map((line) => line * step);
  const labelled = turns.filter((_, index) => index % Math.ceil(turns.length / MAX_TURN_LABELS) === 0);
  const lines = series.map((line, index) => ({ ...line, dashes: DASHES[index % DASHES.length] }));
  const columns = series.map(({ name, values }) => ({
    header: name,
    align: 'end' as const,
    cell: (turn: number) => values.get(turn) ?? '',
  }));

  return (
    <Stack gap={2}>
      <svg className="bh-chart" role="img" aria-label={`${label}, from turn ${first} to turn ${last}`}>
        {levels.map((level) => (
          <g key={level}>
            <line x1="0" x2="100%" y1={`${y(level)}%`} y2={`${y(level)}%`} />
            <text x="-8" y={`${y(level)}%`} dy="4" textAnchor="end">
              {level}
            </text>
          </g>
        ))}
        {labelled.map((turn) => (
          <text key={turn} x={`${x(turn)}%`} y="100%" dy="18" textAnchor="middle">
            {turn === first ? `Turn ${turn}` : turn}
          </text>
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          {lines.map(({ name, colour, values, dashes }) => (
            <polyline
              key={name}
              style={colour}
              strokeDasharray={dashes}
              points={[...values].map(([turn, value]) => `${x(turn)},${y(value)}`).join(' ')}
            />
          ))}
        </svg>
      </svg>
      <Row gap={3} className="bh-legend">
        {lines.map(({ name, colour, dashes }) => (
          <span key={name}>
            <svg width="22" height="8" aria-hidden="true">
              <polyline style={colour} strokeDasharray={dashes} points="0,4 22,4" />
            </svg>{' '}
            {name}
          </span>
        ))}
      </Row>
      <Disclosure className="disclosure small" summary="The figures">
        <Table
          label={label}
          phone="scroll"
          rows={turns}
          columns={[{ header: 'Turn', cell: (turn) => turn }, ...columns]}
        />
      </Disclosure>
    </Stack>
  );
}

/** The least round whole number that is at least this. */
function niceStep(least: number): number {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(least)));
  return (
    ([1, 1.5, 2, 2.5, 3, 4, 5, 6, 8].find((digit) => digit * power >= least && Number.isInteger(digit * power)) ?? 10) *
    power
  );
}

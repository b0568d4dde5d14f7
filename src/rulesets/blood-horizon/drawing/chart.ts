import { nice, ticks } from 'd3-array';
import type { Element } from 'hast';
import { h, s } from 'hastscript';

export interface Series {
  name: string;
  /** As CSS writes it. */
  colour: string;
  /** By turn. */
  values: Map<number, number>;
}

const LEVELS = 4;
const TURN_LABELS = 5;

/** Past the theme's colours, and for those who cannot tell them apart, lines differ by their dashes too. */
const DASHES = ['none', '7 4', '2 4', '12 3', '8 3 2 3'];

/** The labels lie in the margins. */
const PLOT_STYLE = 'display: block; width: calc(100% - 3.5rem); margin: 0.5rem 1rem 1.5rem 2.5rem; overflow: visible';
const KEY_STYLE = 'display: flex; flex-wrap: wrap; gap: 0.25rem 1rem; margin: 0; padding: 0; list-style: none';

/**
 * Lines over the turns, `height` pixels tall and as wide as its place. Only the lines stretch, so the labels stay
 * readable at any width. It needs no style sheet, only the page's `--line` and `--ink-soft` colours.
 */
export function drawChart(label: string, series: Series[], height: number): Element {
  const turns = turnsOf(series);
  const first = turns[0] ?? 1;
  const last = Math.max(first + 1, turns.at(-1) ?? 0);
  const highest = Math.max(LEVELS, ...series.map(({ values }) => Math.max(...values.values())));
  const [, top] = nice(0, highest, LEVELS);
  const x = (turn: number): string => (((turn - first) / (last - first)) * 100).toFixed(2);
  const y = (value: number): string => (100 - (value / top) * 100).toFixed(2);

  const levels = ticks(0, top, LEVELS).flatMap((level) => [
    s('line', { x2: '100%', y1: `${y(level)}%`, y2: `${y(level)}%`, stroke: 'var(--line)' }),
    s('text', { x: -8, y: `${y(level)}%`, dy: 4, textAnchor: 'end' }, level),
  ]);
  const turnLabels = ticks(first, last, Math.min(TURN_LABELS, last - first)).map((turn, place) =>
    s('text', { x: `${x(turn)}%`, y: '100%', dy: 18, textAnchor: 'middle' }, place === 0 ? `Turn ${turn}` : turn),
  );
  const lines = series.map(({ colour, values }, place) =>
    drawLine(colour, place, [...values].map(([turn, value]) => `${x(turn)},${y(value)}`).join(' ')),
  );
  return s(
    'svg',
    { role: 'img', ariaLabel: label, style: `${PLOT_STYLE}; height: ${height}px` },
    s('g', { fill: 'var(--ink-soft)', fontSize: '0.75rem' }, levels, turnLabels),
    s('svg', { viewBox: '0 0 100 100', preserveAspectRatio: 'none', style: 'overflow: visible' }, lines),
  );
}

/** For a chart of the same series, in the same order. */
export function drawChartKey(series: Omit<Series, 'values'>[]): Element {
  const entries = series.map(({ name, colour }, place) =>
    h(
      'li',
      { style: 'display: flex; align-items: center; gap: 0.4rem; overflow-wrap: anywhere' },
      s('svg', { width: 22, height: 8, ariaHidden: 'true', style: 'flex: none' }, drawLine(colour, place, '0,4 22,4')),
      name,
    ),
  );
  return h('ul', { ariaLabel: 'Key', style: KEY_STYLE }, entries);
}

/** Every turn for which some series has a value, in order. */
export function turnsOf(series: Series[]): number[] {
  return [...new Set(series.flatMap(({ values }) => [...values.keys()]))].sort((a, b) => a - b);
}

function drawLine(colour: string, place: number, points: string): Element {
  return s('polyline', {
    points,
    fill: 'none',
    stroke: colour,
    strokeWidth: 2.5,
    strokeLinejoin: 'round',
    strokeDasharray: DASHES[place % DASHES.length],
    vectorEffect: 'non-scaling-stroke',
  });
}

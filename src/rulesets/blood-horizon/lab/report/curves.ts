import type { Findings } from '../findings.ts';
import { type Drawing, shape } from './drawing.ts';

const PLOT = { left: 34, right: 290, top: 8, bottom: 138 };
const GRID_LINES = 4;
const TURN_LABELS = 6;

/** One figure over the turns, with a line for each variant. */
export function drawCurve({ figure, lines }: Findings['curves'][number], variants: string[]): Drawing {
  const turns = Math.max(2, ...lines.map(({ length }) => length));
  const step = roundUp(Math.max(...lines.flat(), 1) / GRID_LINES);
  const x = (turn: number): string => (PLOT.left + ((turn - 1) / (turns - 1)) * (PLOT.right - PLOT.left)).toFixed(1);
  const y = (value: number): string =>
    (PLOT.bottom - (value / (step * GRID_LINES)) * (PLOT.bottom - PLOT.top)).toFixed(1);

  const levels = Array.from({ length: GRID_LINES + 1 }, (_, line) => line * step).flatMap((level) => [
    shape('line', { x1: PLOT.left, x2: PLOT.right, y1: y(level), y2: y(level) }),
    shape('text', { class: 'lab-level', x: PLOT.left - 5, y: y(level), dy: 3 }, `${level}`),
  ]);
  const every = roundUp(turns / TURN_LABELS);
  const ticks = Array.from({ length: Math.floor(turns / every) }, (_, tick) => (tick + 1) * every).map((turn) =>
    shape('text', { x: x(turn), y: PLOT.bottom + 14 }, `${turn}`),
  );
  const drawn = lines.map((line, variant) => {
    const points = line.map((value, index) => `${x(index + 1)},${y(value)}`).join(' ');
    return shape('polyline', { class: `lab-series-${variant + 1}`, points });
  });
  const ends = lines.map((line, variant) => `${variants[variant]} ends at ${line.at(-1)?.toFixed(1) ?? 'nothing'}`);
  const picture = { viewBox: '0 0 300 158', role: 'img', 'aria-label': `${figure} by turn: ${ends.join(', ')}` };
  return shape('figure', {}, shape('figcaption', {}, figure), shape('svg', picture, ...levels, ...ticks, ...drawn));
}

/** To a whole 1, 2 or 5 times a power of ten. */
function roundUp(least: number): number {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(least)));
  return ([1, 2, 5].find((digit) => digit * power >= least) ?? 10) * power;
}

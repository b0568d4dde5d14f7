import { percent, type Rate, type Section, writeRate } from '../findings.ts';
import { type Drawing, shape } from './drawing.ts';

/** A row for each thing counted, and in it a bar with its interval for each variant. */
export function drawRates({ title, fair, rows }: Section, variants: string[]): Drawing {
  const highest = Math.max(0, ...rows.flatMap(({ rates }) => rates.map((rate) => rate?.high ?? 0)));
  const top = fair === null ? 1 : Math.max(highest, fair) * 1.05;
  const across = (share: number): string => `${((share / top) * 100).toFixed(2)}%`;

  function drawRate(rate: Rate | null, variant: number): Drawing {
    const bar = rate && [
      shape('rect', { y: 2, height: 12, width: across(rate.rate), rx: 2 }),
      shape('line', { class: 'lab-interval', x1: across(rate.low), x2: across(rate.high), y1: 8, y2: 8 }),
    ];
    const mark =
      fair === null ? [] : [shape('line', { class: 'lab-fair', x1: across(fair), x2: across(fair), y2: 16 })];
    return shape(
      'div',
      { class: `lab-rate lab-series-${variant + 1}`, title: `${variants[variant]}: ${writeWorking(rate)}` },
      shape('svg', { height: 16, 'aria-hidden': 'true' }, ...(bar ?? []), ...mark),
      shape('span', {}, shape('span', { class: 'lab-unseen' }, `${variants[variant]}: `), writeRate(rate)),
    );
  }

  const drawn = rows.map(({ label, rates }) =>
    shape('tr', {}, shape('th', { scope: 'row' }, label), shape('td', {}, ...rates.map(drawRate))),
  );
  const note = fair === null ? '' : `The dotted line is an even share, ${percent(fair)}.`;
  const caption = shape('caption', {}, shape('span', { class: 'lab-unseen' }, `${title}. `), note);
  return shape('table', { class: 'lab-rates' }, caption, shape('tbody', {}, ...drawn));
}

function writeWorking(rate: Rate | null): string {
  if (!rate) return 'it never came up';
  return `${rate.hits} of ${rate.trials}${rate.example === null ? '' : `, first in game ${rate.example}`}`;
}

import type { Element } from 'hast';
import { h, s } from 'hastscript';
import { percent, type Rate, type Section, writeRate } from '../findings.ts';

/** A row for each thing counted, and in it a bar with its interval for each variant. */
export function drawRates({ title, fair, rows }: Section, variants: string[]): Element {
  const highest = Math.max(0, ...rows.flatMap(({ rates }) => rates.map((rate) => rate?.high ?? 0)));
  const top = fair === null ? 1 : Math.max(highest, fair) * 1.05;
  const across = (share: number): string => `${((share / top) * 100).toFixed(2)}%`;

  function drawRate(rate: Rate | null, variant: number): Element {
    const bar = rate && [
      s('rect', { y: 2, height: 12, width: across(rate.rate), rx: 2 }),
      s('line', { class: 'lab-interval', x1: across(rate.low), x2: across(rate.high), y1: 8, y2: 8 }),
    ];
    const mark = fair === null ? [] : [s('line', { class: 'lab-fair', x1: across(fair), x2: across(fair), y2: 16 })];
    return h(
      'div',
      { class: `lab-rate lab-series-${variant + 1}`, title: `${variants[variant]}: ${writeWorking(rate)}` },
      s('svg', { height: 16, 'aria-hidden': 'true' }, ...(bar ?? []), ...mark),
      h('span', h('span', { class: 'lab-unseen' }, `${variants[variant]}: `), writeRate(rate)),
    );
  }

  const drawn = rows.map(({ label, rates }) =>
    h('tr', h('th', { scope: 'row' }, label), h('td', ...rates.map(drawRate))),
  );
  const note = fair === null ? '' : `The dotted line is an even share, ${percent(fair)}.`;
  const caption = h('caption', h('span', { class: 'lab-unseen' }, `${title}. `), note);
  return h('table', { class: 'lab-rates' }, caption, h('tbody', ...drawn));
}

function writeWorking(rate: Rate | null): string {
  if (!rate) return 'it never came up';
  return `${rate.hits} of ${rate.trials}${rate.example === null ? '' : `, first in game ${rate.example}`}`;
}

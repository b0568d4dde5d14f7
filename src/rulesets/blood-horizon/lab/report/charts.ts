import type { Element } from 'hast';
import { h, s } from 'hastscript';
import { drawChart, drawChartKey } from '../../drawing/chart.ts';
import {
  type Findings,
  GROWTH,
  NEVER_WORTH_IT,
  percent,
  type Rate,
  type Section,
  writeDesign,
  writeNeverWorthIt,
  writeRate,
} from '../findings.ts';

const CURVE_HEIGHT = 130;

/**
 * All the findings. The saved file and the web app both show this tree, so the two cannot differ. It takes its colours
 * from the page, by the names that the web app uses.
 */
export function drawFindings(findings: Findings): Element {
  const { variants, caveat, sections, curves } = findings;
  const neverWorthIt = writeNeverWorthIt(findings).map((text) => h('li', text));
  const growth = curves.map((curve) => drawCurve(curve, variants));
  return h(
    'div.lab',
    h('style', STYLE),
    h('p', writeDesign(findings)),
    h('p.lab-caveat', caveat),
    drawChartKey(variants.map((name, place) => ({ name, colour: colourAt(place) }))),
    sections.map((section) => part(section, drawRates(section, variants))),
    part(NEVER_WORTH_IT, h('ul', neverWorthIt)),
    part(GROWTH, h('div.lab-curves', growth)),
  );
}

function part({ title, lead }: { title: string; lead: string }, body: Element): Element {
  return h('section', h('h2', title), h('p.lab-lead', lead), body);
}

/** One figure over the turns, with a line for each variant. */
function drawCurve({ figure, lines }: Findings['curves'][number], variants: string[]): Element {
  const series = variants.map((name, place) => ({
    name,
    colour: colourAt(place),
    values: new Map(lines[place]?.map((value, index) => [index + 1, value])),
  }));
  const ends = variants.map((name, place) => `${name} ends at ${lines[place]?.at(-1)?.toFixed(1) ?? 'nothing'}`);
  return h('figure', h('figcaption', figure), drawChart(`${figure} by turn: ${ends.join(', ')}`, series, CURVE_HEIGHT));
}

function colourAt(place: number): string {
  return `var(--series-${place + 1})`;
}

const STYLE = `
.lab { display: grid; grid-template-columns: minmax(0, 1fr); gap: 1rem; }
.lab p, .lab h2, .lab ul, .lab figure { margin: 0; }
.lab section { padding: 1rem; border: 1px solid var(--line); border-radius: 4px; background: var(--surface); }
.lab h2 { font-size: 1.15rem; }
.lab .lab-lead { margin: 0.2rem 0 0.6rem; color: var(--ink-soft); font-size: 0.85rem; }
.lab-caveat { padding: 0.6rem 1rem; border-left: 4px solid var(--line-strong); background: var(--surface); }
.lab-series-1 { --series: var(--series-1); }
.lab-series-2 { --series: var(--series-2); }
.lab-unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
.lab-rates { position: relative; width: 100%; border-collapse: collapse; font-size: 0.85rem; }
.lab-rates caption { caption-side: bottom; padding-top: 0.3rem; color: var(--ink-soft); text-align: left; }
.lab-rates tr { border-top: 1px solid var(--line); }
.lab-rates th { width: 32%; padding: 0.3rem 0.6rem 0.3rem 0; font-weight: 500; text-align: left; }
.lab-rates td { padding: 0.3rem 0; }
.lab-rate { display: grid; grid-template-columns: minmax(0, 1fr) 9.6rem; gap: 0.5rem; align-items: center; }
.lab-rate { font-variant-numeric: tabular-nums; text-align: right; white-space: nowrap; }
.lab-rate svg { width: 100%; height: 16px; }
.lab-rate rect { fill: var(--series); opacity: 0.7; }
.lab-interval { stroke: var(--ink); stroke-width: 2; }
.lab-fair { stroke: var(--ink); stroke-dasharray: 2 2; }
.lab-curves { display: grid; grid-template-columns: repeat(auto-fill, minmax(15rem, 1fr)); gap: 1rem; }
.lab-curves figcaption { font-size: 0.85rem; font-weight: 600; }
@media (max-width: 34rem) { .lab-rates th, .lab-rates td { display: block; width: auto; } .lab-rates th { padding-bottom: 0; } }
`;

/** A row for each thing counted, and in it a bar with its interval for each variant. */
function drawRates({ title, fair, rows }: Section, variants: string[]): Element {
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

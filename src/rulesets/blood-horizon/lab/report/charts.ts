import type { Element } from 'hast';
import { h } from 'hastscript';
import { drawChart, drawChartKey } from '../../drawing/chart.ts';
import { type Findings, GROWTH, NEVER_WORTH_IT, writeDesign, writeNeverWorthIt } from '../findings.ts';
import { drawRates } from './rates.ts';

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

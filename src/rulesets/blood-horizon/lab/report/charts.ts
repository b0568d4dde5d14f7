import { type Findings, GROWTH, NEVER_WORTH_IT, writeDesign, writeNeverWorthIt } from '../findings.ts';
import { drawCurve } from './curves.ts';
import { type Drawing, shape } from './drawing.ts';
import { drawRates } from './rates.ts';

/** All the findings. It takes its colours from the page, by the names that the web app uses. */
export function drawFindings(findings: Findings): Drawing {
  const { variants, caveat, sections, curves } = findings;
  const keys = variants.map((name, index) => shape('li', { class: `lab-series-${index + 1}` }, name));
  const neverWorthIt = writeNeverWorthIt(findings).map((text) => shape('li', {}, text));
  return shape(
    'div',
    { class: 'lab' },
    shape('style', {}, STYLE),
    shape('p', {}, writeDesign(findings)),
    shape('p', { class: 'lab-caveat' }, caveat),
    shape('ul', { class: 'lab-key', 'aria-label': 'Key' }, ...keys),
    ...sections.map((section) => part(section, drawRates(section, variants))),
    part(NEVER_WORTH_IT, shape('ul', {}, ...neverWorthIt)),
    part(GROWTH, shape('div', { class: 'lab-curves' }, ...curves.map((curve) => drawCurve(curve, variants)))),
  );
}

function part({ title, lead }: { title: string; lead: string }, body: Drawing): Drawing {
  return shape('section', {}, shape('h2', {}, title), shape('p', { class: 'lab-lead' }, lead), body);
}

// It is written out as text, so it has no quotation marks and no angle brackets.
const STYLE = `
.lab { display: grid; grid-template-columns: minmax(0, 1fr); gap: 1rem; }
.lab p, .lab h2, .lab ul, .lab figure { margin: 0; }
.lab section { padding: 1rem; border: 1px solid var(--line); border-radius: 4px; background: var(--surface); }
.lab h2 { font-size: 1.15rem; }
.lab .lab-lead { margin: 0.2rem 0 0.6rem; color: var(--ink-soft); font-size: 0.85rem; }
.lab-caveat { padding: 0.6rem 1rem; border-left: 4px solid var(--line-strong); background: var(--surface); }
.lab-series-1 { --series: var(--series-1); }
.lab-series-2 { --series: var(--series-2); stroke-dasharray: 6 3; }
.lab-key { display: flex; flex-wrap: wrap; gap: 0.3rem 1.2rem; padding: 0; list-style: none; font-weight: 600; }
.lab-key li { padding-left: 0.5rem; border-left: 1.4rem solid var(--series); overflow-wrap: anywhere; }
.lab-unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
.lab-rates { position: relative; width: 100%; border-collapse: collapse; font-size: 0.85rem; }
.lab-rates caption { caption-side: bottom; padding-top: 0.3rem; color: var(--ink-soft); text-align: left; }
.lab-rates tr { border-top: 1px solid var(--line); }
.lab-rates th { width: 32%; padding: 0.3rem 0.6rem 0.3rem 0; font-weight: 500; text-align: left; }
.lab-rates td { padding: 0.3rem 0; }
.lab-rate { display: grid; grid-template-columns: minmax(0, 1fr) 9.6rem; gap: 0.5rem; align-items: center; }
.lab-rate { font-variant-numeric: tabular-nums; text-align: right; white-space: nowrap; }
.lab-rate svg { width: 100%; height: 16px; stroke-dasharray: none; }
.lab-rate rect { fill: var(--series); opacity: 0.7; }
.lab-interval { stroke: var(--ink); stroke-width: 2; }
.lab-fair { stroke: var(--ink); stroke-dasharray: 2 2; }
.lab-curves { display: grid; grid-template-columns: repeat(auto-fill, minmax(15rem, 1fr)); gap: 1rem; }
.lab-curves figcaption { font-size: 0.85rem; font-weight: 600; }
.lab-curves svg { width: 100%; height: auto; }
.lab-curves line { stroke: var(--line); }
.lab-curves text { fill: var(--ink-soft); font-size: 11px; text-anchor: middle; }
.lab-curves .lab-level { text-anchor: end; }
.lab-curves polyline { fill: none; stroke: var(--series); stroke-width: 2; }
@media (max-width: 34rem) { .lab-rates th, .lab-rates td { display: block; width: auto; } .lab-rates th { padding-bottom: 0; } }
`;

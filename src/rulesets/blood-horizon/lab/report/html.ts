import { escape as escapeHtml } from 'html-escaper';
import type { Findings } from '../findings.ts';
import { drawFindings } from './charts.ts';
import type { Drawing } from './drawing.ts';

const PAGE_STYLE = `
:root {
  color-scheme: light dark;
  --surface: light-dark(#fffcf7, #211917);
  --line: light-dark(#ddcfbc, #3e312c);
  --line-strong: light-dark(#918371, #8a766d);
  --ink: light-dark(#271c17, #f2e8e0);
  --ink-soft: light-dark(#62534a, #bba99f);
  --series-1: light-dark(#b5402a, #f28b72);
  --series-2: light-dark(#2464a8, #7db4f0);
}
body { max-width: 60rem; margin: auto; padding: 1rem; font: 1rem/1.45 system-ui, sans-serif; }
body { background: light-dark(#f4ede3, #17110f); color: var(--ink); }
`;

/** One file that needs no other, no script and no network. */
export function writeHtml(findings: Findings): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Balance lab: ${escapeHtml(findings.variants.join(' against '))}</title>
<style>${PAGE_STYLE}</style>
</head>
<body><main><h1>Blood Horizon balance lab</h1>
${markup(drawFindings(findings))}
</main></body>
</html>
`;
}

function markup(drawing: Drawing): string {
  if (typeof drawing === 'string') return escapeHtml(drawing);
  const { tag, attributes, children } = drawing;
  const written = Object.entries(attributes).map(([name, value]) => ` ${name}="${escapeHtml(`${value}`)}"`);
  return `<${tag}${written.join('')}>${children.map(markup).join('')}</${tag}>`;
}

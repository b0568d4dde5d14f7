import { toHtml } from 'hast-util-to-html';
import { h } from 'hastscript';
import type { Findings } from '../findings.ts';
import { drawFindings } from './charts.ts';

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
  const head = h(
    'head',
    h('meta', { charset: 'utf-8' }),
    h('meta', { name: 'viewport', content: 'width=device-width, initial-scale=1' }),
    h('title', `Balance lab: ${findings.variants.join(' against ')}`),
    h('style', PAGE_STYLE),
  );
  const body = h('body', h('main', h('h1', 'Blood Horizon balance lab'), drawFindings(findings)));
  return `<!doctype html>\n${toHtml(h('html', { lang: 'en' }, head, body))}\n`;
}

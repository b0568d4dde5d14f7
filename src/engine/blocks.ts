import type { Block } from './notice.ts';

export function heading(text: string): Block {
  return { type: 'heading', text };
}

export function line(text: string, tone?: 'failure' | 'warning' | 'aside'): Block {
  return tone ? { type: 'line', text, tone } : { type: 'line', text };
}

export function list(items: string[]): Block {
  return { type: 'list', items };
}

export function grid(columns: string[], rows: (string | number)[][]): Block {
  return { type: 'table', columns, rows };
}

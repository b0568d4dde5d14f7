import type { Block, Notice } from './notice.ts';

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

/** A section that is a list, or no section where there is nothing to list. */
export function listed(topic: string, title: string, items: string[]): Notice[] {
  return items.length > 0 ? [{ topic, title, blocks: [list(items)] }] : [];
}

import type { Block, Notice } from './notice.ts';

export function heading(text: string): Block {
  return { type: 'heading', text };
}

/** A heading that folds away all the blocks after it. */
export function foldedUnder(text: string): Block {
  return { type: 'heading', text, folds: true };
}

/** The blocks that are always shown, and the fold that hides the rest, if there is one. */
export function splitAtFold(blocks: readonly Block[]): { shown: Block[]; fold?: { title: string; blocks: Block[] } } {
  const at = blocks.findIndex((block) => block.type === 'heading' && block.folds);
  const opening = blocks[at];
  if (opening?.type !== 'heading') return { shown: [...blocks] };
  return { shown: blocks.slice(0, at), fold: { title: opening.text, blocks: blocks.slice(at + 1) } };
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

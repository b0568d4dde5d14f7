import type { Element } from 'hast';
import { h } from 'hastscript';
import { splitAtFold } from '../engine/blocks.ts';
import type { Block } from '../engine/notice.ts';
import { cellsOf } from './tables.ts';

/** Blocks as elements, whose serialiser escapes every string. `beside` gives what stands before a heading's words. */
export function blockElements(blocks: readonly Block[], beside: (heading: string) => Element[] = () => []): Element[] {
  const { shown, fold } = splitAtFold(blocks);
  const folded = fold ? [h('details', h('summary', fold.title), blockElements(fold.blocks))] : [];
  return [...shown.map((block) => blockElement(block, beside)), ...folded];
}

function blockElement(block: Block, beside: (heading: string) => Element[]): Element {
  switch (block.type) {
    case 'heading':
      return h('h4', beside(block.text), block.text);
    case 'line':
      return h('p', { className: block.tone }, block.text);
    case 'list':
      return h('ul', ...block.items.map((item) => h('li', item)));
    case 'orders':
      return h('pre', block.lines.join('\n'));
    case 'table':
    case 'ledger': {
      const [header = [], ...rows] = cellsOf(block);
      const row = (tag: string, cells: string[]): Element => h('tr', ...cells.map((cell) => h(tag, cell)));
      const table = h('table', h('thead', row('th', header)), h('tbody', ...rows.map((cells) => row('td', cells))));
      return h('div.scroll', { tabIndex: 0 }, table);
    }
  }
}

import type { Block, Notice } from '../engine/notice.ts';
import { looseSpelling } from './names.ts';

type Test = (...texts: (string | number)[]) => boolean;

/**
 * The parts of each notice that hold every word of the query, spelt as loosely as an order may be. A title or heading
 * counts as part of all that it heads, and a table keeps only the rows that match.
 */
export function searchNotices(notices: readonly Notice[], query: string): Notice[] {
  const words = looseSpelling(query).split(' ').filter(Boolean);
  if (words.length === 0) return [...notices];
  const holdsAll: Test = (...texts) => {
    const text = looseSpelling(texts.join(' '));
    return words.every((word) => text.includes(word));
  };
  return notices
    .map((notice) => ({ ...notice, blocks: searchBlocks(notice.blocks, under(notice.title, holdsAll)) }))
    .filter(({ blocks }) => blocks.length > 0);
}

function under(heading: string | undefined, test: Test): Test {
  return (...texts) => test(heading ?? '', ...texts);
}

function searchBlocks(blocks: readonly Block[], test: Test): Block[] {
  const found: Block[] = [];
  let heading: Extract<Block, { type: 'heading' }> | undefined;
  for (const block of blocks) {
    if (block.type === 'heading') {
      heading = block;
      continue;
    }
    const part = matchingPart(block, under(heading?.text, test));
    if (part && heading && !found.includes(heading)) found.push(heading);
    if (part) found.push(part);
  }
  return found;
}

function matchingPart(block: Exclude<Block, { type: 'heading' }>, test: Test): Block | null {
  switch (block.type) {
    case 'line':
      return test(block.text) ? block : null;
    case 'orders':
      return test(...block.lines) ? block : null;
    case 'ledger':
      return test(block.account, ...block.entries.map(({ label }) => label)) ? block : null;
    case 'list': {
      const items = block.items.filter((item) => test(item));
      return items.length > 0 ? { ...block, items } : null;
    }
    case 'table': {
      const rows = block.rows.filter((row) => test(...row));
      if (rows.length > 0) return { ...block, rows };
      return test(...block.columns) ? block : null;
    }
  }
}

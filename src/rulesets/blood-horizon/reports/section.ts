import { list } from '../../../engine/blocks.ts';
import type { Notice } from '../../../engine/notice.ts';

/** A section that is a list, or no section where there is nothing to list. */
export function listed(topic: string, title: string, items: string[]): Notice[] {
  return items.length > 0 ? [{ topic, title, blocks: [list(items)] }] : [];
}

import { line, list } from '../engine/blocks.ts';
import type { Block, Notice } from '../engine/notice.ts';

// What a reader is told of a change is how their own rulebook differs, so a notice can hold no secret that it does not.

export const HOUSE_RULE_TOPIC = 'house rule';

/** A whole new game would bury the report that carried it. */
const MAX_LISTED = 40;

/** The mark that follows a name or a meaning, as in "Wells (house)". */
const MARK = / \((?:house|house rule|assumed|Muster's own|companion|book)\)/g;

interface Row {
  chapter: string;
  name: string;
  /** By column. */
  cells: Map<string, string>;
}

/** Each difference as a sentence or two. */
export function rulebookChanges(before: Notice[], after: Notice[]): string[] {
  const [oldRows, newRows] = [rowsOf(before), rowsOf(after)];
  const oldProse = new Set(proseOf(before));
  return [
    ...[...newRows].flatMap(([key, row]) => describeRow(row, oldRows.get(key))),
    ...[...oldRows].flatMap(([key, { chapter, name }]) => (newRows.has(key) ? [] : `${chapter}: ${name} is removed.`)),
    ...proseOf(after).filter((text) => !oldProse.has(text)),
  ];
}

export function houseRuleNotice(title: string, changes: string[], reason?: string): Notice {
  const more = changes.length - MAX_LISTED;
  const blocks = [
    list(changes.slice(0, MAX_LISTED)),
    ...(more > 0 ? [line(`And ${more} more, which the rulebook shows.`, 'aside')] : []),
    ...(reason === undefined ? [] : [line(`Reason: ${reason}`, 'aside')]),
  ];
  return { topic: HOUSE_RULE_TOPIC, title, blocks };
}

function describeRow({ chapter, name, cells }: Row, old: Row | undefined): string[] {
  const sentence = (text: string): string => (/[.?!]$/.test(text) ? text : `${text}.`);
  if (!old) {
    const facts = [...cells].filter(([, text]) => text !== '').map(([column, text]) => sentence(`${column}: ${text}`));
    return [[`${chapter}: ${name} is added.`, ...facts].join(' ')];
  }
  const bare = (text: string | undefined): string => text?.replace(/\.$/, '') || 'nothing';
  const changes = [...cells]
    .filter(([column, text]) => text !== old.cells.get(column))
    .map(([column, text]) => `${column}: ${bare(text)} (was ${bare(old.cells.get(column))}).`);
  return changes.length > 0 ? [[`${chapter}: ${name} is changed.`, ...changes].join(' ')] : [];
}

function rowsOf(rulebook: Notice[]): Map<string, Row> {
  const rows = new Map<string, Row>();
  for (const { title = '', blocks } of rulebook) {
    let chapter = title;
    for (const block of blocks) {
      if (block.type === 'heading') chapter = block.text;
      if (block.type !== 'table' || isProse(block)) continue;
      const columns = block.columns.map(unmarked);
      for (const [first = '', ...others] of block.rows) {
        const name = typeof first === 'number' ? `${columns[0]} ${first}` : unmarked(first);
        const cells = new Map(others.map((cell, index) => [columns[index + 1] ?? '', unmarked(cell)]));
        cells.delete('Origin');
        rows.set(`${chapter}\n${columns[0]}\n${name}`, { chapter, name, cells });
      }
    }
  }
  return rows;
}

function proseOf(rulebook: Notice[]): string[] {
  const textsOf = (block: Block): (string | number | undefined)[] => {
    if (block.type === 'line') return [block.text];
    if (block.type === 'list') return block.items;
    return block.type === 'table' && isProse(block) ? block.rows.map(([rule]) => rule) : [];
  };
  return rulebook.flatMap(({ blocks }) => blocks.flatMap(textsOf)).map((text = '') => unmarked(text));
}

/** A table of sentences and where each comes from. */
function isProse({ columns }: { columns: string[] }): boolean {
  return columns.length === 2 && columns[1] === 'Origin';
}

function unmarked(text: string | number): string {
  return `${text}`.replace(MARK, '');
}

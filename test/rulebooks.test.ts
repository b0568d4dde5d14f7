import { expect, it } from 'vitest';
import { REFEREE } from '../src/engine/people.ts';
import { RULESETS } from '../src/rulesets/index.ts';

// After a change to a game's tables, `npx vitest run test/rulebooks.test.ts --update` rewrites these pages.
it.each(RULESETS)('the rulebook page for $title is what its tables say', async (ruleset) => {
  const chapters = ruleset.rulebook(ruleset.start(), REFEREE);
  const passages = chapters.flatMap(({ title, blocks }) => [...(title ? [`## ${title}`] : []), ...blocks.map(passage)]);
  const page = [
    `# ${ruleset.title} rulebook`,
    'This page is written from the standard tables. A campaign shows its own.',
    ...passages,
  ];
  await expect(`${page.join('\n\n')}\n`).toMatchFileSnapshot(`../docs/${ruleset.id}/rulebook.md`);
});

/** Muster's own Markdown is for Discord, which has no tables. */
function passage(block) {
  const row = (cells) => `| ${cells.map((cell) => `${cell}`.replaceAll('|', '\\|')).join(' | ')} |`;
  const writers = {
    heading: () => `### ${block.text}`,
    line: () => block.text,
    list: () => block.items.map((item) => `- ${item}`).join('\n'),
    table: () => [block.columns, block.columns.map(() => '---'), ...block.rows].map(row).join('\n'),
    orders: () => ['```text', ...block.lines, '```'].join('\n'),
  };
  return writers[block.type]();
}

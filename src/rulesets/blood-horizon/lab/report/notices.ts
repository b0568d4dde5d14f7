import { grid, line, list } from '../../../../engine/blocks.ts';
import type { Block, Notice } from '../../../../engine/notice.ts';
import {
  type Findings,
  GROWTH,
  NEVER_WORTH_IT,
  type Rate,
  writeDesign,
  writeNeverWorthIt,
  writeRate,
} from '../findings.ts';

const TURNS_SHOWN = 6;

/** The findings as a report, for a terminal or a forum. */
export function findingsNotices(findings: Findings): Notice[] {
  const { variants, caveat, sections } = findings;
  return [
    { topic: 'lab', title: 'The balance lab', blocks: [line(writeDesign(findings)), line(caveat, 'aside')] },
    ...sections.map((section) => {
      const write = section.topic === 'dead ends' ? writeWithExample : writeRate;
      const rows = section.rows.map(({ label, rates }) => [label, ...rates.map(write)]);
      return part(section, grid(['What', ...variants], rows));
    }),
    part(NEVER_WORTH_IT, list(writeNeverWorthIt(findings))),
    part(GROWTH, growthTable(findings)),
  ];
}

function part({ title, lead }: { title: string; lead: string }, body: Block): Notice {
  return { topic: 'lab', title, blocks: [line(lead), body] };
}

function writeWithExample(rate: Rate | null): string {
  return writeRate(rate) + (rate?.example ? `, game ${rate.example}` : '');
}

function growthTable({ design, variants, curves }: Findings): Block {
  const spaced = Array.from({ length: TURNS_SHOWN }, (_, index) =>
    Math.ceil(((index + 1) * design.turns) / TURNS_SHOWN),
  );
  const turns = [...new Set(spaced)];
  const rows = curves.flatMap(({ figure, lines }) =>
    lines.map((values, variant) => [
      variants.length > 1 ? `${figure}, ${variants[variant]}` : figure,
      ...turns.map((turn) => values[turn - 1]?.toFixed(1) ?? ''),
    ]),
  );
  return grid(['Turn', ...turns.map(String)], rows);
}

import { CircleX, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { splitAtFold } from '../../engine/blocks.ts';
import type { Block } from '../../engine/notice.ts';
import type { Origin } from '../../engine/total.ts';
import { ORIGIN_LOOKS, OriginBadge, withSign } from './figure.tsx';
import { Disclosure } from './surfaces.tsx';
import { type Column, Table } from './table.tsx';
import { CopyButton } from './take-away.tsx';

type BlockOf<Type extends Block['type']> = Extract<Block, { type: Type }>;
type Cells = BlockOf<'table'>['rows'][number];

/** A notice's content. Every string is drawn as text. */
export function Blocks({ blocks }: { blocks: readonly Block[] }): ReactNode {
  const { shown, fold } = splitAtFold(blocks);
  return (
    <div className="blocks">
      {[...shown.entries()].map(([place, block]) => (
        <AnyBlock key={place} block={block} />
      ))}
      {fold && (
        <Disclosure summary={fold.title}>
          <Blocks blocks={fold.blocks} />
        </Disclosure>
      )}
    </div>
  );
}

function AnyBlock({ block }: { block: Block }): ReactNode {
  switch (block.type) {
    case 'heading':
      return <h3>{block.text}</h3>;
    case 'line':
      return <Line {...block} />;
    case 'list':
      return (
        <ul>
          {[...block.items.entries()].map(([place, item]) => (
            <li key={place}>{item}</li>
          ))}
        </ul>
      );
    case 'table':
      return <BlockTable {...block} />;
    case 'ledger':
      return <Ledger {...block} />;
    case 'orders':
      return <Verbatim text={block.lines.join('\n')} />;
  }
}

function Line({ text, tone }: BlockOf<'line'>): ReactNode {
  return (
    <p className="block-line" data-kind={tone}>
      {tone === 'failure' && <CircleX role="img" aria-label="Failed:" />}
      {tone === 'warning' && <TriangleAlert role="img" aria-label="Warning:" />} {text}
    </p>
  );
}

/** A first column that runs longer than this holds sentences, which are not set in bold as names are. */
const MAX_NAME_LENGTH = 50;
const NUMBER_LIKE = /^([+−-]?[\d.,/]+%?|[–—-]?)$/;

function BlockTable({ columns, rows }: BlockOf<'table'>): ReactNode {
  const drawn = columns.map(
    (header, place): Column<Cells> => ({
      header,
      align: place > 0 && rows.every((row) => NUMBER_LIKE.test(String(row[place] ?? ''))) ? 'end' : 'start',
      cell: (row) => (header === 'Origin' ? originCell(String(row[place] ?? '')) : row[place]),
    }),
  );
  const isMostlyNumbers = drawn.filter((column) => column.align === 'start').length <= 1;
  const phone = columns.length <= (isMostlyNumbers ? 5 : 2) ? 'scroll' : 'stack';
  const isProse = rows.some(([first]) => String(first).length > MAX_NAME_LENGTH);
  return (
    <div data-prose={isProse || undefined}>
      <Table label={columns.join(', ')} columns={drawn} rows={rows} phone={phone} />
    </div>
  );
}

function originCell(text: string): ReactNode {
  const origin = originNamed(text);
  return origin ? <OriginBadge origin={origin} /> : text;
}

function originNamed(text: string): Origin | undefined {
  const origins = Object.keys(ORIGIN_LOOKS) as Origin[];
  return origins.find((origin) => [origin, ORIGIN_LOOKS[origin].label.toLowerCase()].includes(text.toLowerCase()));
}

export function Ledger({ account, opening, entries, closing }: Omit<BlockOf<'ledger'>, 'type'>): ReactNode {
  return (
    <div className="ledger terms">
      <div className="term">
        <span>
          <strong>{account}</strong> at opening
        </span>
        <span>{opening}</span>
      </div>
      {[...entries.entries()].map(([place, { label, amount }]) => (
        <div className="term" key={place}>
          <span>{label}</span>
          <span data-tone={amount < 0 ? 'bad' : 'good'}>{withSign(amount)}</span>
        </div>
      ))}
      <div className="term" data-sum>
        <span>At closing</span>
        <span>{closing}</span>
      </div>
    </div>
  );
}

/** Text to be copied exactly, with its copy button. */
export function Verbatim({ text }: { text: string }): ReactNode {
  return (
    <div className="verbatim">
      <pre>{text}</pre>
      <CopyButton className="no-print" size="small" text={text} />
    </div>
  );
}

import type { Key, ReactNode } from 'react';

export interface Column<Row> {
  header: string;
  cell: (row: Row, index: number) => ReactNode;
  /** `end` for numbers. */
  align?: 'start' | 'end';
  /** For a column of buttons. */
  hideHeader?: boolean;
}

interface TableProps<Row> {
  /** Names the table for screen readers. */
  label: string;
  /** The first column names its row. */
  columns: readonly Column<Row>[];
  rows: readonly Row[];
  rowKey?: (row: Row) => Key;
  /** On a phone, rows become cards, or the table scrolls in its own box. It stacks by default past three columns. */
  phone?: 'stack' | 'scroll';
  /** Shown instead of a table without rows. */
  empty?: ReactNode;
}

export function Table<Row>({ label, columns, rows, rowKey, phone, empty }: TableProps<Row>): ReactNode {
  if (rows.length === 0 && empty) return empty;
  const placed = columns.map((column, place) => ({ ...column, place }));
  return (
    <div className="table-scroll" ref={focusableWhileScrolling}>
      <table className="table" aria-label={label} data-phone={phone ?? (columns.length > 3 ? 'stack' : 'scroll')}>
        <thead>
          <tr>
            {placed.map(({ header, hideHeader, align, place }) => (
              <th key={place} scope="col" data-align={align}>
                <span className={hideHeader ? 'visually-hidden' : undefined}>{header}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={rowKey?.(row) ?? index}>
              {placed.map(({ header, hideHeader, align, cell, place }) =>
                place === 0 ? (
                  <th key={place} scope="row" data-align={align}>
                    {cell(row, index)}
                  </th>
                ) : (
                  <td key={place} data-align={align} data-label={hideHeader ? undefined : header}>
                    {cell(row, index)}
                  </td>
                ),
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** A ref that lets the keyboard scroll a box, without making a tab stop of one that fits. */
export function focusableWhileScrolling(box: HTMLElement | null): (() => void) | undefined {
  if (!box) return undefined;
  const observer = new ResizeObserver(() => {
    const scrolls = box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight;
    if (scrolls) box.tabIndex = 0;
    else box.removeAttribute('tabindex');
  });
  for (const element of [box, ...box.children]) observer.observe(element);
  return () => observer.disconnect();
}

import { GripVertical, Plus } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useMemo, useState } from 'react';
import { type LibraryEntry, MAX_ROUND, type Named, type Side, shelved } from '../../tabletop/library/prepared.ts';
import { Button, Checkbox, focusableWhileScrolling, NumberField, Row, Segments, TextField } from '../kit/index.ts';
import { type Catalogue, search } from './game.ts';
import './library.css';

/** How the next piece comes on. */
export interface Arrival {
  side: Side;
  round: number;
  hidden: boolean;
}

interface ArrivalProps {
  sides: readonly [string, string];
  value: Arrival;
  onChange(changes: Partial<Arrival>): void;
  /** The round that means "now". */
  present?: number;
}

export function ArrivalFields({ sides, value, onChange, present = 1 }: ArrivalProps): ReactNode {
  return (
    <>
      <Segments
        label="Side"
        hideLabel
        options={sides.map((label, side) => ({ value: String(side), label }))}
        value={String(value.side)}
        onChange={(side) => onChange({ side: side === '0' ? 0 : 1 })}
      />
      <Row align="end" justify="between" className="library-arrival">
        <NumberField
          label="Arrives in round"
          min={present}
          max={Math.max(present, MAX_ROUND)}
          value={Math.max(present, value.round)}
          onChange={(round) => onChange({ round })}
        />
        <Checkbox label="Hidden" checked={value.hidden} onChange={(hidden) => onChange({ hidden })} />
      </Row>
    </>
  );
}

interface PickerProps<Design extends Named> {
  catalogue: Catalogue<Design>;
  /** The cell is null unless the entry was dragged to the map. */
  onPick(entry: LibraryEntry<Design>, cell: string | null): void;
}

/** The library as a list to search. An entry is added by its button, or dragged to a cell of the map on the same page. */
export function Picker<Design extends Named>({ catalogue, onPick }: PickerProps<Design>): ReactNode {
  const { own, ready, summaryOf } = catalogue;
  const [query, setQuery] = useState('');
  const [dragged, setDragged] = useState<LibraryEntry<Design> | null>(null);
  const found = useMemo(() => search(shelved(own, ready), summaryOf, query), [own, ready, summaryOf, query]);

  const overMap = useEffectEvent((event: DragEvent) => {
    const { cell, standsOn } =
      (event.target as Element).closest<SVGElement>('[data-cell], [data-piece]')?.dataset ?? {};
    const name = cell ?? standsOn;
    if (!dragged || name === undefined) return;
    event.preventDefault();
    if (event.type === 'drop') onPick(dragged, name);
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['dragover', 'drop'] as const) {
      document.addEventListener(type, (event) => overMap(event), { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);

  return (
    <>
      <TextField
        label="Search the library"
        hideLabel
        type="search"
        placeholder="Search the library"
        value={query}
        onChange={setQuery}
      />
      <ul className="library-picks" aria-label="The library" ref={focusableWhileScrolling}>
        {found.map(({ entry, summary }) => (
          <li
            key={entry.design.name}
            draggable
            onDragStart={({ dataTransfer }) => {
              dataTransfer.setData('text/plain', entry.design.name);
              setDragged(entry);
            }}
            onDragEnd={() => setDragged(null)}
          >
            <GripVertical className="library-grip" aria-hidden />
            <div className="small">
              <strong>{entry.design.name}</strong>
              <p className="muted">{summary}</p>
            </div>
            <Button
              size="small"
              icon={Plus}
              aria-label={`Add ${entry.design.name}`}
              onClick={() => onPick(entry, null)}
            >
              Add
            </Button>
          </li>
        ))}
        {found.length === 0 && <li className="small muted">Nothing in the library matches that.</li>}
      </ul>
    </>
  );
}

import { ArrowDown, ArrowUp } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { IconButton } from '../../kit/index.ts';

interface SortableProps {
  label: string;
  names: string[];
  onChange: (names: string[]) => void;
  children: (name: string) => ReactNode;
}

const MOVES = [
  { by: -1, icon: ArrowUp, word: 'up' },
  { by: 1, icon: ArrowDown, word: 'down' },
];

/** A list put in order by buttons, which suit a finger and a keyboard alike. The focus follows what was moved. */
export function Sortable({ label, names, onChange, children }: SortableProps): ReactNode {
  const list = useRef<HTMLOListElement>(null);
  const [said, say] = useState('');

  function move(name: string, from: number, to: number, word: string): void {
    const other = names[to];
    if (other === undefined) return;
    onChange(names.with(from, other).with(to, name));
    list.current?.children[to]?.querySelector<HTMLElement>(`[data-move="${word}"]`)?.focus();
    say(`${name} is now ${to + 1} of ${names.length}.`);
  }

  return (
    <>
      <ol className="bh-sortable" aria-label={label} ref={list}>
        {[...names.entries()].map(([place, name]) => (
          <li key={place}>
            <span className="bh-place">{place + 1}</span>
            {children(name)}
            {MOVES.map(({ by, icon, word }) => (
              <IconButton
                key={word}
                icon={icon}
                label={`Move ${name} ${word} from place ${place + 1}`}
                data-move={word}
                aria-disabled={names[place + by] === undefined || undefined}
                onClick={() => move(name, place, place + by, word)}
              />
            ))}
          </li>
        ))}
      </ol>
      <span className="visually-hidden" role="status">
        {said}
      </span>
    </>
  );
}

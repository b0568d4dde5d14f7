import { useState } from 'react';

/** The pieces that one order will go to. */
export interface Selection {
  ids: readonly string[];
  set(ids: readonly string[]): void;
}

/** It holds only for the turn in which it was made, and only pieces that may still be ordered. */
export function useSelection(turn: string, orderable: readonly string[]): Selection {
  const [made, setMade] = useState<{ turn: string; ids: readonly string[] }>({ turn, ids: [] });
  return {
    ids: made.turn === turn ? made.ids.filter((id) => orderable.includes(id)) : [],
    set: (ids) => setMade({ turn, ids }),
  };
}

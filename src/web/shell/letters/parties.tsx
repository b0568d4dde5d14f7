import { Gavel, UsersRound } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Letter, Party } from '../../../campaign/letters/types.ts';
import { TO_REFEREE } from '../../../engine/letters.ts';
import { capitalise, joinWords } from '../../../language/text.ts';
import { Flag } from '../profiles/artwork.tsx';

const MAX_EMBLEMS = 2;

/** Everyone in a letter's conversation but the viewer. */
export function othersIn({ from, to }: Letter, who: string): Letter['to'] {
  if (to === 'everyone') return to;
  return [from, ...to].filter(({ id }) => id !== who).sort((a, b) => a.id.localeCompare(b.id, 'en', { numeric: true }));
}

export function namesOf(parties: Letter['to']): string {
  return parties === 'everyone' ? parties : joinWords(parties.map(({ name }) => name));
}

/** A player's name stays as they write it. */
export function titleOf(parties: Letter['to']): string {
  return parties === 'everyone' || parties[0]?.id === TO_REFEREE ? capitalise(namesOf(parties)) : namesOf(parties);
}

export function Emblem({ id }: Pick<Party, 'id'>): ReactNode {
  return id === TO_REFEREE ? <Gavel /> : <Flag seat={id} />;
}

export function Emblems({ parties }: { parties: Letter['to'] }): ReactNode {
  const isCrowd = parties === 'everyone' || parties.length > MAX_EMBLEMS;
  return (
    <span className="conversation-emblems">
      {isCrowd ? <UsersRound /> : parties.map(({ id }) => <Emblem key={id} id={id} />)}
    </span>
  );
}

import { player, REFEREE, type Seat, SPECTATOR, type Viewer } from '../engine/people.ts';
import { Lexicon } from '../language/names.ts';

/** Someone who has a report of their own. */
export interface Reader {
  name: string;
  viewer: Viewer;
}

export function readersOf(seats: readonly Seat[]): Reader[] {
  return [
    { name: 'public', viewer: SPECTATOR },
    ...seats.map(({ id, name }) => ({ name, viewer: player(id) })),
    { name: 'referee', viewer: REFEREE },
  ];
}

export function readerNamed(seats: readonly Seat[], name: string): Reader {
  const readers = readersOf(seats).map((reader) => ({ value: reader, names: [reader.name] }));
  return new Lexicon('reader', readers).read(name);
}

/** "Turn 4: Ash's report" */
export function reportTitle(stage: string, { name, viewer }: Reader): string {
  return viewer.role === 'spectator' ? `${stage}: public report` : `${stage}: ${name}'s report`;
}

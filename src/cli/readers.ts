import { isAddressedTo } from '../engine/notice.ts';
import { player, REFEREE, type Seat, SPECTATOR, type Viewer } from '../engine/people.ts';
import { Lexicon } from '../language/names.ts';
import type { Publication } from '../publish/layout.ts';
import type { Chapter } from '../script/play.ts';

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

export function seatNamed(seats: readonly Seat[], name: string): Seat {
  const players = seats.map((seat) => ({ value: seat, names: [seat.name, ...seat.handles] }));
  return new Lexicon('player', players).read(name);
}

/** "Turn 4: Ash's report" */
export function reportTitle(stage: string, { name, viewer }: Reader): string {
  return viewer.role === 'spectator' ? `${stage}: public report` : `${stage}: ${name}'s report`;
}

/** One report for each reader who was told anything. */
export function reportsOf({ title, told }: Chapter, readers: readonly Reader[]): Publication[] {
  const reports = readers.map((reader) => ({
    title: reportTitle(title, reader),
    notices: told.filter(({ audience }) => isAddressedTo(reader.viewer, audience)).map(({ notice }) => notice),
  }));
  return reports.filter(({ notices }) => notices.length > 0);
}

import { player, REFEREE, type Seat, SPECTATOR, type Viewer } from '../engine/people.ts';

/** A viewer as addresses name them: `referee`, `spectator` or a seat's id. */
export type Who = string;

/** A browser sends no fragment to any server, so the token stays out of every log and referrer. */
export function linkTo(origin: string, token: string): string {
  return `${origin}/link#${token}`;
}

export function invitationTo(origin: string, token: string): string {
  return `${origin}/join#${token}`;
}

/** People paste the whole link as often as its token. */
export function tokenIn(text: string): string {
  return text.slice(text.lastIndexOf('#') + 1);
}

export function whoOf(viewer: Viewer): Who {
  return viewer.role === 'player' ? viewer.seat : viewer.role;
}

export function viewerOf(who: Who): Viewer {
  if (who === 'referee') return REFEREE;
  return who === 'spectator' ? SPECTATOR : player(who);
}

export function nameOf(viewer: Viewer, seats: Seat[]): string {
  if (viewer.role !== 'player') return viewer.role === 'referee' ? 'Referee' : 'Spectator';
  return seats.find(({ id }) => id === viewer.seat)?.name ?? viewer.seat;
}

export function everyone(seats: Seat[]): Viewer[] {
  return [SPECTATOR, ...seats.map(({ id }) => player(id)), REFEREE];
}

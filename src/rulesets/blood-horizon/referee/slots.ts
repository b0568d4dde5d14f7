import { readSeats } from '../../../commands/read.ts';
import type { SeatId } from '../../../engine/people.ts';
import { refuse } from '../../../engine/refusal.ts';
import { readCounted, readNumber } from '../../../language/amounts.ts';
import type { Amounts } from '../content/values.ts';
import { seatIdSchema } from '../order.ts';
import { isNothing, itemsOf, readResources, refuseUnknown, SLOTS } from '../orders/slots.ts';
import type { Vocabulary } from '../orders/vocabulary.ts';

export const MAX_BUILDINGS = 100;

/** The readers that the referee's commands and a script's expectations share. */
export const REFEREE_SLOTS = {
  ...SLOTS,
  text: (text: string): string => text,
  amount: (text: string): number => readNumber(text),
  turn: (text: string): number => readNumber(text, 1),
  seat: (text: string): SeatId =>
    seatIdSchema.safeParse(text.toUpperCase()).data ?? refuse(`"${text}" is not a seat, such as W1.`),
  stock: (text: string, vocabulary: Vocabulary): Amounts => readResources(text, vocabulary, 0),
  traits: (text: string, { traits }: Vocabulary): string[] => itemsOf(text).map((item) => traits.read(item)),
  buildings: readBuildings,
  points: readPoints,
  awaited: readAwaited,
  warlords: (text: string, { warlords }: Vocabulary): SeatId[] => readSeats(text, warlords),
};

/** A name for each building, so "2 Debris Walls" is two. */
function readBuildings(text: string, vocabulary: Vocabulary): string[] {
  const lots = isNothing(text) ? [] : SLOTS.buildings(text, vocabulary);
  if (lots.some(({ count }) => count > MAX_BUILDINGS)) refuse(`Name at most ${MAX_BUILDINGS} buildings at a time.`);
  return lots.flatMap(({ name, count }) => Array<string>(count).fill(name));
}

/** "5 Science" */
function readPoints(text: string, { tracks }: Vocabulary): { track: string; points: number } {
  const { count, name } = readCounted(text);
  const track = tracks.read(name);
  return { track, points: count ?? refuse(`Say how many points of ${track}.`) };
}

/** What a timer brings: a unit, a resource, or null for a discovery. */
function readAwaited(text: string, { units, resources }: Vocabulary): string | null {
  if (/^(?:discover(?:y|ies)|expeditions?)$/i.test(text)) return null;
  return (
    units.find(text) ?? resources.find(text) ?? refuseUnknown('unit, resource or discovery', text, [units, resources])
  );
}

import { z } from 'zod';
import type { SeatId } from '../../engine/people.ts';

export const namedSeat = z.object({ id: z.string(), name: z.string() });
export type NamedSeat = z.output<typeof namedSeat>;

export const seatRequest = z.object({
  id: z.string(),
  name: z.string().describe('What the asker calls themselves. Nothing vouches for it'),
  note: z.string(),
  account: z
    .string()
    .nullable()
    .describe('Their chat account, such as "discord:1234". Null if they used the invitation'),
  state: z.enum(['waiting', 'approved', 'declined']),
  seat: namedSeat.nullable().describe('The seat that was given or, until then, asked for. Null asks for a new one'),
  reason: z.string().describe("The referee's, for declining"),
  askedAt: z.string(),
});
export type SeatRequest = z.output<typeof seatRequest>;

export interface Asking {
  name: string;
  note?: string | undefined;
  /** One of the free seats. Without it, they ask for a new one. */
  seat?: SeatId | null | undefined;
  /** A chat account that the caller vouches for. Once approved, it holds the seat. */
  account?: string | undefined;
}

export interface Approval {
  /** In place of the seat that was asked for. Null gives a new one. */
  seat?: SeatId | null | undefined;
  /** Takes the seat from whoever holds its link. */
  replace?: boolean | undefined;
}

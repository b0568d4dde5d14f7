import { z } from 'zod';
import type { SeatId } from './people.ts';

// Letters are talk, and no part of any game's state. A game knows only how to find them in a post, and what may be
// attached to one.

export const MAX_LETTER_LENGTH = 4000;

/** Stands for the referee in a list of seats' ids. */
export const TO_REFEREE = 'referee';

export const recipientsSchema = z.union([z.literal('everyone'), z.array(z.string().max(200)).max(500)]);
export type Recipients = z.infer<typeof recipientsSchema>;

export const writtenLetterSchema = z.object({ to: recipientsSchema, text: z.string(), inCharacter: z.boolean() });
export type WrittenLetter = z.infer<typeof writtenLetterSchema>;

/** Something that one player has proposed to another, who may accept it by filing an order. */
export interface OpenOffer {
  from: SeatId;
  /** In words that suit either party. Two offers between the same players are the same if their terms are. */
  terms: string;
  acceptance: string;
  isAccepted: boolean;
}

export interface OfferRules<State> {
  openTo(state: State, seat: SeatId): OpenOffer[];
  /** The order that makes the offer described, and its terms. It refuses any text that is not one offer to `to`. */
  read(state: State, from: SeatId, to: SeatId, text: string): { order: string; terms: string };
}

export const NOBODY_TO_READ = 'Nobody in a solo game reads letters. The computer answers trades and treaties.';

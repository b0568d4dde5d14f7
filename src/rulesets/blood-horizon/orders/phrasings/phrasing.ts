import { type Phrasing, phrasingsWith } from '../../../../language/grammar.ts';
import type { Amounts } from '../../content/values.ts';
import type { Order } from '../../order.ts';
import type { Vocabulary } from '../vocabulary.ts';

/** What one clause says: "train two Militia and a Raider" is two orders. */
export type Meaning = Order | Order[] | { orders: Order[]; price: Amounts };

export type OrderPhrasing = Phrasing<Vocabulary, Meaning>;

export const orderPhrasings = phrasingsWith<Vocabulary, Meaning>();

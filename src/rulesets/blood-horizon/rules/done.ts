import type { ProvinceId } from '../orders/order.ts';

/** What an order did. One that cannot be done is refused before it changes anything. */
export interface Done {
  result: string;
  /** Where it happened, for an order that may leave that out. */
  place?: ProvinceId;
  /** The battle that it was about, likewise. */
  at?: ProvinceId;
  warnings?: string[];
}

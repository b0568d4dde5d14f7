import { z } from 'zod';
import type { Viewer } from './people.ts';

/** Every string in a block is plain text. Each output format escapes it; none reads markup from it. */
const blockSchema = z.discriminatedUnion('type', [
  /** With `folds`, the rest of the notice is hidden beneath it until a reader asks, where the format can do that. */
  z.object({ type: z.literal('heading'), text: z.string(), folds: z.literal(true).optional() }),
  z.object({ type: z.literal('line'), text: z.string(), tone: z.enum(['failure', 'warning', 'aside']).optional() }),
  z.object({ type: z.literal('list'), items: z.array(z.string()) }),
  z.object({
    type: z.literal('table'),
    columns: z.array(z.string()),
    rows: z.array(z.array(z.union([z.string(), z.number()]))),
  }),
  z.object({
    type: z.literal('ledger'),
    account: z.string(),
    opening: z.number(),
    entries: z.array(z.object({ label: z.string(), amount: z.number() })),
    closing: z.number(),
  }),
  /** Lines that a player copies and sends back, so they are printed exactly as they are. */
  z.object({ type: z.literal('orders'), lines: z.array(z.string()) }),
]);
export type Block = z.infer<typeof blockSchema>;

/** A small document: one section of a report, or one item in a live game's log. */
export const noticeSchema = z.object({
  /** What it is about, such as "battle", for screens that draw some topics in their own way. */
  topic: z.string(),
  title: z.string().optional(),
  blocks: z.array(blockSchema),
  /** Pins it to one end of its report. Other notices stand in the order told. */
  pin: z.enum(['first', 'last']).optional(),
  /** The same facts as plain JSON, for charts and drawings. It has the same audience as the blocks. */
  data: z.unknown().optional(),
});
export type Notice = z.infer<typeof noticeSchema>;

/** Everyone, or the listed seats. The referee may read anything, so an empty list is the referee alone. */
const audienceSchema = z.union([z.literal('public'), z.array(z.string())]);
export type Audience = z.infer<typeof audienceSchema>;

export const toldSchema = z.object({ audience: audienceSchema, notice: noticeSchema });
export type Told = z.infer<typeof toldSchema>;

export const PUBLIC: Audience = 'public';
export const REFEREE_ONLY: Audience = [];

export function mayRead(viewer: Viewer, audience: Audience): boolean {
  if (viewer.role === 'referee' || audience === 'public') return true;
  return viewer.role === 'player' && audience.includes(viewer.seat);
}

/** Whether a notice belongs in this viewer's own report. A spectator's report is the public one. */
export function isAddressedTo(viewer: Viewer, audience: Audience): boolean {
  if (audience === 'public') return viewer.role === 'spectator';
  if (audience.length === 0) return viewer.role === 'referee';
  return viewer.role === 'player' && audience.includes(viewer.seat);
}

const PIN_ORDER = { first: -1, last: 1 };

/** Pinned notices go to their ends, and the rest keep the order in which they were told. */
export function inReadingOrder(notices: readonly Notice[]): Notice[] {
  const place = ({ pin }: Notice): number => (pin ? PIN_ORDER[pin] : 0);
  return notices.toSorted((a, b) => place(a) - place(b));
}

import { z } from 'zod';

/** For one post. Each tap on the Orders screen makes one or two. */
export const MAX_AMENDMENTS = 500;

const MAX_ORDERS_AT_ONCE = 50;

const part = z.string().min(1).max(200).describe('The `part` of a checked line');
const orders = z.array(z.string().min(1)).min(1).max(MAX_ORDERS_AT_ONCE).describe('Each is read by itself');

/**
 * A change to how a post is read, which leaves its text alone. How a sentence reads depends on the lines round it, so
 * editing the text could change other orders. Amendments apply in turn, and one whose part has gone does nothing.
 */
export const amendmentSchema = z.discriminatedUnion('type', [
  /** Accepts a proposal or an alternative, or puts other orders in a part's place. */
  z.object({ type: z.literal('replace'), part, orders }),
  /** Dismisses a proposal, or takes an order out. */
  z.object({ type: z.literal('remove'), part }),
  /** Takes back the last replacement or removal of a part. */
  z.object({ type: z.literal('restore'), part }),
  /** At the end, unless `after` names a part, or is null for the start. */
  z.object({ type: z.literal('add'), orders, after: part.nullable().optional() }),
  z.object({ type: z.literal('move'), part, before: part }),
]);
export type Amendment = z.infer<typeof amendmentSchema>;

export const amendmentsSchema = z
  .array(amendmentSchema)
  .max(MAX_AMENDMENTS)
  .refine(
    (amendments) => amendments.flatMap((each) => ('orders' in each ? each.orders : [])).length <= MAX_AMENDMENTS,
    `Amendments may give at most ${MAX_AMENDMENTS} orders in all.`,
  );

/** What an amendment has done to a part. A proposal is accepted or dismissed, and an order replaced or removed. */
export const AMENDED = ['accepted', 'dismissed', 'replaced', 'removed', 'added'] as const;
export type Amended = (typeof AMENDED)[number];

/** Every game with sealed orders takes this command from a seat, to amend posts that are already filed. */
export const amendOrdersSchema = z.object({ type: z.literal('amend orders'), amendments: amendmentsSchema.min(1) });
export type AmendOrders = z.infer<typeof amendOrdersSchema>;

export function amendOrdersCommand(amendments: Amendment[]): AmendOrders {
  return { type: 'amend orders', amendments };
}

/** As much of a checked line as says what it proposes. */
export interface Proposing {
  part: string | null;
  proposed: string[];
}

export function isOpenProposal<Line extends Proposing>(line: Line): line is Line & { part: string } {
  return line.part !== null && line.proposed.length > 0;
}

/** The amendments that accept the best guess at each of these lines. */
export function acceptAll(lines: readonly Proposing[]): Amendment[] {
  return lines.filter(isOpenProposal).map(({ part, proposed }) => ({ type: 'replace', part, orders: proposed }));
}

/** `"Maybe dig wells" may mean "build Wells in P1" or "build Wells in P4".` */
export function describeProposal(line: { text: string; proposed: string[]; alternatives: string[][] }): string {
  const guesses = [line.proposed, ...line.alternatives].filter((orders) => orders.length > 0);
  return `"${line.text}" may mean ${guesses.map((orders) => `"${orders.join('; ')}"`).join(' or ') || 'an order'}.`;
}

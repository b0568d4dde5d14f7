import { createContext, use, useMemo } from 'react';
import { attempt, Refusal } from '../../../engine/refusal.ts';
import type { OrderCheck } from '../../../engine/sealed-orders.ts';
import {
  checkOrders,
  type Order,
  type Warlord,
  type World,
  warlordAt,
} from '../../../rulesets/blood-horizon/client.ts';
import { type OrderDraft, useOrderDraft } from './draft.ts';
import { withOrder, withoutSentences } from './list.ts';
import { type Rehearsal, rehearse } from './rehearsal.ts';

/** The one list of orders, which every control on the screen reads and edits. */
export interface Pad {
  world: World;
  /** The realm as it stands, and as the list would leave it. */
  warlord: Warlord;
  planned: Warlord;
  draft: OrderDraft;
  rehearsal: Rehearsal;
  /** A refusal if the list as a whole cannot be filed. */
  check: OrderCheck | Refusal;
  /** Adds an order at the end, and takes out those that it supersedes. */
  add(order: Order, supersedes?: (other: Order) => boolean): void;
  remove(unwanted: (order: Order) => boolean): void;
}

export const PadContext = createContext<Pad | null>(null);

export function usePad(): Pad {
  const pad = use(PadContext);
  if (!pad) throw new Error('usePad needs the orders screen around it.');
  return pad;
}

/** The check runs in the browser, so it keeps up with typing and needs no connection. */
export function useNewPad(world: World, warlord: Warlord): Pad {
  const { seat } = warlord;
  const draft = useOrderDraft();
  const { key, replace, text } = draft.post;

  const { check, rehearsal } = useMemo(() => {
    const post = { key, replace, text };
    const check = attempt(() => checkOrders(world, seat, post));
    return { check, rehearsal: rehearse(world, seat, check instanceof Refusal ? { key, text: '' } : post) };
  }, [world, seat, key, replace, text]);

  const without = (unwanted: (order: Order) => boolean): string =>
    withoutSentences({ world, seat }, text, (sentence) => sentence.kind === 'order' && unwanted(sentence.order));
  return {
    world,
    warlord,
    planned: warlordAt(rehearsal.after, seat),
    draft,
    rehearsal,
    check,
    add: (order, supersedes) =>
      draft.write(
        withOrder(
          { world, seat },
          without((other) => other.type === 'pass' || (supersedes?.(other) ?? false)),
          order,
        ),
      ),
    remove: (unwanted) => draft.write(without(unwanted)),
  };
}

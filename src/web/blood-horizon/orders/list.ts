import { createContext, use, useMemo } from 'react';
import { type Amendment, MAX_AMENDMENTS } from '../../../engine/amendments.ts';
import { attempt, Refusal } from '../../../engine/refusal.ts';
import type { OrderCheck } from '../../../engine/sealed-orders.ts';
import {
  checkOrders,
  namedPartsOf,
  type Order,
  readPost,
  type View,
  type Warlord,
  type World,
  warlordAt,
  writeOrder,
} from '../../../rulesets/blood-horizon/client.ts';
import { toast } from '../../kit/index.ts';
import { useView } from '../../shell/index.ts';
import { type OrderDraft, useOrderDraft } from './draft.ts';
import { type Rehearsal, rehearse } from './rehearsal.ts';
import { amended, retyped, type Written, withOrders, withoutOrders, withoutPart, withTargetsKept } from './taps.ts';

/** The one list of orders, which every control on the screen reads and edits. */
export interface OrderList {
  world: World;
  /** The realm as it stands, and as the list would leave it. */
  warlord: Warlord;
  planned: Warlord;
  draft: OrderDraft;
  rehearsal: Rehearsal;
  /** A refusal if the list as a whole cannot be filed. */
  check: OrderCheck | Refusal;
  type(text: string): void;
  /** Adds orders at the end, and takes out those that they supersede. */
  add(orders: Order | Order[], supersedes?: (other: Order) => boolean): void;
  remove(unwanted: (order: Order) => boolean): void;
  removePart(part: string): void;
  amend(amendments: Amendment[]): void;
}

export const OrderListContext = createContext<OrderList | null>(null);

export function useOrderList(): OrderList {
  const list = use(OrderListContext);
  if (!list) throw new Error('useOrderList needs the orders screen around it.');
  return list;
}

/** The check runs in the browser, so it keeps up with typing and needs no connection. */
export function useNewOrderList(world: World, warlord: Warlord): OrderList {
  const { seat } = warlord;
  const writer = { world, seat };
  const draft = useOrderDraft();
  const { post } = draft;
  const { offers } = useView<View>();

  const { check, rehearsal, parts } = useMemo(() => {
    const tried = attempt(() => {
      const read = readPost(world, seat, post);
      const check = checkOrders(world, seat, post, read, offers);
      return { check, parts: namedPartsOf(read), rehearsal: rehearse(world, seat, post, read) };
    });
    if (!(tried instanceof Refusal)) return tried;
    return { check: tried, parts: [], rehearsal: rehearse(world, seat, { key: post.key, text: '' }) };
  }, [world, seat, post, offers]);

  function tap(change: () => Written): void {
    const written = attempt(change);
    if (written instanceof Refusal) toast(written.message, 'bad');
    else if (written.amendments.length <= MAX_AMENDMENTS) draft.write(written);
    else toast(`The list has taken ${MAX_AMENDMENTS} changes, which is all that it can. Type the rest.`, 'bad');
  }

  function add(given: Order | Order[], supersedes?: (other: Order) => boolean): void {
    const orders = withTargetsKept(writer, rehearsal.entries, [given].flat()).map((order) => writeOrder(world, order));
    const isSuperseded = (other: Order): boolean => other.type === 'pass' || (supersedes?.(other) ?? false);
    tap(() => withOrders(writer, withoutOrders(writer, post, isSuperseded), orders));
  }

  return {
    world,
    warlord,
    planned: warlordAt(rehearsal.after, seat),
    draft,
    rehearsal,
    check,
    type: (text) => draft.write(retyped(parts, post, text)),
    add,
    remove: (unwanted) => tap(() => withoutOrders(writer, post, unwanted)),
    removePart: (part) => tap(() => withoutPart(writer, post, part)),
    amend: (amendments) => tap(() => amended(post, amendments)),
  };
}

import { type RefObject, useEffect, useRef, useState } from 'react';
import type { Block } from '../../../engine/notice.ts';
import type { Command } from '../../../rulesets/mass-combat/command.ts';
import { useFeed } from '../../shell/index.ts';
import { useOrders } from '../parts/war.ts';

export const LOG_LENGTH = 6;

/** After these an army has had its turn, and the next one comes up. */
const ENDS_ITS_TURN = new Set<Command['type']>(['attack', 'drink', 'feint', 'hold', 'withdraw']);

interface MapOrders {
  /** Resolves with whether the command was carried out. */
  send(command: Command): Promise<boolean>;
  /** What came of the viewer's last order, until anything else happens. */
  result: Block[];
  /** Takes the keyboard's focus when an order removes the button that gave it. */
  panelRef: RefObject<HTMLDivElement | null>;
}

export function useMapOrders(isFighting: boolean, onNextArmy: () => void): MapOrders {
  const orders = useOrders();
  const panelRef = useRef<HTMLDivElement>(null);
  const [told, setTold] = useState<Block[]>([]);
  const latest = useFeed(LOG_LENGTH).data?.items.at(-1);
  const isLatest = !latest?.undone && JSON.stringify(latest?.notice.blocks) === JSON.stringify(told);
  const sentFrom = useRef<Element | null>(null);

  useEffect(() => {
    if (!sentFrom.current || sentFrom.current.isConnected) return;
    sentFrom.current = null;
    if (document.activeElement === document.body) panelRef.current?.focus({ preventScroll: true });
  });

  async function send(command: Command): Promise<boolean> {
    // A second click would be an order to whichever army comes up next.
    if (isFighting && orders.busy) return false;
    sentFrom.current = document.activeElement;
    const receipt = await orders.send(command);
    if (!receipt) return false;
    if (ENDS_ITS_TURN.has(command.type)) onNextArmy();
    setTold(receipt.notices.at(-1)?.blocks ?? []);
    return true;
  }

  return { send, result: isFighting && isLatest ? told : [], panelRef };
}

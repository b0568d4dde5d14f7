import { line } from '../../../engine/blocks.ts';
import type { Block, Notice } from '../../../engine/notice.ts';
import type { SeatId } from '../../../engine/people.ts';
import { writeResources } from '../basics/amounts.ts';
import type { Amounts } from '../content/values.ts';
import { publicTracks } from '../realm/progress.ts';
import type { Warlord, World } from '../state.ts';

type Account = Extract<Block, { type: 'ledger' }>;

/** The data of a `ledger` notice. */
export interface LedgerRecord {
  turn: number;
  seat: SeatId;
  /** Null where no turn has just opened. */
  income: Amounts | null;
  stock: Amounts;
}

export function ledgerNotice(world: World, warlord: Warlord, income: Amounts | null): Notice {
  const { pack } = world;
  const accounts = accountsOf(warlord, [...Object.keys(pack.resources), ...publicTracks(pack)]);
  const data: LedgerRecord = { turn: world.turn, seat: warlord.seat, income, stock: warlord.stock };
  const blocks = [...accounts, line(`You have ${writeResources(pack, warlord.stock)}.`)];
  return { topic: 'ledger', title: 'Your ledger', blocks, data };
}

/** Those of the named resources and tracks in which anything was held or moved. */
function accountsOf(warlord: Warlord, names: string[]): Account[] {
  return names
    .map((name) => account(warlord, name))
    .filter(({ opening, entries }) => opening !== 0 || entries.length > 0);
}

function account({ ledger, stock, points }: Warlord, name: string): Account {
  const entries: Account['entries'] = [];
  for (const { account, label, amount } of ledger.entries) {
    if (account !== name) continue;
    const last = entries.at(-1);
    if (last?.label === label && Math.sign(last.amount) === Math.sign(amount)) last.amount += amount;
    else entries.push({ label, amount });
  }
  const closing = stock[name] ?? points[name] ?? 0;
  return { type: 'ledger', account: name, opening: ledger.opening[name] ?? 0, entries, closing };
}

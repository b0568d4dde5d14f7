import type { ReactNode } from 'react';
import type { Notice } from '../../../engine/notice.ts';
import { type Term, total } from '../../../engine/total.ts';
import type { LedgerRecord, Warlord } from '../../../rulesets/blood-horizon/client.ts';
import { Figure, Stat, Stats } from '../../kit/index.ts';
import { useTopic } from '../../shell/index.ts';
import { ResourceIcon } from '../parts/amounts.tsx';
import { useWorld } from '../parts/world.ts';

/** Each stock opens to the ledger that led to it, and its forecast to the lines still to come. */
export function Stocks({ warlord, next }: { warlord: Warlord; next: Warlord | undefined }): ReactNode {
  const { pack } = useWorld();
  const reported = useTopic('ledger', { limit: 1 }).data?.findLast(
    ({ notice }) => (notice.data as LedgerRecord).seat === warlord.seat,
  );
  const shown = Object.entries(pack.resources).filter(
    ([name, { kind }]) => kind !== 'token' || warlord.stock[name] || next?.stock[name],
  );
  return (
    <section aria-label="Stocks" className="bh-stocks">
      <Stats min="6.6rem">
        {shown.map(([name]) => {
          const now = total([...broughtForward(warlord, name, reported?.notice), ...entriesOf(warlord, name)]);
          const coming =
            next &&
            total([{ label: 'Now', value: now.value }, ...entriesOf(next, name, warlord.ledger.entries.length)]);
          const label = (
            <>
              <ResourceIcon name={name} /> {name}
            </>
          );
          const note = coming && (
            <>
              Next turn <Figure label={`${name} next turn`} total={coming} />
            </>
          );
          return (
            <Stat key={name} label={label} note={note}>
              <Figure label={name} total={now} />
            </Stat>
          );
        })}
      </Stats>
    </section>
  );
}

function broughtForward({ ledger }: Warlord, name: string, report: Notice | undefined): Term[] {
  const opening = ledger.opening[name] ?? 0;
  const account = report?.blocks.find((block) => block.type === 'ledger' && block.account === name);
  if (account?.type !== 'ledger' || account.closing !== opening) return [{ label: 'Brought forward', value: opening }];
  return [
    { label: 'Brought forward', value: account.opening },
    ...account.entries.map(({ label, amount }) => ({ label, value: amount })),
  ];
}

function entriesOf({ ledger }: Warlord, name: string, from: number = 0): Term[] {
  return ledger.entries
    .slice(from)
    .filter(({ account }) => account === name)
    .map(({ label, amount }) => ({ label, value: amount }));
}

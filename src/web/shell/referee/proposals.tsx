import { CircleHelp } from 'lucide-react';
import type { ReactNode } from 'react';
import { type AmendOrders, amendOrdersCommand } from '../../../engine/amendments.ts';
import type { OpenProposals } from '../../../engine/sealed-orders.ts';
import { counted } from '../../../language/text.ts';
import { Card } from '../../kit/index.ts';
import { CheckedLines } from '../checked-lines.tsx';
import { useCommand } from '../data/commands.ts';

export function countProposals(open: OpenProposals[]): string {
  return counted(open.flatMap(({ lines }) => lines).length, 'open proposal');
}

/** Everyone's open proposals, for the referee to accept or dismiss. */
export function Proposals({ open }: { open: OpenProposals[] }): ReactNode {
  const { send } = useCommand<AmendOrders>();
  if (open.length === 0) return null;
  return (
    <Card
      tone="warn"
      icon={CircleHelp}
      title={countProposals(open)}
      lead="These are likely orders. Each runs only if you or its player accept it."
    >
      {open.map(({ seat, name, lines }) => (
        <section key={seat} aria-label={`Proposals for ${name}`}>
          <h3 className="field-label">{name}</h3>
          <CheckedLines
            check={{ lines: lines.map((line) => ({ ...line, from: 'post' })) }}
            onAmend={(amendments) => send(amendOrdersCommand(amendments), { as: seat })}
          />
        </section>
      ))}
    </Card>
  );
}

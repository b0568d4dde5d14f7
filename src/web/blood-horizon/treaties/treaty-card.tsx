import { EyeOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { capitalise } from '../../../language/text.ts';
import {
  describeDebts,
  describeRun,
  describeTreaty,
  type Treaty,
  type TreatyText,
  warlordAt,
} from '../../../rulesets/blood-horizon/client.ts';
import { Badge, Callout, Row, Stack } from '../../kit/index.ts';
import { WarlordName } from '../parts/warlord-name.tsx';
import { useWorld } from '../parts/world.ts';
import '../styles/treaties.css';

/** One term to a line. */
export function Terms({ treaty }: { treaty: TreatyText }): ReactNode {
  const world = useWorld();
  return (
    <ul className="bh-terms">
      {[...treaty.terms.entries()].map(([place, term]) => (
        <li key={place}>{capitalise(describeTreaty(world, { secret: false, terms: [term] }))}</li>
      ))}
    </ul>
  );
}

export function Secrecy({ treaty }: { treaty: TreatyText }): ReactNode {
  return treaty.secret ? <Badge icon={EyeOff}>Secret</Badge> : <Badge>Public</Badge>;
}

export function TreatyCard({ treaty, children }: { treaty: Treaty; children?: ReactNode }): ReactNode {
  const world = useWorld();
  return (
    <Stack gap={2} className="well">
      <Row>
        {treaty.parties.map((seat) => (
          <strong key={seat}>
            <WarlordName warlord={warlordAt(world, seat)} />
          </strong>
        ))}
        <Secrecy treaty={treaty} />
      </Row>
      <Terms treaty={treaty} />
      <p className="muted">{describeRun(world, treaty)}</p>
      {describeDebts(world, treaty).map((debt) => (
        <Callout key={debt} tone="warn">
          {debt}
        </Callout>
      ))}
      {children}
    </Stack>
  );
}

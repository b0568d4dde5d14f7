import { Handshake, Signature, Waypoints } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import {
  bondsOf,
  describeTreaty,
  nameAt,
  playing,
  treatiesInForce,
  treatyProposalsOf,
  type View,
  type Warlord,
  type World,
} from '../../../rulesets/blood-horizon/client.ts';
import { Callout, Card, Empty, LinkButton, Page, Select, Split } from '../../kit/index.ts';
import { useCampaign } from '../../shell/index.ts';
import { ownWarlord, takesOrders, warlordOptions } from '../parts/world.ts';
import { BondChart } from './chart.tsx';
import { Record } from './record.tsx';
import { TreatyCard } from './treaty-card.tsx';

const EVERYONE = 'everyone';

export default function TreatiesScreen(): ReactNode {
  const { view, viewer, base } = useCampaign<View>();
  const { world } = view;
  const [chosen, choose] = useState(EVERYONE);
  const seat = chosen === EVERYONE ? undefined : chosen;
  const treaties = treatiesInForce(world).filter(({ parties }) => !seat || parties.includes(seat));
  const bonds = bondsOf(world).filter(({ from, to }) => !seat || from === seat || to === seat);
  const own = ownWarlord(view);
  const actions = own && takesOrders(world, own) && (
    <LinkButton variant="primary" icon={Signature} to={`${base}/orders?tab=treaty`}>
      Propose or answer
    </LinkButton>
  );
  const lead =
    viewer.role === 'referee' ? 'All of them, secret or not.' : 'As far as you know. Others may have secret ones.';
  const listed = (
    <Card title="In force" icon={Handshake}>
      {treaties.length === 0 && <p className="muted">None.</p>}
      {[...treaties.entries()].map(([place, treaty]) => (
        <TreatyCard key={place} treaty={treaty} />
      ))}
    </Card>
  );
  return (
    <Page title="Treaties" lead={lead} actions={actions}>
      <Proposals world={world} warlords={viewer.role === 'referee' ? playing(world) : own ? [own] : []} />
      <Split aside={listed} asideWidth="22rem">
        <Card title="Who is bound to whom" icon={Waypoints}>
          {treatiesInForce(world).length > 1 && (
            <Select
              label="Show"
              options={[{ value: EVERYONE, label: 'Everyone' }, ...warlordOptions(playing(world))]}
              value={chosen}
              onChange={choose}
            />
          )}
          {bonds.length > 0 ? (
            <BondChart bonds={bonds} />
          ) : (
            <Empty icon={Waypoints} title="Nobody is bound to anyone" />
          )}
        </Card>
        <Record seat={seat} />
      </Split>
    </Page>
  );
}

/** Those that are open from or to these warlords. */
function Proposals({ world, warlords }: { world: World; warlords: Warlord[] }): ReactNode {
  const lines = warlords
    .flatMap(({ seat }) => treatyProposalsOf(world, seat))
    .map(({ from, to, treaty, answer }) => {
      const [proposer, other] = [nameAt(world, from), nameAt(world, to)];
      const answered = answer === null ? '' : ` ${other} has ${answer === 'sign' ? 'signed' : 'rejected'} it.`;
      return `${proposer} proposes to ${other}: ${describeTreaty(world, treaty)}.${answered}`;
    });
  return [...new Set(lines)].map((line) => (
    <Callout key={line} icon={Signature}>
      {line}
    </Callout>
  ));
}

import { Crown, Hammer, Handshake, Newspaper, ScrollText, Swords } from 'lucide-react';
import { lazy, type ReactNode } from 'react';
import { Link } from 'react-router';
import { counted } from '../../../language/text.ts';
import {
  describeWinners,
  isPlaying,
  nameAt,
  type Province,
  type View,
  type Warlord,
  warlordTitle,
} from '../../../rulesets/blood-horizon/client.ts';
import { Badge, Callout, LinkButton, Page } from '../../kit/index.ts';
import { StatusBadge, useCampaign } from '../../shell/index.ts';
import { Flag } from '../../shell/profiles/artwork.tsx';
import { useOrderDraft } from '../orders/draft.ts';
import { ownWarlord, takesOrders } from '../parts/world.ts';
import { useTeaching } from '../solo/teaching.ts';
import { Realm, Traits } from './realm.tsx';

const Welcome = lazy(() => import('../solo/welcome.tsx'));

export default function RealmScreen(): ReactNode {
  const { view, base, isPlayedAlone } = useCampaign<View>();
  const draft = useOrderDraft();
  const { isTeaching } = useTeaching();
  const { world, status } = view;
  const warlord = ownWarlord(view);
  if (!warlord) return null;
  const ordering = takesOrders(world, warlord);
  const filing = draft.isUnsent ? <Badge tone="warn">Not saved</Badge> : status && <StatusBadge status={status} />;
  const actions = ordering && (
    <>
      {!isPlayedAlone && filing}
      <LinkButton icon={Newspaper} to={`${base}/reports`}>
        Report
      </LinkButton>
      <LinkButton variant="primary" icon={ScrollText} to={`${base}/orders`}>
        {world.phase === 'plans' ? 'Plan for battle' : 'Give orders'}
      </LinkButton>
    </>
  );
  const lead = (
    <>
      <Traits warlord={warlord} />
      <Link className="bh-pennant small" to={`${base}/factions/${warlord.seat}`}>
        <Flag seat={warlord.seat} />
        Your faction
      </Link>
    </>
  );
  const build = ({ id }: Province): ReactNode =>
    ordering &&
    world.phase === 'orders' && (
      <LinkButton
        size="small"
        variant="quiet"
        icon={Hammer}
        to={`${base}/orders?in=${id}`}
        aria-label={`Build in ${id}`}
      >
        Build
      </LinkButton>
    );
  return (
    <Page title={warlordTitle(warlord)} lead={lead} actions={actions}>
      {isTeaching && world.turn === 1 && !draft.isUnsent && <Welcome />}
      <Tidings warlord={warlord} />
      <Realm warlord={warlord} post={draft.isUnsent ? draft.post : undefined} provinceActions={build} />
    </Page>
  );
}

/** What the player should know before anything else. */
function Tidings({ warlord }: { warlord: Warlord }): ReactNode {
  const { view, base } = useCampaign<View>();
  const { world, status, offers } = view;
  if (world.phase === 'setup') return <Callout>You have your seat. The referee will start the game.</Callout>;
  if (world.phase === 'over') return <Callout icon={Crown}>The game is over. {describeWinners(world)}</Callout>;
  if (!isPlaying(warlord)) return <Callout tone="warn">You are out of the game, and can still follow it.</Callout>;
  if (world.phase === 'plans' && status === 'missing') {
    return (
      <Callout tone="warn" icon={Swords}>
        The turn has paused for your battle plan. Without one, your standing plan is used.
      </Callout>
    );
  }
  const see = (
    <LinkButton size="small" to={`${base}/orders?tab=${offers.length > 0 ? 'trade' : 'treaty'}`}>
      See the terms
    </LinkButton>
  );
  const proposers = view.proposers.map((from) => nameAt(world, from));
  const open = offers.filter(({ isAgreed }) => !isAgreed).length;
  const agreed = new Set(offers.filter(({ isAgreed }) => isAgreed).map(({ from }) => nameAt(world, from)));
  return (
    offers.length + proposers.length > 0 && (
      <Callout icon={Handshake} actions={see}>
        {[...new Set(proposers)].map((name) => `${name} proposes a treaty. `).join('')}
        {open > 0 && `You have ${counted(open, 'offer')} of trade. `}
        {[...agreed].map((name) => `${name} has agreed to your trade.`).join(' ')}
      </Callout>
    )
  );
}

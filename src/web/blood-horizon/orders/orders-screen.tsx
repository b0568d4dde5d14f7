import { Coins, Hammer, Handshake, Hourglass, MessageCircleQuestion, Signature, Swords, Users } from 'lucide-react';
import { type ComponentType, lazy, type ReactNode, Suspense, useEffect, useRef } from 'react';
import { useSearchParams } from 'react-router';
import { hasReferee, type View, type Warlord, type World } from '../../../rulesets/blood-horizon/client.ts';
import { Empty, Page, Split, type Tab, Tabs } from '../../kit/index.ts';
import { useCampaign, useView } from '../../shell/index.ts';
import { ownWarlord, takesOrders } from '../parts/world.ts';
import { useTeaching } from '../solo/teaching.ts';
import { Approaches } from '../treaties/approaches.tsx';
import { TreatyTab } from '../treaties/treaty-tab.tsx';
import { WarTab } from '../war/war-tab.tsx';
import { Dilemmas } from './dilemmas.tsx';
import { FilingBar } from './filing-bar.tsx';
import { Leftovers } from './leftovers.tsx';
import { OrderListContext, useNewOrderList } from './list.ts';
import { OrderCard } from './order-card.tsx';
import { ArmyTab } from './tabs/army.tsx';
import { AskTab } from './tabs/ask.tsx';
import { BuildTab } from './tabs/build.tsx';
import { EconomyTab } from './tabs/economy.tsx';
import { Offers, TradeTab } from './tabs/trade.tsx';

const Coach = lazy(() => import('../solo/coach.tsx'));
const LastTurn = lazy(() => import('../solo/last-turn.tsx'));

type OrderTab = Tab<string> & { Panel: ComponentType };

const WAR: OrderTab = { value: 'war', label: 'War', icon: Swords, Panel: WarTab };
const TREATY: OrderTab = { value: 'treaty', label: 'Treaty', icon: Signature, Panel: TreatyTab };
const ASK: OrderTab = { value: 'ask', label: 'Ask', icon: MessageCircleQuestion, Panel: AskTab };
const IN_THE_PAUSE: [OrderTab, ...OrderTab[]] = [WAR, TREATY, ASK];
const IN_A_TURN: [OrderTab, ...OrderTab[]] = [
  { value: 'build', label: 'Build', icon: Hammer, Panel: BuildTab },
  { value: 'army', label: 'Army', icon: Users, Panel: ArmyTab },
  { value: 'economy', label: 'Economy', icon: Coins, Panel: EconomyTab },
  { value: 'trade', label: 'Trade', icon: Handshake, Panel: TradeTab },
  TREATY,
  WAR,
  ASK,
];

export default function OrdersScreen(): ReactNode {
  const view = useView<View>();
  const { world } = view;
  const warlord = ownWarlord(view);
  if (warlord && takesOrders(world, warlord)) return <OrdersPage world={world} warlord={warlord} />;
  return (
    <Page title="Orders">
      <Empty icon={Hourglass} title="No orders are wanted">
        {world.phase === 'setup' ? 'The referee has yet to start the game.' : 'Your part in the game is over.'}
      </Empty>
    </Page>
  );
}

function OrdersPage({ world, warlord }: { world: World; warlord: Warlord }): ReactNode {
  const list = useNewOrderList(world, warlord);
  const [search, setSearch] = useSearchParams();
  const paused = world.phase === 'plans';
  const all = paused ? IN_THE_PAUSE : IN_A_TURN;
  const { isPlayedAlone } = useCampaign();
  const { isTeaching } = useTeaching();
  useFreshPage();
  const tabs = all.filter(
    (tab) => (tab !== TREATY || world.pack.settings.treaties) && (tab !== ASK || hasReferee(world.pack)),
  );
  const { value, Panel } = tabs.find((tab) => tab.value === search.get('tab')) ?? all[0];
  const lead = paused
    ? 'The turn has paused for battle plans. Change yours, or pass to keep it as it stands.'
    : 'Click or type. Orders run from the top, and stay secret until the turn is resolved.';
  return (
    <OrderListContext value={list}>
      <Page title={paused ? 'Battle plans' : 'Orders'} lead={!isPlayedAlone && lead}>
        <Suspense>{isPlayedAlone && <LastTurn />}</Suspense>
        <Suspense>{isTeaching && <Coach />}</Suspense>
        <Leftovers />
        <Dilemmas />
        <Offers />
        <Approaches />
        <Split aside={<OrderCard />} asideWidth="23rem">
          <div className="bh-order-tabs">
            <Tabs
              label="Kinds of order"
              tabs={tabs}
              value={value}
              onChange={(tab) => setSearch({ tab }, { replace: true })}
            >
              <Panel />
            </Tabs>
          </div>
        </Split>
        <FilingBar />
      </Page>
    </OrderListContext>
  );
}

/** One who plays alone begins each step on the first tab, and at the top, which says what happened. */
function useFreshPage(): void {
  const { stepToken, isPlayedAlone } = useCampaign();
  const [, setSearch] = useSearchParams();
  const shown = useRef(stepToken);
  useEffect(() => {
    if (!isPlayedAlone || shown.current === stepToken) return;
    shown.current = stepToken;
    setSearch({}, { replace: true });
    window.scrollTo(0, 0);
  }, [stepToken, isPlayedAlone, setSearch]);
}

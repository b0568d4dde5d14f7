import { useQuery } from '@tanstack/react-query';
import { Bell, BellOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, Callout, Card, FieldError, Loaded, Page, Row, Switch } from '../../kit/index.ts';
import { useWrite } from '../data/action.ts';
import { useCampaign } from '../data/campaign.ts';
import { useHeldLinks } from '../data/session.ts';
import { InstallCard } from './install.tsx';
import { obstacle, type PushSettings, type PushTopic, readSettings, turnOff, turnOn } from './push.ts';

const TOPICS: Record<PushTopic, string> = {
  report: 'A new report is out',
  deadline: 'The deadline is near',
  war: 'You are attacked',
  offer: 'Someone makes you an offer',
  turn: 'It is your turn',
  letter: 'A letter comes for you',
  ready: 'Everyone is ready',
  clock: 'The draft is waiting, or the clock has stopped',
  seat: 'Someone asks for a seat',
  notebook: 'A reminder in your notebook falls due',
};

/** So that a first notification that could not be sent is soon explained. */
const POLL_MS = 5000;

export default function NotificationsScreen(): ReactNode {
  const campaign = useCampaign();
  const query = useQuery({
    queryKey: [campaign.id, campaign.who, 'notifications'],
    queryFn: () => readSettings(campaign),
    refetchInterval: ({ state }) => (state.data?.device ? POLL_MS : false),
  });
  const lead = 'Hear from this campaign while Muster is closed. A notification never says who, where or what.';
  return (
    <Page title="Notifications" width="narrow" lead={lead}>
      <Loaded query={query}>
        {({ device, ...settings }) => (device ? <On {...settings} {...device} /> : <Off {...settings} />)}
      </Loaded>
      <InstallCard />
    </Page>
  );
}

type Offered = Omit<PushSettings, 'device'>;

function Off({ publicKey, topics }: Offered): ReactNode {
  const { id, who, viewer } = useCampaign();
  const held = useHeldLinks(id);
  const turning = useWrite((campaign) => turnOn(campaign, publicKey), { inline: true });
  const isBorrowed = viewer.role === 'player' && held?.every((link) => link.as !== who);
  const why = isBorrowed ? 'Each player turns these on for themselves, with their own link.' : obstacle();
  return (
    <Card title="Off on this device" icon={BellOff} lead="Turn them on to hear when:">
      <ul>
        {topics.map((topic) => (
          <li key={topic}>{TOPICS[topic]}</li>
        ))}
      </ul>
      {why ? (
        <Callout>{why}</Callout>
      ) : (
        <>
          <Row>
            <Button variant="primary" icon={Bell} busy={turning.busy} onClick={() => turning.run()}>
              Turn on notifications
            </Button>
          </Row>
          <FieldError error={turning.error} />
        </>
      )}
    </Card>
  );
}

function On({ publicKey, topics, muted, trouble }: Offered & NonNullable<PushSettings['device']>): ReactNode {
  const stopping = useWrite(turnOff);
  const choosing = useWrite((campaign, topic: PushTopic, isWanted: boolean) =>
    turnOn(campaign, publicKey, isWanted ? muted.filter((other) => other !== topic) : [...muted, topic]),
  );
  const off = (
    <Button size="small" busy={stopping.busy} onClick={() => stopping.run()}>
      Turn off
    </Button>
  );
  return (
    <Card title="On for this device" icon={Bell} lead="You hear when:" actions={off}>
      {trouble && <Callout tone="warn">The last notification has not been sent. {trouble}</Callout>}
      {topics.map((topic) => (
        <Switch
          key={topic}
          label={TOPICS[topic]}
          checked={!muted.includes(topic)}
          onChange={(isWanted) => choosing.busy || choosing.run(topic, isWanted)}
        />
      ))}
    </Card>
  );
}

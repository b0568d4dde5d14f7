import { Castle, Eye, EyeOff, Flag, Pencil, Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { joinWords } from '../../../language/text.ts';
import {
  Badge,
  Button,
  Callout,
  Empty,
  IconButton,
  LinkButton,
  Page,
  Row,
  Split,
  Stack,
  Stat,
  Stats,
  Tabs,
} from '../../kit/index.ts';
import { openCommandForm, useKept } from '../../shell/index.ts';
import { FormButton, type OwnColony, ownColonies, seatName, useOrders, useWar } from '../parts/war.ts';
import { Arrears, Treasury } from './ledger.tsx';
import { Petitions } from './petitions.tsx';
import { Commanders, Troops } from './troops.tsx';

const NEW_COLONY = { rulerLevel: 5, population: 5000, treasury: 50 };

export default function ColoniesScreen(): ReactNode {
  const war = useWar();
  const colonies = ownColonies(war);
  const [chosen, choose] = useKept('colony', '');
  const colony = colonies.find(({ id }) => id === chosen) ?? colonies[0];
  const found = (
    <FormButton
      variant={colony ? 'secondary' : 'primary'}
      size="normal"
      icon={Plus}
      command={{ type: war.isReferee ? 'add colony' : 'ask for colony' }}
      suggested={NEW_COLONY}
      action={war.isReferee ? 'Found it' : 'Ask'}
    >
      {war.isReferee ? 'Found a colony' : 'Ask to found a colony'}
    </FormButton>
  );
  const tabs = colonies.map(({ id, name, hidden }) => ({ value: id, label: name, icon: hidden ? EyeOff : Castle }));
  return (
    <Page title="Colonies" actions={found}>
      <Petitions />
      {war.isReferee && <IdlePlayers />}
      {colony ? (
        <Tabs label="Colonies" tabs={tabs} value={colony.id} onChange={choose}>
          <Colony key={colony.id} colony={colony} />
        </Tabs>
      ) : (
        <Empty icon={Castle} title="No colony yet">
          {war.isReferee
            ? 'A colony drafts the troops and pays them. Found one for the party, and one for each enemy.'
            : 'The referee has not given you a colony to run. You can ask to found one.'}
        </Empty>
      )}
    </Page>
  );
}

function IdlePlayers(): ReactNode {
  const { players, colonies, armies, petitions } = useWar();
  const runsSomething = (seat: string): boolean =>
    colonies.some((colony) => colony.players.includes(seat)) ||
    [...armies, ...petitions].some(({ player }) => player === seat);
  const idle = players.flatMap(({ id, name }) => (name === null || runsSomething(id) ? [] : [name]));
  if (idle.length === 0) return null;
  return (
    <Callout title={`Nothing to run yet: ${joinWords(idle)}`}>
      Tick a player under “Run by” when you found or edit a colony, or give them one army on its page.
    </Callout>
  );
}

function Colony({ colony }: { colony: OwnColony }): ReactNode {
  const war = useWar();
  const { books } = colony;
  const runners = joinWords(colony.players.map((seat) => seatName(war, seat))) || 'the referee';
  return (
    <Stack>
      <Row justify="between">
        <Row>
          <span className="muted">Run by {runners}</span>
          {books.alignment && <Badge>{books.alignment}</Badge>}
          {colony.hidden && (
            <Badge tone="accent" icon={EyeOff}>
              Hidden from the players
            </Badge>
          )}
        </Row>
        <Row>
          <LinkButton
            size="small"
            icon={Flag}
            to={`${war.base}/armies/raise?${new URLSearchParams({ colony: colony.id })}`}
          >
            Raise an army
          </LinkButton>
          {war.isReferee && <ColonyActions colony={colony} />}
        </Row>
      </Row>
      <Arrears colony={colony} />
      <Stats min="8rem">
        <Stat label="Treasury" note="BP">
          {books.treasury}
        </Stat>
        <Stat label="Income" note="BP a month">
          {books.income}
        </Stat>
        <Stat label="Upkeep" note="BP in the next 4 weeks">
          {books.forecast.bill}
        </Stat>
        <Stat label="Population" note={`Ruler’s level ${books.rulerLevel}`}>
          {books.population.toLocaleString('en')}
        </Stat>
      </Stats>
      <Split
        asideWidth="26rem"
        aside={
          <>
            <Troops colony={colony} />
            <Commanders colony={colony} />
          </>
        }
      >
        <Treasury colony={colony} />
      </Split>
    </Stack>
  );
}

function ColonyActions({ colony }: { colony: OwnColony }): ReactNode {
  const { send } = useOrders();
  const { id, name, hidden } = colony;
  const removal = {
    command: { type: 'remove colony', colony: id },
    about: `${name} goes, with its armies and its ledger.`,
  };
  return (
    <>
      <FormButton icon={Pencil} command={{ type: 'change colony', colony: id }} title={`Edit ${name}`} action="Save">
        Edit
      </FormButton>
      <Button
        size="small"
        icon={hidden ? Eye : EyeOff}
        title="With all its armies"
        onClick={() => send({ type: 'reveal colony', colony: id, hidden: !hidden })}
      >
        {hidden ? 'Reveal' : 'Hide'}
      </Button>
      <IconButton size="small" icon={Trash2} label={`Remove ${name}`} onClick={() => openCommandForm(removal)} />
    </>
  );
}

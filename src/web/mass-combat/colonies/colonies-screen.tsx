import { Castle, Eye, EyeOff, Flag, Pencil, Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { joinWords } from '../../../language/text.ts';
import {
  Badge,
  Button,
  Callout,
  confirm,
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
import { useKept } from '../../shell/index.ts';
import { DialogButton } from '../parts/dialog-button.tsx';
import { type OwnColony, ownColonies, playerName, useOrders, useWar } from '../parts/war.ts';
import { Arrears } from './arrears.tsx';
import { ColonyDialog } from './colony-dialog.tsx';
import { Commanders } from './commanders.tsx';
import { Treasury } from './ledger.tsx';
import { Troops } from './troops.tsx';

export default function ColoniesScreen(): ReactNode {
  const war = useWar();
  const colonies = ownColonies(war);
  const [chosen, choose] = useKept('colony', '');
  const colony = colonies.find(({ id }) => id === chosen) ?? colonies[0];
  const found = war.isReferee && (
    <DialogButton
      variant={colony ? 'secondary' : 'primary'}
      icon={Plus}
      dialog={(onClose) => <ColonyDialog onClose={onClose} />}
    >
      Found a colony
    </DialogButton>
  );
  const tabs = colonies.map(({ id, name, hidden }) => ({ value: id, label: name, icon: hidden ? EyeOff : Castle }));
  return (
    <Page title="Colonies" actions={found}>
      {war.isReferee && <IdlePlayers />}
      {colony ? (
        <Tabs label="Colonies" tabs={tabs} value={colony.id} onChange={choose}>
          <Colony key={colony.id} colony={colony} />
        </Tabs>
      ) : (
        <Empty icon={Castle} title="No colony yet">
          {war.isReferee
            ? 'A colony drafts the troops and pays them. Found one for the party, and one for each enemy.'
            : 'The referee has not given you a colony to run.'}
        </Empty>
      )}
    </Page>
  );
}

function IdlePlayers(): ReactNode {
  const { players, colonies, armies } = useWar();
  const runsSomething = (seat: string): boolean =>
    colonies.some((colony) => colony.players.includes(seat)) || armies.some(({ player }) => player === seat);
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
  const runners = joinWords(colony.players.map((seat) => playerName(war, seat))) || 'the referee';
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
          {war.isReferee && <RefereeActions colony={colony} />}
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

function RefereeActions({ colony }: { colony: OwnColony }): ReactNode {
  const { send } = useOrders();
  const { id, name, hidden } = colony;

  async function remove(): Promise<void> {
    const question = { title: `Remove ${name}?`, message: 'Its armies and its ledger go with it.' };
    if (await confirm({ ...question, action: 'Remove', danger: true }))
      await send({ type: 'remove colony', colony: id });
  }

  return (
    <>
      <DialogButton size="small" icon={Pencil} dialog={(onClose) => <ColonyDialog colony={colony} onClose={onClose} />}>
        Edit
      </DialogButton>
      <Button
        size="small"
        icon={hidden ? Eye : EyeOff}
        title="With all its armies"
        onClick={() => send({ type: 'reveal colony', colony: id, hidden: !hidden })}
      >
        {hidden ? 'Reveal' : 'Hide'}
      </Button>
      <IconButton size="small" icon={Trash2} label={`Remove ${name}`} onClick={remove} />
    </>
  );
}

import { Castle, Coins, Eye, EyeOff, Flag, Pencil, Plus, Trash2, UsersRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { joinWords } from '../../../language/text.ts';
import { TRAININGS } from '../../../rulesets/mass-combat/army/design.ts';
import { troopsCalled } from '../../../rulesets/mass-combat/army/limits.ts';
import {
  Badge,
  Button,
  Callout,
  Card,
  confirm,
  Empty,
  IconButton,
  LinkButton,
  Meter,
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
import { Figures } from '../parts/figures.tsx';
import { type OwnColony, ownColonies, playerName, useOrders, useWar } from '../parts/war.ts';
import { ColonyDialog, EdictField } from './colony-dialog.tsx';
import { Commanders } from './commanders.tsx';
import { Treasury } from './ledger.tsx';

export function ColoniesScreen(): ReactNode {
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

export function Arrears({ colony }: { colony: OwnColony }): ReactNode {
  const { settings } = useWar().pack;
  const { send, busy } = useOrders();
  const { arrears } = colony.books;
  if (arrears === 0) return null;
  const pay = (
    <Button icon={Coins} busy={busy} onClick={() => send({ type: 'pay arrears', colony: colony.id })}>
      Pay arrears
    </Button>
  );
  return (
    <Callout tone="warn" title={`${colony.name} owes its armies ${arrears} BP`} actions={pay}>
      Each missed payment costs an army {settings.missedPaymentMorale} Morale until it is paid.
    </Callout>
  );
}

function Troops({ colony: { id, books } }: { colony: OwnColony }): ReactNode {
  const { send } = useOrders();
  return (
    <Card title="Troops" icon={UsersRound}>
      {TRAININGS.map((training) => {
        const { pool, free, levelCap } = books.troops[training];
        return (
          <Stack gap={2} key={training}>
            <Meter
              label={`${troopsCalled(training)} under arms`}
              value={pool.value - free.value}
              max={pool.value}
              tone={free.value < 0 ? 'bad' : 'accent'}
            />
            <Figures
              figures={[
                ['Pool', pool],
                ['Free to draft', free],
                ['Level cap', levelCap],
              ]}
            />
          </Stack>
        );
      })}
      <EdictField value={books.edict} onChange={(edict) => send({ type: 'change colony', colony: id, edict })} />
    </Card>
  );
}

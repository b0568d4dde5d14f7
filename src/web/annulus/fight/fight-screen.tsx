import { Swords } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { MAX_MAP_SIDE } from '../../../rulesets/annulus/content/values.ts';
import type { FightView } from '../../../rulesets/annulus/view.ts';
import {
  Button,
  Callout,
  Card,
  Checkbox,
  Empty,
  Form,
  Grid,
  NumberField,
  Page,
  Select,
  Stack,
} from '../../kit/index.ts';
import { Log } from '../../shell/index.ts';
import { NameField } from '../blocks/fields.tsx';
import { Submit, useAnnulus, useIsReferee, useOrders } from '../orders.tsx';
import { SessionButtons } from '../session.tsx';
import { Welcome } from '../welcome.tsx';
import { AreaCard } from './area-card.tsx';
import { type Board, useBoard } from './board.ts';
import { ChosenCard } from './chosen-card.tsx';
import { Deployment } from './deployment.tsx';
import { FightMap } from './fight-map.tsx';
import { RefereeCard } from './referee-card.tsx';
import { TurnCard } from './turn-card.tsx';
import { TurnOrder } from './turn-order.tsx';
import './fight.css';

export function FightScreen(): ReactNode {
  const { fight, inSession } = useAnnulus();
  const isReferee = useIsReferee();
  const stage = fight?.round ? `Round ${fight.round}` : 'Placing the pieces';
  const lead = fight && `${stage}${fight.at ? `, at ${fight.at}` : ''}. A hex is 5 metres.`;
  return (
    <Page title={fight?.name ?? 'Fight'} lead={lead} actions={<SessionButtons />} width={fight ? 'full' : 'narrow'}>
      <Welcome />
      {fight && !inSession && <Callout>The fight goes on when the referee starts the next session.</Callout>}
      {fight && <Battlefield fight={fight} />}
      {!fight && isReferee && inSession && <NewFight />}
      {!fight && !(isReferee && inSession) && (
        <Empty icon={Swords} title="No fight is under way">
          {isReferee
            ? 'Start a session, and then you can lay out a map.'
            : 'The map appears here when the referee starts one.'}
        </Empty>
      )}
    </Page>
  );
}

function Battlefield({ fight }: { fight: FightView }): ReactNode {
  const board = useBoard(fight);
  const isReferee = useIsReferee();
  const { tool, chosen, self } = board;
  return (
    <div className="fight">
      <FightMap board={board} />
      <Stack className="fight-turn">
        {board.orders.refusal}
        {tool && 'hex' in tool && <AreaCard board={board} tool={tool} />}
        {tool?.type === 'place' && <Prompt board={board}>Choose a hex for {tool.name}.</Prompt>}
        {tool?.type === 'block' && <Prompt board={board}>Choose hexes to block or to clear.</Prompt>}
        {chosen && !tool && <ChosenCard board={board} piece={chosen} />}
        {self && <TurnCard board={board} self={self} />}
        {fight.round === 0 && <Deployment board={board} />}
        {isReferee && <RefereeCard board={board} />}
      </Stack>
      <Grid className="fight-rest" min="17rem">
        <TurnOrder board={board} />
        <Card title="Log">
          <Log limit={6} />
        </Card>
      </Grid>
    </div>
  );
}

function Prompt({ board, children }: { board: Board; children: ReactNode }): ReactNode {
  const stop = (
    <Button size="small" onClick={() => board.take(null)}>
      Stop
    </Button>
  );
  return (
    <Callout tone="accent" actions={stop}>
      {children}
    </Callout>
  );
}

function NewFight(): ReactNode {
  const { bases } = useAnnulus();
  const orders = useOrders();
  const [plan, setPlan] = useState({ name: '', columns: 14, rows: 10, at: '', appropriate: true });
  const change = (part: Partial<typeof plan>): void => setPlan({ ...plan, ...part });
  const places = [{ value: '', label: 'Afield' }, ...bases.map(({ id, name }) => ({ value: id, label: `At ${name}` }))];
  const side = { min: 3, max: MAX_MAP_SIDE };
  return (
    <Card title="Start a fight">
      <Form onSubmit={() => orders.send({ type: 'start fight', ...plan, at: plan.at || null })}>
        <NameField label="Name" value={plan.name} onChange={(name) => change({ name })} />
        <Grid min="9rem" gap={3}>
          <NumberField label="Columns" {...side} value={plan.columns} onChange={(columns) => change({ columns })} />
          <NumberField label="Rows" {...side} value={plan.rows} onChange={(rows) => change({ rows })} />
          <Select
            label="Where"
            hint="Defenders stay at home."
            options={places}
            value={plan.at}
            onChange={(at) => change({ at })}
          />
        </Grid>
        <Checkbox
          label="An appropriate threat"
          hint="With Veterancy, squads that see action and survive gain a level."
          checked={plan.appropriate}
          onChange={(appropriate) => change({ appropriate })}
        />
        <Submit orders={orders}>Lay out the map</Submit>
      </Form>
    </Card>
  );
}

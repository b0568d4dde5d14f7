import { Castle, Check, Pencil, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '../../../language/text.ts';
import {
  type BaseView,
  type Command,
  FACILITIES,
  type Limits,
  limitsOf,
  RATINGS,
} from '../../../rulesets/annulus/client.ts';
import { Badge, Callout, Card, Empty, Figure, Grid, Page, Row, Stat, Stats, Switch, Tabs } from '../../kit/index.ts';
import { useCommand, useKept } from '../../shell/index.ts';
import { FormButton, runBy, useAnnulus, usePlayer } from '../parts.tsx';
import { SessionButtons, Welcome } from '../session.tsx';
import { LastSession, LedgerCard, Reserves } from './books.tsx';
import { Officers, Squads } from './roster.tsx';
import { Types } from './types.tsx';

export function BaseScreen(): ReactNode {
  const { bases, isReferee } = useAnnulus();
  const [chosen, choose] = useKept('base', '');
  const base = bases.find(({ id }) => id === chosen) ?? bases.find(({ yours }) => yours) ?? bases[0];
  const found = isReferee && (
    <FormButton
      command={{ type: 'add base' }}
      action="Found it"
      Preview={Allowance}
      icon={Plus}
      size={base ? 'small' : 'normal'}
      variant={base ? 'quiet' : 'primary'}
    >
      Found a base
    </FormButton>
  );
  const actions = base && (
    <>
      {found}
      <SessionButtons />
    </>
  );
  return (
    <Page title={bases.length > 1 ? 'Bases' : (base?.name ?? 'Base')} actions={actions}>
      <Welcome />
      {!base && (
        <Empty icon={Castle} title="No base yet" actions={found}>
          {isReferee
            ? 'Found one for the players, and others for their enemies.'
            : 'A base appears here once the referee puts you in charge of it.'}
        </Empty>
      )}
      {base && bases.length === 1 && <BaseSheet base={base} />}
      {base && bases.length > 1 && (
        <Tabs
          label="Bases"
          tabs={bases.map(({ id, name }) => ({ value: id, label: name }))}
          value={base.id}
          onChange={choose}
        >
          <BaseSheet key={base.id} base={base} />
        </Tabs>
      )}
    </Page>
  );
}

function BaseSheet({ base }: { base: BaseView }): ReactNode {
  const has = (facility: BaseView['facilities'][number]): boolean => base.facilities.includes(facility);
  return (
    <>
      <Overview base={base} />
      <Squads base={base} />
      {(has('Lieutenants') || base.types.some(({ kind }) => kind === 'officer')) && <Officers base={base} />}
      <Types base={base} />
      <Grid min="19rem">
        <LedgerCard base={base} />
        {has('Reserves') && <Reserves base={base} />}
        <LastSession base={base} />
      </Grid>
    </>
  );
}

function Overview({ base }: { base: BaseView }): ReactNode {
  const { players, isReferee } = useAnnulus();
  const player = usePlayer();
  const { send } = useCommand<Command>();
  const figure = (label: string, name: keyof Limits): ReactNode => <Figure label={label} total={base.limits[name]} />;
  const edit = isReferee && (
    <>
      <FormButton
        command={{ type: 'remove base', base: base.id }}
        about={`${base.name}, with all of its soldiers`}
        variant="quiet"
      >
        Remove…
      </FormButton>
      <FormButton command={{ type: 'edit base', base: base.id }} action="Save" Preview={Allowance} icon={Pencil}>
        Edit base
      </FormButton>
    </>
  );
  const travel = player && base.yours && (
    <Switch
      label="I am afield"
      checked={player.afield}
      onChange={(afield) => send({ type: 'travel', seat: player.seat, afield })}
    />
  );
  return (
    <Card title="Ratings and facilities" lead={runBy(players, base.owners)} actions={edit || travel}>
      <Stats min="5.6rem">
        <Stat label="Dosh" tone="accent">
          {base.dosh}
        </Stat>
        {RATINGS.map((rating) => (
          <Stat key={rating} label={rating}>
            {base.ratings[rating]}
          </Stat>
        ))}
        <Stat label="Level cap">{figure('Level cap', 'maxLevel')}</Stat>
        <Stat label="Refills left">
          {Math.max(0, base.limits.refills.value - base.refills)} of {figure('Refills a session', 'refills')}
        </Stat>
      </Stats>
      <Row gap={1}>
        {FACILITIES.map((facility) =>
          base.facilities.includes(facility) ? (
            <Badge key={facility} tone="good" icon={Check}>
              {facility}
            </Badge>
          ) : (
            <Badge key={facility}>No {facility}</Badge>
          ),
        )}
      </Row>
    </Card>
  );
}

function Allowance({ values }: { values: object }): ReactNode {
  const { squads, troopTypes, officers, maxLevel } = limitsOf(values as BaseView, useAnnulus().pack.settings);
  return (
    <Callout>
      That allows {counted(squads.value, 'squad')} of {counted(troopTypes.value, 'type')},{' '}
      {counted(officers.value, 'officer')}, and level {maxLevel.value}.
    </Callout>
  );
}

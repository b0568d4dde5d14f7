import { Castle, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { BaseView } from '../../../rulesets/annulus/view.ts';
import { Button, Empty, Grid, Page, Tabs } from '../../kit/index.ts';
import { useKept } from '../../shell/index.ts';
import { useAnnulus, useIsReferee } from '../orders.tsx';
import { SessionButtons } from '../session.tsx';
import { Welcome } from '../welcome.tsx';
import { BaseDialog } from './base-dialog.tsx';
import { LastSession, LedgerCard } from './books.tsx';
import { Officers } from './officers.tsx';
import { Overview } from './overview.tsx';
import { Reserves } from './reserves.tsx';
import { Squads } from './squads.tsx';
import { Types } from './types.tsx';

export function BaseScreen(): ReactNode {
  const { bases } = useAnnulus();
  const isReferee = useIsReferee();
  const [chosen, choose] = useKept('base', '');
  const [founding, setFounding] = useState(false);
  const base = bases.find(({ id }) => id === chosen) ?? bases.find(({ yours }) => yours) ?? bases[0];
  const found = isReferee && (
    <Button
      icon={Plus}
      size={base ? 'small' : 'normal'}
      variant={base ? 'quiet' : 'primary'}
      onClick={() => setFounding(true)}
    >
      Found a base
    </Button>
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
      {founding && <BaseDialog onClose={() => setFounding(false)} />}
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

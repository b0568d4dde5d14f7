import type { ReactNode } from 'react';
import { lossesOf } from '../../../rulesets/annulus/base/restoration.ts';
import type { Squad } from '../../../rulesets/annulus/state.ts';
import type { BaseView, UnitView } from '../../../rulesets/annulus/view.ts';
import { Grid, Row } from '../../kit/index.ts';
import { OrderButton, useAnnulus, useOrders } from '../orders.tsx';
import { UnitCard } from '../units/unit-card.tsx';
import { Roster } from './roster.tsx';

export function Squads({ base }: { base: BaseView }): ReactNode {
  const squads = base.soldiers.filter((soldier) => soldier.kind === 'squad');
  return (
    <Roster base={base} kind="squad">
      <Grid min="17rem">
        {squads.map((squad) => (
          <SquadCard key={squad.id} base={base} squad={squad} />
        ))}
      </Grid>
    </Roster>
  );
}

function SquadCard({ base, squad }: { base: BaseView; squad: UnitView<Squad> }): ReactNode {
  const { restoreFee } = useAnnulus().pack.settings;
  const orders = useOrders();
  const officer = base.soldiers.find((soldier) => soldier.kind === 'officer' && soldier.squad === squad.id);
  const lead = `Level ${squad.level} ${squad.profile.name}${officer ? `, with ${officer.name}` : ''}`;
  const batches = [...new Set([lossesOf(squad), 1])].filter(() => lossesOf(squad) > 0);
  return (
    <UnitCard unit={squad} lead={lead}>
      {squad.yours && batches.length > 0 && (
        <Row>
          {batches.map((members) => (
            <OrderButton key={members} orders={orders} command={{ type: 'restore', unit: squad.id, members }}>
              Restore {members} · {members * restoreFee} Dosh
            </OrderButton>
          ))}
        </Row>
      )}
      {orders.refusal}
    </UnitCard>
  );
}

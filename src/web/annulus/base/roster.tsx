import { SlidersHorizontal, UserPlus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { counted } from '../../../language/text.ts';
import {
  type BaseView,
  type Command,
  lossesOf,
  type Officer,
  PLACES,
  PROVIDERS,
  type SoldierKind,
  type Squad,
  type UnitView,
  writePools,
} from '../../../rulesets/annulus/client.ts';
import { Callout, Card, Figure, Grid, IconButton, Row, Section, Select, Table } from '../../kit/index.ts';
import { useCommand } from '../../shell/index.ts';
import { SendButton, useAnnulus } from '../parts.tsx';
import { UnitCard, whereabouts } from '../units/unit-card.tsx';
import { UnitDialog } from '../units/unit-dialog.tsx';

const TITLES = { squad: 'Squads', officer: 'Officers' } as const;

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
  const officer = base.soldiers.find((soldier) => soldier.kind === 'officer' && soldier.squad === squad.id);
  const lead = `Level ${squad.level} ${squad.profile.name}${officer ? `, with ${officer.name}` : ''}`;
  const batches = [...new Set([lossesOf(squad), 1])].filter(() => lossesOf(squad) > 0);
  return (
    <UnitCard unit={squad} lead={lead}>
      {squad.yours && batches.length > 0 && (
        <Row>
          {batches.map((members) => (
            <SendButton key={members} command={{ type: 'restore', unit: squad.id, members }}>
              Restore {members} · {members * restoreFee} Dosh
            </SendButton>
          ))}
        </Row>
      )}
    </UnitCard>
  );
}

export function Officers({ base }: { base: BaseView }): ReactNode {
  const [managing, setManaging] = useState<string | null>(null);
  const officers = base.soldiers.filter((soldier) => soldier.kind === 'officer');
  const managed = officers.find(({ id }) => id === managing);
  return (
    <Roster base={base} kind="officer">
      {officers.length > 0 && (
        <Card>
          <Table
            label="Officers"
            rows={officers}
            rowKey={({ id }) => id}
            columns={[
              { header: 'Officer', cell: ({ name }) => name },
              { header: 'Type', cell: ({ level, profile }) => `Level ${level} ${profile.name}` },
              { header: 'Pools', cell: ({ pools }) => writePools(pools) },
              { header: 'Where', cell: (officer) => `${whereabouts(officer)}${officer.barred ? ', barred' : ''}` },
              { header: 'Squad', cell: (officer) => <Posting base={base} officer={officer} /> },
              {
                header: 'Manage',
                hideHeader: true,
                align: 'end',
                cell: ({ id, name }) =>
                  base.yours && (
                    <IconButton icon={SlidersHorizontal} label={`Manage ${name}`} onClick={() => setManaging(id)} />
                  ),
              },
            ]}
          />
        </Card>
      )}
      {managed && <UnitDialog unit={managed} onClose={() => setManaging(null)} />}
    </Roster>
  );
}

function Posting({ base, officer }: { base: BaseView; officer: UnitView<Officer> }): ReactNode {
  const { send } = useCommand<Command>();
  const { officerFee } = useAnnulus().pack.settings;
  if (officer.members === 0) {
    return (
      <SendButton command={{ type: 'replace', unit: officer.id }} disabled={!base.yours}>
        Replace · {officerFee} Dosh
      </SendButton>
    );
  }
  const squads = base.soldiers
    .filter(({ kind }) => kind === 'squad')
    .map(({ id, name }) => ({ value: id, label: name }));
  return (
    <Select
      label={`Squad of ${officer.name}`}
      hideLabel
      disabled={!base.yours}
      options={[{ value: '', label: 'None' }, ...squads]}
      value={officer.squad ?? ''}
      onChange={(squad) => send({ type: 'embed', unit: officer.id, squad: squad || null })}
    />
  );
}

/** The frame around a base's squads or its officers: how many it may have, and any places to fill or to empty. */
function Roster({ base, kind, children }: { base: BaseView; kind: SoldierKind; children: ReactNode }): ReactNode {
  const serving = base.soldiers.filter((soldier) => soldier.kind === kind && !soldier.mothballed).length;
  const { facility, rating } = PROVIDERS[kind];
  const lead = base.facilities.includes(facility) ? (
    <>
      <Figure label={TITLES[kind]} total={base.limits[PLACES[kind]]}>
        {`${serving} of ${base.limits[PLACES[kind]].value}`}
      </Figure>{' '}
      that {rating} allows.
    </>
  ) : (
    `A base needs the ${facility} to keep any.`
  );
  return (
    <Section title={TITLES[kind]} lead={lead}>
      {base.excess[kind] > 0 && (
        <Callout tone="warn">
          Mothball {counted(base.excess[kind], kind)}, from Manage, before any of them takes the field.
        </Callout>
      )}
      {base.yours && base.vacancies[kind] > 0 && <Vacancies base={base} kind={kind} />}
      {children}
    </Section>
  );
}

function Vacancies({ base, kind }: { base: BaseView; kind: SoldierKind }): ReactNode {
  const types = base.types.filter((type) => type.kind === kind);
  const count = base.vacancies[kind];
  return (
    <Callout tone="accent" icon={UserPlus} title={`There is room for ${counted(count, kind)}, free`}>
      {types.length === 0 && <p>Write their stat block first, below.</p>}
      <Row>
        {types.map(({ id, block }) => (
          <SendButton key={id} command={{ type: 'raise', id }}>
            Raise {block.name}
          </SendButton>
        ))}
        {count > 1 && types.length === 1 && types[0] && (
          <SendButton command={{ type: 'raise', id: types[0].id, count }}>Raise all {count}</SendButton>
        )}
      </Row>
    </Callout>
  );
}

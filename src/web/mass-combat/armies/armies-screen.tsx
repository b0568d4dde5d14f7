import { Castle, FileUp, Flag, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, Navigate, Route, Routes, useSearchParams } from 'react-router';
import { counted } from '../../../language/text.ts';
import type { ArmyView, ColonyView } from '../../../rulesets/mass-combat/client.ts';
import { Card, Disclosure, Empty, Grid, LinkButton, Page, Section, Stack } from '../../kit/index.ts';
import { Exports, PrintedSheets } from '../files/exports.tsx';
import { DialogButton } from '../parts/controls.tsx';
import { Figures, fightingFigures, Health } from '../parts/figures.tsx';
import { activeArmies, armyPath, ownColonies, useWar } from '../parts/war.ts';
import { ArmyPage } from './army-page.tsx';
import { ImportToColony, RaisePage, RedesignPage } from './raise.tsx';
import { ArmyBadges, LoyaltyCheck, withConditions } from './status.tsx';

export default function ArmiesScreen(): ReactNode {
  const war = useWar();
  const [query] = useSearchParams();
  const army = war.armies.find(({ id }) => id === query.get('army'));
  const colonies = ownColonies(war);
  const colony = colonies.find(({ id }) => id === query.get('colony')) ?? colonies[0];
  return (
    <Routes>
      <Route index element={<RosterPage />} />
      {colony && <Route path="raise" element={<RaisePage colony={colony} />} />}
      {army && <Route path="sheet" element={<ArmyPage army={army} />} />}
      {army && war.isReferee && <Route path="redesign" element={<RedesignPage army={army} />} />}
      <Route path="*" element={<Navigate to={`${war.base}/armies`} replace />} />
    </Routes>
  );
}

function RosterPage(): ReactNode {
  const war = useWar();
  const [colony] = ownColonies(war);
  const armies = activeArmies(war).map((army) => withConditions(war, army));
  const actions = (
    <>
      {armies.length > 0 && <Exports armies={armies} />}
      {colony && (
        <>
          <DialogButton icon={FileUp} dialog={(onClose) => <ImportToColony colony={colony} onClose={onClose} />}>
            Import
          </DialogButton>
          <LinkButton variant="primary" icon={Plus} to={`${war.base}/armies/raise`}>
            Raise an army
          </LinkButton>
        </>
      )}
    </>
  );
  return (
    <Page title="Armies" actions={actions}>
      <Stack gap={5} className="no-print">
        {war.armies.length === 0 && <NoArmies />}
        {war.colonies.map((each) => (
          <ColonyArmies key={each.id} colony={each} />
        ))}
      </Stack>
      <PrintedSheets armies={armies} />
    </Page>
  );
}

function NoArmies(): ReactNode {
  const war = useWar();
  if (ownColonies(war).length > 0) {
    return (
      <Empty icon={Flag} title="No army has been raised">
        Build one step by step, or import a spreadsheet of them.
      </Empty>
    );
  }
  const action = war.isReferee && (
    <LinkButton variant="primary" icon={Castle} to={`${war.base}/colonies`}>
      Go to the colonies
    </LinkButton>
  );
  return (
    <Empty icon={Flag} title="No armies yet" actions={action}>
      {war.isReferee
        ? 'An army is raised by a colony, so found one first.'
        : 'The referee has yet to give you a colony or an army.'}
    </Empty>
  );
}

function ColonyArmies({ colony }: { colony: ColonyView }): ReactNode {
  const armies = useWar().armies.filter((army) => army.colony === colony.id);
  const active = armies.filter(({ status }) => status === 'active');
  const gone = armies.filter(({ status }) => status !== 'active');
  if (armies.length === 0) return null;
  const cards = (some: ArmyView[]): ReactNode => (
    <Grid min="19rem">
      {some.map((army) => (
        <ArmyCard key={army.id} army={army} />
      ))}
    </Grid>
  );
  const treasury = colony.books ? ` · ${colony.books.treasury} BP in the treasury` : '';
  return (
    <Section title={colony.name} lead={`${counted(active.length, 'army', 'armies')}${treasury}`}>
      {cards(active)}
      {gone.length > 0 && <Disclosure summary={`${gone.length} destroyed or disbanded`}>{cards(gone)}</Disclosure>}
    </Section>
  );
}

function ArmyCard({ army }: { army: ArmyView }): ReactNode {
  const { base } = useWar();
  const { sheet, design } = army;
  return (
    <Card
      level={3}
      aria-label={army.name}
      title={<Link to={armyPath(base, army.id)}>{army.name}</Link>}
      lead={
        <span className="small">
          {sheet.type}
          <br />
          Led by {design.commander?.name ?? 'a generic commander'}
        </span>
      }
    >
      <Health {...army} />
      <Figures figures={[...fightingFigures(sheet).slice(1), ['Morale', army.morale, 'signed']]} />
      <ArmyBadges army={army} />
      <LoyaltyCheck army={army} />
    </Card>
  );
}

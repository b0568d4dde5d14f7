import type { ReactNode } from 'react';
import { Navigate, Route, Routes, useSearchParams } from 'react-router';
import { ownColonies, useWar } from '../parts/war.ts';
import { ArmyPage } from './army-page.tsx';
import { RaisePage, RedesignPage } from './raise.tsx';
import { RosterPage } from './roster.tsx';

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

import type { ReactNode } from 'react';
import { Page, Split } from '../../kit/index.ts';
import { LookUps } from './look-ups.tsx';
import { Tracker } from './tracker.tsx';

export default function AidsTool(): ReactNode {
  return (
    <Page
      title="Squad table aids"
      lead="For Annulus squads and scaled combat. Damage, reach and size come from your core rules."
    >
      <Split aside={<LookUps />}>
        <Tracker />
      </Split>
    </Page>
  );
}

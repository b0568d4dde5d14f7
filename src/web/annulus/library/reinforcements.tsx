import type { ReactNode } from 'react';
import { Reinforcements } from '../../library/reinforcements.tsx';
import { useAnnulus } from '../parts.tsx';
import { SIDES, useCatalogue } from './catalogue.ts';

export default function FightReinforcements({ round }: { round: number }): ReactNode {
  return (
    <Reinforcements catalogue={useCatalogue()} sides={SIDES} round={round} waves={useAnnulus().prepared?.waves ?? []} />
  );
}

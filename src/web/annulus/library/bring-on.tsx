import type { ReactNode } from 'react';
import { BringOn } from '../../library/bring-on.tsx';
import { SIDES, useCatalogue } from './catalogue.ts';

export default function BringOnCreatures({ round }: { round: number }): ReactNode {
  return <BringOn catalogue={useCatalogue()} sides={SIDES} round={round} />;
}

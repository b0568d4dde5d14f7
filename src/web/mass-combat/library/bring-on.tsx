import type { ReactNode } from 'react';
import type { BattleView } from '../../../rulesets/mass-combat/client.ts';
import { BringOn } from '../../library/bring-on.tsx';
import { useCatalogue } from './catalogue.ts';

export default function BringOnArmies({ battle: { sides, round } }: { battle: BattleView }): ReactNode {
  return <BringOn catalogue={useCatalogue()} sides={[sides[0].name, sides[1].name]} round={round} />;
}

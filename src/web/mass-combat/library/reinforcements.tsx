import type { ReactNode } from 'react';
import type { BattleView } from '../../../rulesets/mass-combat/client.ts';
import { Reinforcements } from '../../library/reinforcements.tsx';
import { useWar } from '../parts/war.ts';
import { useCatalogue } from './catalogue.ts';

export default function BattleReinforcements({ battle: { sides, round } }: { battle: BattleView }): ReactNode {
  const waves = useWar().prepared?.waves ?? [];
  return <Reinforcements catalogue={useCatalogue()} sides={[sides[0].name, sides[1].name]} {...{ round, waves }} />;
}

import type { ReactNode } from 'react';
import { describeEffects, traitNamed, type Warlord } from '../../../rulesets/blood-horizon/client.ts';
import { useWorld } from '../parts/world.ts';

export function Traits({ warlord }: { warlord: Warlord }): ReactNode {
  const { pack } = useWorld();
  return warlord.traits.map((trait) => (
    <p key={trait} className="small">
      <strong>{trait}.</strong> {describeEffects(pack, traitNamed(pack, trait).effects)}
    </p>
  ));
}

import type { ReactNode } from 'react';
import { traitNamed } from '../../../rulesets/blood-horizon/content/lookup.ts';
import { describeEffects } from '../../../rulesets/blood-horizon/rulebook/effects.ts';
import type { Warlord } from '../../../rulesets/blood-horizon/state.ts';
import { useWorld } from '../parts/world.ts';

export function Traits({ warlord }: { warlord: Warlord }): ReactNode {
  const { pack } = useWorld();
  return warlord.traits.map((trait) => (
    <p key={trait} className="small">
      <strong>{trait}.</strong> {describeEffects(pack, traitNamed(pack, trait).effects)}
    </p>
  ));
}

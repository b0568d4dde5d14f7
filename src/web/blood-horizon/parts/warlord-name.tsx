import type { ReactNode } from 'react';
import { warlordTitle } from '../../../rulesets/blood-horizon/realm/decrees.ts';
import type { Warlord } from '../../../rulesets/blood-horizon/state.ts';
import { seatColour } from './world.ts';

export function WarlordName({ warlord }: { warlord: Warlord }): ReactNode {
  return (
    <span className="bh-pennant" style={seatColour(warlord.seat)}>
      {warlordTitle(warlord)}
    </span>
  );
}

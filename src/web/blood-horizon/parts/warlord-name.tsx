import type { ReactNode } from 'react';
import { type Warlord, warlordTitle } from '../../../rulesets/blood-horizon/client.ts';
import { seatColour } from './world.ts';

export function WarlordName({ warlord }: { warlord: Warlord }): ReactNode {
  return (
    <span className="bh-pennant" style={seatColour(warlord.seat)}>
      {warlordTitle(warlord)}
    </span>
  );
}

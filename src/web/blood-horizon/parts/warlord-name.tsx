import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { type Warlord, warlordTitle } from '../../../rulesets/blood-horizon/client.ts';
import { useCampaign } from '../../shell/index.ts';
import { Flag } from '../../shell/profiles/artwork.tsx';

export function WarlordName({ warlord }: { warlord: Warlord }): ReactNode {
  return (
    <span className="bh-pennant">
      <Flag seat={warlord.seat} />
      {warlordTitle(warlord)}
    </span>
  );
}

/** The same, leading to the faction's page. */
export function WarlordLink({ warlord }: { warlord: Warlord }): ReactNode {
  return (
    <Link className="bh-warlord-link" to={`${useCampaign().base}/factions/${warlord.seat}`}>
      <WarlordName warlord={warlord} />
    </Link>
  );
}

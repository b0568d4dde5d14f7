import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { SeatId } from '../../../engine/people.ts';
import { warlordTitle } from '../../../rulesets/blood-horizon/client.ts';
import { useCampaign } from '../../shell/index.ts';
import { Banner } from '../../shell/profiles/banner.tsx';
import { useProfile } from '../../shell/profiles/faces.ts';
import { useWorld } from '../parts/world.ts';
import '../styles/factions.css';

/** A faction's banner, which leads to its page. Nothing, for a seat that has no warlord. */
export function FactionBanner({ seat }: { seat: SeatId }): ReactNode {
  const { base } = useCampaign();
  const profile = useProfile(seat);
  const warlord = useWorld().warlords.find((each) => each.seat === seat);
  return (
    warlord && (
      <Link className="bh-banner-link" to={`${base}/factions/${seat}`}>
        <Banner profile={profile} leader={warlordTitle(warlord)} />
      </Link>
    )
  );
}

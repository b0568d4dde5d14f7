import type { CSSProperties, ReactNode } from 'react';
import type { Profile } from '../../../engine/profile.ts';
import { Art } from './artwork.tsx';
import './banner.css';

interface BannerProps {
  profile: Profile;
  /** The seat's own name, which stands in for a faction that has none. */
  leader: string;
  size?: 'small' | 'large';
}

/** A faction's flag, name, motto and portrait together. */
export function Banner({ profile, leader, size = 'small' }: BannerProps): ReactNode {
  const { name, colour, motto, flag, portrait } = profile;
  return (
    <div className="faction-banner" data-size={size} style={{ '--colour': colour } as CSSProperties}>
      <Art kind="flag" artwork={flag} colour={colour} />
      <div>
        <p className="display">{name || leader}</p>
        {name && <p className="small">Led by {leader}</p>}
        {motto && <p className="faction-motto">{motto}</p>}
      </div>
      {portrait && <Art kind="portrait" artwork={portrait} colour={colour} />}
    </div>
  );
}

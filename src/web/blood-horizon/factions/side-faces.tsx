import type { ReactNode } from 'react';
import type { SeatId } from '../../../engine/people.ts';
import { profileOf } from '../../../profiles/profile.ts';
import { Flag, Portrait } from '../../shell/profiles/artwork.tsx';
import { useFaces } from '../../shell/profiles/faces.ts';

interface SideFacesProps {
  /** Its leader first. Raiders have none. */
  seats: readonly SeatId[] | undefined;
  /** The side's names. */
  children: ReactNode;
}

/** One side in a war, under its flags, with its leader's portrait, faction and motto. */
export function SideFaces({ seats = [], children }: SideFacesProps): ReactNode {
  const faces = useFaces();
  const [leader] = seats;
  if (!leader) return children;
  const { name, motto } = profileOf(faces, leader);
  return (
    <div className="bh-side-faces">
      <div>
        <Portrait seat={leader} />
        {seats.map((seat) => (
          <Flag key={seat} seat={seat} />
        ))}
      </div>
      <div>
        {children}
        {name && <p className="small">{name}</p>}
        {motto && <i className="small muted">{motto}</i>}
      </div>
    </div>
  );
}

import { lazy, type ReactNode, Suspense } from 'react';
import type { SeatId } from '../../../engine/people.ts';
import type { Artwork } from '../../../engine/profile.ts';
import { FLAG, PORTRAIT } from '../../../profiles/profile.ts';
import { useImageAddress } from '../images/address.ts';
import { useProfile } from './faces.ts';
import './artwork.css';

/** The signs are many, so no page waits for them. */
const EmblemShapes = lazy(() => import('./emblem-shapes.tsx'));

// Each stands beside a name, so it is hidden from screen readers. Its size follows the font's, or `--art-height`.

export function Flag({ seat }: { seat: SeatId }): ReactNode {
  const { flag, colour } = useProfile(seat);
  return <Art kind="flag" artwork={flag} colour={colour} />;
}

/** Nothing, for a seat that has none. */
export function Portrait({ seat }: { seat: SeatId }): ReactNode {
  const { portrait, colour } = useProfile(seat);
  return portrait && <Art kind="portrait" artwork={portrait} colour={colour} />;
}

interface ArtProps {
  kind: 'flag' | 'portrait';
  artwork: Artwork;
  colour: string;
}

export function Art({ kind, artwork, colour }: ArtProps): ReactNode {
  const addressOf = useImageAddress();
  if ('image' in artwork) {
    return (
      <img className="art" data-kind={kind} src={addressOf(artwork.image)} alt="" style={{ background: colour }} />
    );
  }
  const box = kind === 'flag' ? FLAG : PORTRAIT;
  return (
    <svg className="art" data-kind={kind} viewBox={`0 0 ${box.width} ${box.height}`} aria-hidden="true">
      <Suspense fallback={<rect {...box} fill={colour} />}>
        <EmblemShapes emblem={artwork} colour={colour} box={box} />
      </Suspense>
    </svg>
  );
}

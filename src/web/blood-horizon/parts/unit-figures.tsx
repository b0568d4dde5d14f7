import { Heart, Swords } from 'lucide-react';
import type { ReactNode } from 'react';

export function UnitFigures({ strength, hp }: { strength: ReactNode; hp: ReactNode }): ReactNode {
  return (
    <span className="bh-unit-figures">
      <span title="Strength">
        <Swords role="img" aria-label="Strength" /> {strength}
      </span>
      <span title="HP">
        <Heart role="img" aria-label="HP" /> {hp}
      </span>
    </span>
  );
}

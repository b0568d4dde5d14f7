import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Picture } from '../../../rulesets/blood-horizon/client.ts';
import { IconButton } from '../../kit/index.ts';

interface TimelineProps {
  /** Oldest first. One step past the last of them is the present. */
  past: Picture[];
  shown: number;
  onShow(index: number): void;
}

export function Timeline({ past, shown, onShow }: TimelineProps): ReactNode {
  const title = past[shown]?.title ?? 'Now';
  return (
    <div className="bh-map-timeline no-print">
      <IconButton icon={ChevronLeft} label="Earlier" size="small" onClick={() => onShow(Math.max(0, shown - 1))} />
      <input
        type="range"
        aria-label="Turn"
        aria-valuetext={title}
        min={0}
        max={past.length}
        value={shown}
        onChange={({ target }) => onShow(target.valueAsNumber)}
      />
      <IconButton icon={ChevronRight} label="Later" size="small" onClick={() => onShow(shown + 1)} />
      <output>{title}</output>
    </div>
  );
}

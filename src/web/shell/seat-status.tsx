import {
  CircleCheck,
  CircleDashed,
  CircleSlash,
  Coffee,
  type LucideIcon,
  PencilLine,
  SkipForward,
  UserPlus,
} from 'lucide-react';
import type { ReactNode } from 'react';
import type { SeatStatus } from '../../engine/people.ts';
import { Badge, type Tone } from '../kit/index.ts';

export const STATUS_LOOKS: Record<SeatStatus, { label: string; tone: Tone; icon: LucideIcon }> = {
  missing: { label: 'Missing', tone: 'bad', icon: CircleDashed },
  saved: { label: 'Saved', tone: 'warn', icon: PencilLine },
  ready: { label: 'Ready', tone: 'good', icon: CircleCheck },
  passed: { label: 'Passing', tone: 'info', icon: SkipForward },
  open: { label: 'Not taken', tone: 'neutral', icon: UserPlus },
  idle: { label: 'Not awaited', tone: 'neutral', icon: Coffee },
  out: { label: 'Out', tone: 'neutral', icon: CircleSlash },
};

export function StatusBadge({ status }: { status: SeatStatus }): ReactNode {
  const { label, tone, icon } = STATUS_LOOKS[status];
  return (
    <Badge tone={tone} icon={icon}>
      {label}
    </Badge>
  );
}

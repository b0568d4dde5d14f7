import { GraduationCap, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../../kit/index.ts';
import { useWorld } from '../parts/world.ts';
import { TURNS_TAUGHT, useTeaching } from './teaching.ts';
import './solo.css';

export function LessonCard({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const { dismiss } = useTeaching();
  return (
    <section className="card bh-lesson" data-tone="info" aria-label="Lesson">
      <div className="bh-solo-head">
        <div aria-live="polite">
          <p className="eyebrow">
            <GraduationCap /> Lesson {useWorld().turn} of {TURNS_TAUGHT}
          </p>
          <h2>{title}</h2>
        </div>
        <IconButton size="small" icon={X} label="Stop the lessons" onClick={dismiss} />
      </div>
      {children}
    </section>
  );
}

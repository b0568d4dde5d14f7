import { ScrollText } from 'lucide-react';
import type { ReactNode } from 'react';
import { LinkButton, Row } from '../../kit/index.ts';
import { useCampaign } from '../../shell/index.ts';
import { useWorld } from '../parts/world.ts';
import { LessonCard } from './lesson-card.tsx';

/** The first lesson, on the screen where a game opens. */
export default function Welcome(): ReactNode {
  const { base } = useCampaign();
  const { lastTurn } = useWorld().pack.settings;
  return (
    <LessonCard title="This is your realm">
      <p>
        Land, buildings and learning score points, and the best score{lastTurn !== null && ` after turn ${lastTurn}`}{' '}
        wins. Each turn you spend what you hold, and then your income comes in.
      </p>
      <Row>
        <LinkButton variant="primary" icon={ScrollText} to={`${base}/orders`}>
          Give your first orders
        </LinkButton>
      </Row>
    </LessonCard>
  );
}

import { HeartCrack } from 'lucide-react';
import type { ReactNode } from 'react';
import { list } from '../../../engine/blocks.ts';
import { describeBreach } from '../../../rulesets/blood-horizon/client.ts';
import { Blocks, Card } from '../../kit/index.ts';
import { useWorld } from '../parts/world.ts';

/** The broken words that the viewer knows of, the latest first: one warlord's, or everyone's. */
export function Record({ seat }: { seat?: string | undefined }): ReactNode {
  const world = useWorld();
  const breaches = world.breaches.filter(({ by }) => by === (seat ?? by)).toReversed();
  if (breaches.length === 0) return null;
  return (
    <Card title="On the record" icon={HeartCrack}>
      <Blocks blocks={[list(breaches.map((breach) => describeBreach(world, breach)))]} />
    </Card>
  );
}

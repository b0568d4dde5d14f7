import { Crown, Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  countsInfluence,
  endingsInSight,
  influence,
  standings,
  type View,
} from '../../../rulesets/blood-horizon/client.ts';
import { Badge, Callout, Card, Figure } from '../../kit/index.ts';
import { useView } from '../../shell/index.ts';
import { WarlordLink } from '../parts/warlord-name.tsx';

export function StandingsCard(): ReactNode {
  const { world, seat } = useView<View>();
  return (
    <Card title="Standings" icon={Trophy}>
      {endingsInSight(world).map(({ text }) => (
        <Callout key={text} icon={Crown} tone="warn">
          {text}
        </Callout>
      ))}
      <ol className="bh-rows bh-standings">
        {standings(world).map(({ rank, warlord, score }) => (
          <li key={warlord.seat}>
            <span className="bh-place">{rank}</span>
            <div>
              <WarlordLink warlord={warlord} /> {warlord.seat === seat && <Badge tone="accent">You</Badge>}
              {countsInfluence(world.pack) && (
                <p className="small muted">
                  Influence <Figure label={`${warlord.name}’s influence`} total={influence(world, warlord)} />
                </p>
              )}
            </div>
            <Figure label={`${warlord.name}’s score`} total={score} />
          </li>
        ))}
      </ol>
    </Card>
  );
}

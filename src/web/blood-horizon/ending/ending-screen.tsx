import { Map as MapIcon, Newspaper, Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  describeWinners,
  isTitleWon,
  type Standing,
  standings,
  type View,
  winnersOf,
} from '../../../rulesets/blood-horizon/client.ts';
import { Badge, Card, DownloadButton, LinkButton, Page, Row } from '../../kit/index.ts';
import { PlayAgain } from '../../shell/front/solo-button.tsx';
import { useCampaign, useChronicleAddress } from '../../shell/index.ts';
import { Flag } from '../../shell/profiles/artwork.tsx';
import { describePlace } from '../parts/place.ts';
import { WarlordLink } from '../parts/warlord-name.tsx';
import { StandingsChart } from '../world/charts.tsx';
import './ending.css';

export default function EndingScreen(): ReactNode {
  const { view, base, isPlayedAlone } = useCampaign<View>();
  const { world, seat } = view;
  const chronicle = useChronicleAddress();
  const ranked = standings(world);
  const winners = world.phase === 'over' ? winnersOf(world) : [];
  return (
    <Page title="The end" width="narrow">
      <div className="bh-ending banner">
        <div className="bh-ending-flags">
          {winners.map((winner) => (
            <Flag key={winner.seat} seat={winner.seat} />
          ))}
        </div>
        <h2 className="display">{verdictOf(view)}</h2>
        <p>{causeOf(view)}</p>
        {seat !== null && <p>{describePlace(ranked, seat, 'You finish')}</p>}
      </div>
      <Row>
        {isPlayedAlone && <PlayAgain />}
        <DownloadButton href={chronicle}>The chronicle</DownloadButton>
        <LinkButton icon={MapIcon} to={`${base}/map`}>
          The map
        </LinkButton>
        <LinkButton icon={Newspaper} to={`${base}/reports`}>
          The last report
        </LinkButton>
      </Row>
      <Card title="Final standings" icon={Trophy}>
        <ol className="bh-rows bh-standings">
          {ranked.map((standing) => (
            <Placing key={standing.warlord.seat} standing={standing} isOwn={standing.warlord.seat === seat} />
          ))}
        </ol>
      </Card>
      <StandingsChart />
    </Page>
  );
}

function Placing({ standing: { rank, warlord, score }, isOwn }: { standing: Standing; isOwn: boolean }): ReactNode {
  const terms = score.terms.filter(({ value }) => value !== 0).map(({ label, value }) => `${value} for ${label}`);
  return (
    <li>
      <span className="bh-place">{rank}</span>
      <div>
        <WarlordLink warlord={warlord} /> {isOwn && <Badge tone="accent">You</Badge>}
        <p className="small muted">{terms.join(', ')}</p>
      </div>
      <strong>{score.value}</strong>
    </li>
  );
}

/** A solo game that is not over has ended because its player is out. */
function verdictOf({ world, seat }: View): string {
  if (world.phase !== 'over') return 'Your realm has fallen';
  const [winner, another] = winnersOf(world);
  return winner?.seat === seat && !another ? 'You win' : describeWinners(world).replace(/\.$/, '');
}

function causeOf({ world }: View): string {
  const { phase, turn } = world;
  if (phase !== 'over') return `By turn ${turn} you had no land left.`;
  return isTitleWon(world)
    ? `The title of ultimate warlord was claimed, and held to the end of turn ${turn}.`
    : `The game ended on turn ${turn}.`;
}

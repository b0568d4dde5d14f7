import type { ReactNode } from 'react';
import { GAMES } from '../../games.ts';
import { Grid, Loaded, Section } from '../../kit/index.ts';
import { useSession } from '../data/session.ts';
import { PlainFrame } from '../frame/plain-frame.tsx';
import { CampaignList } from './campaign-list.tsx';
import { GameCard } from './game-card.tsx';
import { ImportCampaign, OpenLink } from './ways-in.tsx';

export function FrontPage(): ReactNode {
  return (
    <PlainFrame hero={<Hero />}>
      <Loaded query={useSession()}>
        {(session) => (
          <div className="page front">
            <CampaignList session={session} />
            <Section
              title="Games"
              lead={
                session.mayCreate
                  ? 'Each sample is your own copy of a game under way. See it as the referee or as any player.'
                  : 'Only the host can start a campaign here, by the link that Muster prints when it starts.'
              }
            >
              <Grid min="20rem">
                {GAMES.map((game) => (
                  <GameCard key={game.id} game={game} session={session} />
                ))}
              </Grid>
            </Section>
            <div className="ways-in">
              <OpenLink />
              {session.mayCreate && <ImportCampaign />}
            </div>
            <p className="small muted">Muster is unofficial. Each game belongs to its authors.</p>
          </div>
        )}
      </Loaded>
    </PlainFrame>
  );
}

function Hero(): ReactNode {
  return (
    <div className="hero">
      <h1>
        The books, the dice and the reports. <em>The last word is yours.</em>
      </h1>
      <p className="muted">A referee’s tool for games about holdings, armies and war.</p>
    </div>
  );
}

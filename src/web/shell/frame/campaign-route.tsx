import { useQuery } from '@tanstack/react-query';
import { KeyRound } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { Navigate, useParams } from 'react-router';
import { packIn, withPack } from '../../../engine/view-pack.ts';
import { GAMES } from '../../games.ts';
import { Empty, Failure, Loading } from '../../kit/index.ts';
import { call, isProblem } from '../data/api.ts';
import { cache } from '../data/cache.ts';
import { CampaignContext, campaignPath, type Scene, sceneKey } from '../data/campaign.ts';
import type { GameScreens, WebGame } from '../game.ts';
import { CampaignFrame } from './campaign-frame.tsx';
import { useRootLook } from './page-chrome.tsx';
import { HomeButton, PlainFrame } from './plain-frame.tsx';

const NO_SCREENS: GameScreens = { screens: () => [] };

/** /c/ID/WHO/…, and /c/ID for the strongest link that this browser holds. */
export function CampaignRoute(): ReactNode {
  const { id = '', who } = useParams();
  const scene = useQuery({
    queryKey: sceneKey(id, who ?? ''),
    queryFn: () => fetchScene(id, who),
  });
  if (isProblem(scene.error, 'no-link', 'forbidden', 'not-found')) return <Shut reason={scene.error.message} />;
  if (!scene.data) return <Waiting query={scene} />;
  const { viewer, rules } = scene.data;
  if (!who) return <Navigate replace to={campaignPath(id, viewer.role === 'player' ? viewer.seat : viewer.role)} />;
  const game = GAMES.find((candidate) => candidate.id === rules);
  if (!game) throw new Error(`This page has no screens for the rule set "${rules}".`);
  return <OpenCampaign key={`${id} ${who}`} scene={scene.data} who={who} game={game} />;
}

/** The tables are sent only when they differ from those that the page already has. */
async function fetchScene(id: string, who: string | undefined): Promise<Scene> {
  const earlier = cache.getQueryData<Scene>(sceneKey(id, who ?? '')) ?? cache.getQueryData<Scene>(sceneKey(id, ''));
  const query = { as: who, knownPack: earlier?.packHash ?? undefined };
  const scene = await call('GET /api/campaigns/:id', { params: { id }, query });
  return scene.packHash === query.knownPack
    ? { ...scene, view: withPack(scene.view, packIn(earlier?.view) ?? null) }
    : scene;
}

function OpenCampaign({ scene, who, game }: { scene: Scene; who: string; game: WebGame }): ReactNode {
  useRootLook('game', game.id);
  const loading = useQuery({
    queryKey: ['screens', game.id],
    queryFn: async () => (await game.load?.())?.default ?? NO_SCREENS,
    staleTime: Number.POSITIVE_INFINITY,
  });
  const screens = loading.data;
  const campaign = useMemo(
    () => screens && { ...scene, who, base: campaignPath(scene.id, who), game, screens },
    [scene, who, game, screens],
  );
  if (!campaign) return <Waiting query={loading} />;
  return (
    <CampaignContext value={campaign}>
      <CampaignFrame />
    </CampaignContext>
  );
}

function Waiting({ query }: { query: { error: Error | null; refetch: () => unknown } }): ReactNode {
  if (!query.error) return <Loading label="Opening the campaign…" />;
  return (
    <PlainFrame>
      <Failure title="The campaign could not be opened" error={query.error} onRetry={query.refetch} />
    </PlainFrame>
  );
}

function Shut({ reason }: { reason: string }): ReactNode {
  return (
    <PlainFrame>
      <Empty wholePage icon={KeyRound} tone="warn" title="This campaign is closed to you" actions={<HomeButton />}>
        {reason}
      </Empty>
    </PlainFrame>
  );
}

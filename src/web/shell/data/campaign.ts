import { createContext, use } from 'react';
import type { Answer } from '../../../api/routes.ts';
import { type Stored, type Unsaved, useStored, useUnsaved } from '../../kit/index.ts';
import type { GameScreens, WebGame } from '../game.ts';

export type Scene = Answer<'GET /api/campaigns/:id'>;

/** The open campaign, as one viewer sees it now. */
export interface OpenCampaign<View = unknown> extends Scene {
  view: View;
  /** The viewer as addresses name them: "referee", "spectator" or a seat's id. */
  who: string;
  /** The address under which this viewer's screens lie. */
  base: string;
  game: WebGame;
  screens: GameScreens;
}

export const CampaignContext = createContext<OpenCampaign | null>(null);

export function useCampaign<View = unknown>(): OpenCampaign<View> {
  const campaign = use(CampaignContext);
  if (!campaign) throw new Error('useCampaign needs a campaign’s frame around it.');
  return campaign as OpenCampaign<View>;
}

export function useView<View>(): View {
  return useCampaign<View>().view;
}

/** `useStored`, kept apart for each campaign and viewer. */
export function useKept<Value>(name: string, initial: Value): Stored<Value> {
  const { id, who } = useCampaign();
  return useStored(`${id}:${who}:${name}`, initial);
}

/** `useUnsaved`, kept apart for each campaign and viewer. */
export function useKeptUnsaved<Value>(name: string, initial: Value): Unsaved<Value> {
  const { id, who } = useCampaign();
  return useUnsaved(`${id}:${who}:${name}`, initial);
}

export function campaignPath(id: string, who: string): string {
  return `/c/${encodeURIComponent(id)}/${encodeURIComponent(who)}`;
}

export function sceneKey(id: string, who: string): string[] {
  return [id, who, 'scene'];
}

/** The parts of a request that say which campaign is meant, and who asks. */
export function asked({ id, who }: Pick<OpenCampaign, 'id' | 'who'>): {
  params: { id: string };
  query: { as: string };
} {
  return { params: { id }, query: { as: who } };
}

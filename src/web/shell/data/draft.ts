import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { Draft, Receipt } from '../../../campaign/answers.ts';
import { type Action, type ActionOptions, useWrite } from './action.ts';
import { call, write } from './api.ts';
import { asked, useCampaign } from './campaign.ts';

/** What resolving the turn would do now. It is the referee's alone, and follows every change. */
export function useDraft<View = unknown>(): UseQueryResult<Draft<View>> {
  const { id } = useCampaign();
  return useQuery({ queryKey: [id, 'referee', 'draft'], queryFn: () => fetchDraft<View>(id), gcTime: 0 });
}

/** The draft that the referee is reading. It follows this page's own writes, and nothing else. */
export function useHeldDraft(): UseQueryResult<Draft> {
  const { id } = useCampaign();
  return useQuery({
    queryKey: [id, 'referee', 'held draft'],
    queryFn: () => fetchDraft(id),
    meta: { heldStill: true },
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: 0,
  });
}

export interface DieSetting {
  /** As the engine's `addressOf` writes it. */
  address: string;
  /** Null gives the die back to chance. */
  value: number | null;
  reason?: string | undefined;
}

export function useSetDie(options?: ActionOptions): Action<[DieSetting], Receipt> {
  return useWrite(
    (campaign, setting: DieSetting) =>
      write('POST /api/campaigns/:id/overrules', {
        ...asked(campaign),
        body: { ...setting, step: campaign.stepToken },
      }),
    options,
  );
}

function fetchDraft<View>(id: string): Promise<Draft<View>> {
  return call('POST /api/campaigns/:id/draft', { ...asked({ id, who: 'referee' }), body: {} }) as Promise<Draft<View>>;
}

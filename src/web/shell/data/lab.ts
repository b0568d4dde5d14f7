import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { Answer, Body } from '../../../api/routes.ts';
import { type Action, useWrite } from './action.ts';
import { call, write } from './api.ts';
import { asked, useCampaign } from './campaign.ts';

export type LabRequest = Body<'POST /api/campaigns/:id/lab'>;
export type LabRun = NonNullable<Answer<'GET /api/campaigns/:id/lab'>['run']>;

const POLL_MS = 700;

export function isUnderWay(run: LabRun | null | undefined): boolean {
  return run?.state === 'waiting' || run?.state === 'running';
}

/** The campaign's latest run of the balance lab. */
export function useLabRun(): UseQueryResult<{ run: LabRun | null }> {
  const campaign = useCampaign();
  return useQuery({
    queryKey: [campaign.id, 'referee', 'lab'],
    queryFn: () => call('GET /api/campaigns/:id/lab', asked(campaign)),
    refetchInterval: ({ state }) => isUnderWay(state.data?.run) && POLL_MS,
    meta: { heldStill: true },
  });
}

/** The request is made inside the action, so that a file that cannot be read is reported like any refusal. */
export function useStartLab(): Action<[() => Promise<LabRequest>], unknown> {
  return useWrite(
    async (campaign, request: () => Promise<LabRequest>) =>
      write('POST /api/campaigns/:id/lab', { ...asked(campaign), body: await request() }),
    { inline: true },
  );
}

export function useCancelLab(): Action<[], unknown> {
  return useWrite((campaign) => call('DELETE /api/campaigns/:id/lab', asked(campaign)));
}

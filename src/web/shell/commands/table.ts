import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { useCampaign } from '../data/campaign.ts';
import type { GameCommands } from '../game.ts';

/** The open game's table of commands. It is fetched on first use. */
export function useGameCommands(): UseQueryResult<GameCommands> {
  const { game } = useCampaign();
  return useQuery({
    queryKey: ['commands', game.id],
    // A module is not the plain object that the cache expects.
    queryFn: async () => ({ COMMANDS: [], ...(await game.commands?.()) }),
    staleTime: Number.POSITIVE_INFINITY,
  });
}

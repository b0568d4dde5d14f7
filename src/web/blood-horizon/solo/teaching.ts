import type { View } from '../../../rulesets/blood-horizon/client.ts';
import { useCampaign, useKept } from '../../shell/index.ts';

export const TURNS_TAUGHT = 3;

/** A screen asks this before it fetches a lesson. */
export function useTeaching(): { isTeaching: boolean; dismiss(): void } {
  const { isPlayedAlone, view } = useCampaign<View>();
  const [isDismissed, setDismissed] = useKept('lessons dismissed', false);
  const { phase, turn } = view.world;
  return {
    isTeaching: isPlayedAlone && !isDismissed && phase === 'orders' && turn <= TURNS_TAUGHT,
    dismiss: () => setDismissed(true),
  };
}

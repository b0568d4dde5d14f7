import { Ban, Bird, Coins, Crown, type LucideIcon, Shield, Swords } from 'lucide-react';
import type { Bond } from '../../../rulesets/blood-horizon/client.ts';

interface BondLook {
  label: string;
  icon: LucideIcon;
  /** What stands between the two names. */
  verb: string;
  isMutual: boolean;
}

export const BOND_LOOKS: Record<Bond['kind'], BondLook> = {
  vassalage: { label: 'Vassalage', icon: Crown, verb: 'is the vassal of', isMutual: false },
  alliance: { label: 'Alliance', icon: Swords, verb: 'is allied with', isMutual: true },
  guarantee: { label: 'Guarantee', icon: Shield, verb: 'guarantees', isMutual: false },
  peace: { label: 'Peace', icon: Bird, verb: 'is at peace with', isMutual: true },
  tribute: { label: 'Tribute', icon: Coins, verb: 'pays tribute to', isMutual: false },
  embargo: { label: 'Embargo', icon: Ban, verb: 'has an embargo on', isMutual: false },
};

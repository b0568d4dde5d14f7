import { practiceDice } from '../../../engine/chance.ts';
import { fight } from '../battle/fight.ts';
import type { Profile } from '../battle/profile.ts';
import { ROLES } from '../war/conflicts.ts';
import { DIE } from '../war/roll-off.ts';
import { type Chances, noChances, OUTCOME } from './chances.ts';

/** Fights the real battle so many times, and counts. */
export function sampledChances(profile: Profile, battles: number): Chances {
  const counts = noChances(profile);
  const roll = practiceDice();
  const d6 = (): number => roll(DIE);
  for (let fought = 0; fought < battles; fought += 1) {
    const { result, hp, pillagers } = fight(profile, d6);
    counts[OUTCOME[result]] += 1;
    for (const role of ROLES) {
      for (const [place, left] of hp[role].entries()) if (left === 0) (counts.deaths[role][place] as number) += 1;
      for (const mark of pillagers[role].keys()) (counts.loot[role][mark] as number) += 1;
    }
  }
  const share = (count: number): number => count / battles;
  const shares = ({ attacker, defender }: Chances['deaths']): Chances['deaths'] => ({
    attacker: attacker.map(share),
    defender: defender.map(share),
  });
  const { win, draw, lose, deaths, loot } = counts;
  return { win: share(win), draw: share(draw), lose: share(lose), deaths: shares(deaths), loot: shares(loot) };
}

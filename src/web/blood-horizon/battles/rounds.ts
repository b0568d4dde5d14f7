import { type BattleEvent, type BattleRecord, enemyOf, type Role } from '../../../rulesets/blood-horizon/client.ts';

export interface Round {
  title: string;
  events: BattleEvent[];
  /** What each unit has left when it ends. */
  hp: Record<Role, number[]>;
}

/** The deployment, any opening moves, and then each round. */
export function roundsOf({ attacker, defender, events }: BattleRecord): [Round, ...Round[]] {
  const hp = { attacker: attacker.line.map(({ hp }) => hp.value), defender: defender.line.map(({ hp }) => hp.value) };
  const rounds: [Round, ...Round[]] = [{ title: 'Deployment', events: [], hp }];
  let [round] = rounds;
  for (const event of events) {
    if (event.type === 'precedence' || rounds.length === 1) {
      round = {
        title: event.type === 'precedence' ? `Round ${event.round}` : 'Opening',
        events: [],
        hp: { ...round.hp },
      };
      rounds.push(round);
    }
    round.events.push(event);
    if (event.type === 'strike') round.hp[enemyOf(event.by)] = event.hp;
    if (event.type === 'shot' && event.killed !== null)
      round.hp[enemyOf(event.by)] = round.hp[enemyOf(event.by)].with(event.killed, 0);
  }
  return rounds;
}

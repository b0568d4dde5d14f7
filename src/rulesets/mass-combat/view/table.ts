import type { Seat } from '../../../engine/people.ts';
import type { Stage } from '../../../engine/ruleset.ts';
import { fieldOf } from '../battle/field.ts';
import { isUnderWay } from '../battle/state.ts';
import { holdingUp } from '../battle/turns.ts';
import { leadersOf } from '../colony/access.ts';
import { describeWeek, weekNumber } from '../colony/dates.ts';
import { playerName } from '../colony/players.ts';
import type { War } from '../state.ts';

export function seats(war: War): Seat[] {
  const units = war.battle && isUnderWay(war.battle) ? holdingUp(fieldOf(war, war.battle)) : [];
  const awaited = new Set(units.flatMap(({ army }) => leadersOf(war, army)));
  return war.players.map((player) => {
    const seated = awaited.has(player.id) ? 'missing' : 'idle';
    const status = player.out ? 'out' : player.name === null ? 'open' : seated;
    return { id: player.id, name: playerName(player), handles: [], status };
  });
}

/** A report closes with each new week, and with each battle. */
export function stage({ day, battle, chronicle }: War): Stage {
  const week = weekNumber(day);
  const fought = chronicle.filter((record) => weekNumber(record.day) === week);
  const name = fought.at(-1)?.name;
  const namesakes = fought.filter((record) => record.name === name).length;
  const after = name === undefined ? '' : `, after ${name}${namesakes > 1 ? ` (${namesakes})` : ''}`;
  const step =
    battle && isUnderWay(battle)
      ? `round ${battle.round} of ${battle.name}, ${battle.phase}, ${battle.sides[battle.turn].name}`
      : `day ${day + 1}`;
  return { number: week, title: `${describeWeek(day)}${after}`, step };
}

import { z } from 'zod';
import type { FormContext } from '../../../commands/fields.ts';
import { grid, line } from '../../../engine/blocks.ts';
import { describeSample, sampleOf } from '../../../engine/chance.ts';
import { PUBLIC, REFEREE_ONLY } from '../../../engine/notice.ts';
import { refuse } from '../../../engine/refusal.ts';
import { battlefieldOf } from '../battle/battlefield.ts';
import { landDamage } from '../battle/defeat.ts';
import {
  deploy,
  heightFor,
  type Layout,
  newBattle,
  USUAL_HEIGHT,
  USUAL_SIDES,
  USUAL_WIDTH,
} from '../battle/deployment.ts';
import { affordableRuns, estimate } from '../battle/estimate.ts';
import { battleOf, battleUnderWay, beginBattle, openBattleOf, playBattle, requireBothSides } from '../battle/play.ts';
import { end, proceed } from '../battle/sequence.ts';
import { colonyOf, news, ownArmy, requireUndeployed } from '../colony/access.ts';
import { entryNamed, namesOf } from '../content/lookup.ts';
import { idSchema, nameSchema, sameName } from '../content/values.ts';
import { readLayout } from '../language/clauses.ts';
import { isUnderWay, MAX_PIECES, mapSideSchema, SIDES, sideIndexSchema } from '../state/battle.ts';
import { MAX_CONDITIONS } from '../state/encounters.ts';
import type { Army, War } from '../state/war.ts';
import type { WarView } from '../view/types.ts';
import { command, field } from './entry.ts';

const BATTLES = { by: 'referee', group: 'Battles' } as const;

const forceSchema = z
  .array(idSchema)
  .min(1)
  .max(MAX_PIECES / 2);

/** The sides' names are public, so a hidden colony's is never the suggestion. */
function suggestSides({ view }: FormContext<WarView>): [string, string] {
  const [one, other] = view.colonies.filter(({ hidden }) => !hidden);
  return [one?.name ?? 'Attackers', other?.name ?? (one ? 'The enemy' : 'Defenders')];
}

export const BATTLE_COMMANDS = [
  command({
    type: 'open battle',
    ...BATTLES,
    title: 'Lay out a battle',
    help: 'Puts an empty map on the table. Type its layout as in "12 by 8, Ashford against Thornwood".',
    fields: {
      name: field(nameSchema, { label: 'Name of the battle' }),
      sides: field(z.tuple([nameSchema, nameSchema]).default(USUAL_SIDES), { control: 'sides', initial: suggestSides }),
      width: field(mapSideSchema, { label: 'Squares across', initial: () => USUAL_WIDTH }).optional(),
      height: field(mapSideSchema, { label: 'Squares down', initial: () => USUAL_HEIGHT }).optional(),
    },
    typed: (say) => [
      say('open battle {name} : {layout:text}', ({ name, layout }) => ({ name, ...readLayout(layout) })),
      say('open battle [{name}]', ({ name = 'The battle' }) =>
        name.includes(':') ? refuse('Write it as in "open battle The Ford: 12 by 8".') : { name },
      ),
    ],
    apply: ({ game }, layout) => ({ topic: 'battle', text: openBattle(game, layout), audience: PUBLIC }),
  }),
  command({
    type: 'begin',
    ...BATTLES,
    title: 'Begin the battle',
    help: 'Reveals the armies on the map, but for those told to hide and those under fog, and rolls the first initiative.',
    sweeping: true,
    fields: {},
    typed: (say) => [say('begin|start [battle]')],
    apply(play) {
      const battle = openBattleOf(play.game);
      if (battle.phase !== 'setup') refuse(`${battle.name} has already begun.`);
      beginBattle(play, battle);
    },
  }),
  command({
    type: 'fight out',
    ...BATTLES,
    title: 'Fight it out',
    help: 'Hands both sides to automatic commanders, who play to the end.',
    sweeping: true,
    fields: {},
    typed: (say) => [say('fight [it] out')],
    apply(play) {
      const battle = openBattleOf(play.game);
      for (const side of battle.sides) side.automatic = true;
      if (battle.phase === 'setup') beginBattle(play, battle);
      else playBattle(play, battle, proceed);
    },
  }),
  command({
    type: 'side battle',
    ...BATTLES,
    title: 'Fight a side battle',
    help: 'Automatic commanders fight it at once on open ground, and the map is left alone. Its armies are revealed.',
    sweeping: true,
    fields: {
      name: field(nameSchema, { label: 'Name of the battle' }).optional(),
      armies: field(z.tuple([forceSchema, forceSchema]), { control: 'forces', initial: (): [[], []] => [[], []] }),
      conditions: field(z.array(nameSchema).max(MAX_CONDITIONS), {
        folded: 'Conditions',
        options: ({ view }) => namesOf(view.pack.conditions.filter(({ scope }) => scope === 'field')),
      }).optional(),
    },
    typed: (say) => [
      say('fight {armies} against {enemies:armies} [in {condition}]', ({ armies, enemies, condition }) => ({
        armies: [armies, enemies],
        conditions: condition ? [condition] : [],
      })),
    ],
    apply(play, { name = 'Side battle', armies: [first, second], conditions = [] }) {
      const { game, actor } = play;
      const forceOf = (ids: string[]): Army[] => ids.map((id) => ownArmy(game, actor, id));
      const forces = [forceOf(first), forceOf(second)] as const;
      for (const [place, army] of forces.flat().entries()) {
        requireUndeployed(game, army);
        if ([...first, ...second].indexOf(army.id) < place) refuse(`${army.design.name} is listed twice.`);
      }
      const banner = ([army]: Army[]): string => (army ? colonyOf(game, army).name : '');
      const sides: [string, string] = [banner(forces[0]), banner(forces[1])];
      const battle = newBattle(game, {
        name,
        height: heightFor(forces),
        sides: sameName(...sides) ? undefined : sides,
      });
      battle.conditions = conditions.map((each) => entryNamed(game.pack, 'conditions', each).name);
      for (const side of SIDES) {
        battle.sides[side].automatic = true;
        for (const army of forces[side]) deploy(game, battle, army, side, undefined);
      }
      beginBattle(play, battle);
    },
  }),
  command({
    type: 'estimate',
    ...BATTLES,
    title: 'Estimate the battle',
    help: 'Tells the referee how often each side wins from here, with automatic commanders. It changes nothing.',
    sweeping: true,
    fields: {},
    typed: (say) => [say('estimate')],
    apply({ game, context }) {
      const battle = openBattleOf(game);
      requireBothSides(battlefieldOf(game, battle));
      const runs = affordableRuns(battle);
      const result = estimate(game, battle, runs);
      const share = (count: number): string => `${Math.round((100 * count) / runs)}%`;
      const wins = battle.sides.map(({ name }, side) => `${name} ${share(result.wins[side] ?? 0)}`).join(', ');
      const text = `In ${runs} automatic battles from here: ${wins}, a draw ${share(result.draws)}.`;
      const margin = line(describeSample(sampleOf(runs)), 'aside');
      const losses = result.losses.map(({ name, count }) => [name, share(count)]);
      context.tell(REFEREE_ONLY, news('estimate', text, margin, grid(['Army', 'Routed or destroyed'], losses)));
    },
  }),
  command({
    type: 'end battle',
    ...BATTLES,
    title: 'End the battle',
    help: 'Ends it now, as a victory or a draw. Damage that has been rolled still lands.',
    sweeping: true,
    fields: { winner: field(sideIndexSchema.nullable(), { control: 'winner' }) },
    typed: (say) => [say('end battle [as a draw]', () => ({ winner: null })), say('end battle won by {winner:side}')],
    apply(play, { winner }) {
      const battle = battleUnderWay(play.game);
      play.context.tell(PUBLIC, news('battle', `The referee ends ${battle.name}.`));
      playBattle(play, battle, (fight) => {
        landDamage(fight);
        end(fight, winner);
      });
    },
  }),
  command({
    type: 'clear battle',
    ...BATTLES,
    title: 'Clear the map',
    help: 'Takes away a battle that is over or has not begun, with its ground and deployment.',
    danger: true,
    fields: {},
    typed: (say) => [say('clear [the] battle|map')],
    apply({ game }) {
      const battle = battleOf(game);
      if (isUnderWay(battle)) refuse(`${battle.name} is still being fought. Finish or end it first.`);
      game.battle = null;
      return { topic: 'battle', text: `The map of ${battle.name} is cleared.`, audience: REFEREE_ONLY };
    },
  }),
];

/** Returns what everyone is told. */
export function openBattle(war: War, layout: Layout): string {
  const { battle } = war;
  if (battle && battle.phase !== 'over') refuse(`${battle.name} is still on the map. End or clear it first.`);
  war.battle = newBattle(war, layout);
  const { name, width, height } = war.battle;
  return `The map is laid out for ${name}: ${width} by ${height}.`;
}

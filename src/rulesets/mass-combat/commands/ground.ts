import { z } from 'zod';
import type { Play } from '../../../commands/play.ts';
import { PUBLIC, REFEREE_ONLY } from '../../../engine/notice.ts';
import { refuse } from '../../../engine/refusal.ts';
import { counted } from '../../../language/text.ts';
import { battlefieldOf } from '../battle/battlefield.ts';
import { isOnField } from '../battle/ground.ts';
import { openBattleOf, unitOnMap } from '../battle/play.ts';
import { news, witnessesOf } from '../colony/access.ts';
import { entryNamed, openGround } from '../content/lookup.ts';
import { bonusSchema, idSchema, nameSchema } from '../content/values.ts';
import { type Battle, sideIndexSchema } from '../state/battle.ts';
import { MAX_MAP_SIDE, type Square, squareName, squareSchema } from '../state/squares.ts';
import type { War } from '../state/war.ts';
import { command } from './entry.ts';

/** The map and its panels give these, a square or a tick at a time. */
const GROUND = { by: 'referee', group: 'The battlefield', form: false } as const;

const squaresField = z
  .array(squareSchema)
  .min(1)
  .max(MAX_MAP_SIDE ** 2);

export const GROUND_COMMANDS = [
  command({
    type: 'paint',
    ...GROUND,
    title: 'Paint the ground',
    help: 'Name squares singly or in rectangles, as in "C4, E1-F3".',
    fields: { squares: squaresField, terrain: nameSchema },
    typed: (say) => [say('paint {terrain} on|at {squares}')],
    apply(play, { squares, terrain }) {
      const { pack } = play.game;
      const { name } = entryNamed(pack, 'terrains', terrain);
      changeSquares(play, squares, `paints ${name}`, (battle, square) => {
        if (name === openGround(pack).name) delete battle.terrain[square];
        else battle.terrain[square] = name;
      });
    },
  }),
  command({
    type: 'fortify',
    ...GROUND,
    title: 'Fortify squares',
    help: 'Their Defense is added to AC against attacks from outside. A Defense of 0 razes.',
    fields: { squares: squaresField, defense: bonusSchema.min(0).optional() },
    typed: (say) => [
      say('fortify {squares} [with defense|defence {defense:number}]'),
      say('raze {squares}', ({ squares }) => ({ squares, defense: 0 })),
    ],
    apply(play, { squares, defense = play.game.pack.settings.fortificationDefense }) {
      changeSquares(play, squares, `sets a Defense of ${defense}`, (battle, square) => {
        if (defense === 0) delete battle.forts[square];
        else battle.forts[square] = defense;
      });
    },
  }),
  command({
    type: 'condition',
    ...GROUND,
    title: 'Set or lift a condition',
    help: 'It holds for one army, for one side or, with neither, for the whole field.',
    fields: { name: nameSchema, on: z.boolean(), side: sideIndexSchema.optional(), army: idSchema.optional() },
    typed: (say) =>
      (['condition', 'lift'] as const).flatMap((verb) => {
        const on = verb === 'condition';
        return [
          say(`${verb} {condition} for {army}`, ({ condition, army }) => ({ name: condition, on, army })),
          say(`${verb} {condition} [for {side}]`, ({ condition, side }) => ({ name: condition, on, side })),
        ];
      }),
    apply({ game }, { name: typed, on, side, army }) {
      const battle = openBattleOf(game);
      const { name } = entryNamed(game.pack, 'conditions', typed);
      if (army !== undefined && side !== undefined) refuse('Name an army or a side, not both.');
      const unit = army === undefined ? undefined : unitOnMap(battlefieldOf(game, battle), army);
      const holder = unit?.piece ?? (side === undefined ? battle : battle.sides[side]);
      if (holder.conditions.includes(name) === on)
        refuse(`${name} is ${on ? 'already' : 'not'} set for ${holder.name}.`);
      holder.conditions = on ? [...holder.conditions, name] : holder.conditions.filter((each) => each !== name);
      const witnesses = unit ? witnessesOf(game, unit.army) : PUBLIC;
      const text = `${name} ${on ? 'is set' : 'is lifted'} for ${holder.name}.`;
      return { topic: 'battle', text, audience: battle.phase === 'setup' ? REFEREE_ONLY : witnesses };
    },
  }),
];

/** Before the battle begins, a change to the ground is not worth a line in the log. One under fog gets none. */
function changeSquares(
  { game, context }: Play<War>,
  squares: Square[],
  deed: string,
  change: (battle: Battle, square: string) => void,
): void {
  const battle = openBattleOf(game);
  const outside = squares.find((square) => !isOnField(battle, square));
  if (outside) refuse(`${squareName(outside)} is off the map, which is ${battle.width} by ${battle.height}.`);
  const names = [...new Set(squares.map(squareName))];
  for (const name of names) change(battle, name);
  const fog = new Set(battle.scenery.fog);
  const seen = names.filter((name) => !fog.has(name));
  const where = seen.length > 4 ? counted(seen.length, 'square') : seen.join(', ');
  if (battle.phase !== 'setup' && seen.length > 0)
    context.tell(PUBLIC, news('battle', `The referee ${deed} on ${where}.`));
}

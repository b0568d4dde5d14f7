import { refuse } from '../../../engine/refusal.ts';
import { splitClauses } from '../../../language/amounts.ts';
import { MAX_MAP_SIDE } from '../battle/squares.ts';
import { type Fate, SIDES, type SideIndex } from '../battle/state.ts';
import { colonyOf } from '../colony/access.ts';
import type { CommandOf } from '../command.ts';
import { sameName } from '../content/names.ts';
import type { Army } from '../state.ts';
import { form } from './form.ts';
import { type Context, readName } from './readers.ts';

/** "14 by 10, Ashford against Goblins" */
function readLayout(text: string): Pick<CommandOf<'open battle'>, 'width' | 'height' | 'sides'> {
  const parts = splitClauses(text).map((clause) => {
    const [, width, height] = (/^(\d+) ?(?:by|x|×) ?(\d+)$/i.exec(clause) ?? []).map(Number);
    if (width !== undefined && height !== undefined) {
      const fits = Math.min(width, height) >= 2 && Math.max(width, height) <= MAX_MAP_SIDE;
      return fits ? { width, height } : refuse(`Each side of a map is 2 to ${MAX_MAP_SIDE} squares.`);
    }
    const [, first, second] = /^(.+?) (?:against|versus|vs\.?) (.+)$/i.exec(clause) ?? [];
    if (first && second) return { sides: [readName(first), readName(second)] };
    return refuse(`"${clause}" is neither a size, as in "12 by 8", nor sides, as in "Ashford against Goblins".`);
  });
  return Object.assign({}, ...parts);
}

/** The side that an army is on already, or else the one that is named after its colony. */
function usualSide(army: Army, { war }: Context): SideIndex {
  const { pieces, sides } = war.battle ?? refuse('There is no battle on the map.');
  return (
    pieces.find((piece) => piece.army === army.id)?.side ??
    SIDES.find((side) => sameName(sides[side].name, colonyOf(war, army).name)) ??
    refuse(`Say which side: "for ${sides[0].name}" or "for ${sides[1].name}".`)
  );
}

const FATES: Fate[] = ['routed', 'destroyed', 'disbanded'];

export const BATTLE_FORMS = [
  form('open battle {name} : {layout:text}', ({ name, layout }) => ({
    type: 'open battle',
    name,
    ...readLayout(layout),
  })),
  form('open battle [{name}]', ({ name = 'The battle' }) => {
    return name.includes(':')
      ? refuse('Write it as in "open battle The Ford: 12 by 8".')
      : { type: 'open battle', name };
  }),
  form('fight [it] out', () => ({ type: 'fight out' })),
  form('fight {armies} against {enemies:armies} [in {condition}]', ({ armies, enemies, condition }) => {
    return { type: 'side battle', armies: [armies, enemies], conditions: condition ? [condition] : [] };
  }),
  form('clear [the] battle|map', () => ({ type: 'clear battle' })),
  form('paint {terrain} on|at {squares}', ({ terrain, squares }) => ({ type: 'paint', terrain, squares })),
  form('fortify {squares} [with defense|defence {defense:number}]', ({ squares, defense }) => {
    return { type: 'fortify', squares, defense };
  }),
  form('raze {squares}', ({ squares }) => ({ type: 'fortify', squares, defense: 0 })),
  ...(['condition', 'lift'] as const).flatMap((verb) => {
    const on = verb === 'condition';
    return [
      form(`${verb} {condition} for {army}`, ({ condition, army }) => ({
        type: 'condition',
        name: condition,
        on,
        army: army.id,
      })),
      form(`${verb} {condition} [for {side}]`, ({ condition, side }) => ({
        type: 'condition',
        name: condition,
        on,
        side,
      })),
    ];
  }),
  form('deploy {army} [for {side}] [at|on {square}]', ({ army, side, square }, context) => {
    return { type: 'deploy', army: army.id, side: side ?? usualSide(army, context), at: square };
  }),
  form('recall {army} [as withdrawn]', ({ army }, { reason }) => ({ type: 'recall', army: army.id, reason })),
  ...FATES.map((fate) =>
    form(`recall {army} as ${fate}`, ({ army }, { reason }) => ({ type: 'recall', army: army.id, fate, reason })),
  ),
  form('refresh {army}', ({ army }, { reason }) => ({ type: 'refresh', army: army.id, reason })),
  form('cure {army}', ({ army }, { reason }) => ({ type: 'cure', army: army.id, reason })),
  form('general {army}', ({ army }) => ({ type: 'general', army: army.id })),
  form('ambush {target:army} with {army}', ({ army, target }) => ({
    type: 'ambush',
    army: army.id,
    target: target.id,
  })),
  form('begin|start [battle]', () => ({ type: 'begin' })),
  form('estimate', () => ({ type: 'estimate' })),
  form('end battle [as a draw]', (_, { reason }) => ({ type: 'end battle', winner: null, reason })),
  form('end battle won by {side}', ({ side }, { reason }) => ({ type: 'end battle', winner: side, reason })),
  form('automate {side}', ({ side }) => ({ type: 'automate', side, automatic: true })),
  form('take back {side}', ({ side }) => ({ type: 'automate', side, automatic: false })),

  form('move|go first', () => ({ type: 'initiative', first: true })),
  form('move|go last|second', () => ({ type: 'initiative', first: false })),
  form('move {army} to {square}', ({ army, square }) => ({ type: 'move', army: army.id, to: square })),
  form('withdraw {army}', ({ army }) => ({ type: 'withdraw', army: army.id })),
  form('strategy {strategy} for {army}', ({ army, strategy }) => ({ type: 'strategy', army: army.id, strategy })),
  form('tactic none for {army}', ({ army }) => ({ type: 'tactic', army: army.id, tactic: null })),
  form('tactic {tactic} for {army}', ({ army, tactic }) => ({ type: 'tactic', army: army.id, tactic })),
  form('avoid melee with {army}', ({ army }) => ({ type: 'avoid', army: army.id, avoiding: true })),
  form('accept melee with {army}', ({ army }) => ({ type: 'avoid', army: army.id, avoiding: false })),
  form('mark {target:army} with {army}', ({ army, target }) => ({ type: 'mark', army: army.id, target: target.id })),
  form('attack|shoot {target:army} with {army} [using {weapon:name}]', ({ army, target, weapon }) => {
    return { type: 'attack', army: army.id, target: target.id, weapon };
  }),
  form('heal {army}', ({ army }) => ({ type: 'drink', army: army.id })),
  form('lure {target:army} with {army}', ({ army, target }) => ({ type: 'feint', army: army.id, target: target.id })),
  form('hold {army}', ({ army }) => ({ type: 'hold', army: army.id })),
  form('done', () => ({ type: 'done' })),
  form('end turn', () => ({ type: 'done' })),
  form('auto', () => ({ type: 'done', automatic: true })),
];

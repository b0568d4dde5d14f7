import { z } from 'zod';
import { labelled } from '../../../commands/fields.ts';
import { PUBLIC, REFEREE_ONLY } from '../../../engine/notice.ts';
import { refuse } from '../../../engine/refusal.ts';
import { Lexicon } from '../../../language/names.ts';
import { isPlaying, warlordAt } from '../basics/warlords.ts';
import { nameSchema } from '../content/values.ts';
import type { ProvinceId } from '../order.ts';
import { lexicon, type Vocabulary } from '../orders/vocabulary.ts';
import { holdingOptions } from '../realm/options.ts';
import { holding } from '../realm/provinces.ts';
import { type Conflict, type Result, resultSchema, type Warlord, type World } from '../state.ts';
import { BATTLEFIELD_PARTS, describeFeature, featuresAt, setBattlefield } from '../war/battlefields.ts';
import { battleTurn, conflictTitle, leaveSide, newConflict, openRole, ROLES, warAt } from '../war/conflicts.ts';
import { editsIn, inPublic } from './edit.ts';
import { anyProvince, field, namesIn, province, seat, turnField } from './fields.ts';
import { REFEREE_SLOTS } from './slots.ts';

type Battle = Pick<Conflict, 'kind' | 'target'>;

const kinds = new Lexicon<Conflict['kind']>('kind of battle', [
  { value: 'war', names: ['war', 'battle'] },
  { value: 'raid', names: ['raid'] },
]);
const sides = Lexicon.of('side', ROLES);
const results = new Lexicon<Result | null>('result', [
  { value: 'attacker', names: ['attacker', 'attacker wins'] },
  { value: 'defender', names: ['defender', 'defender wins'] },
  { value: 'draw', names: ['draw'] },
  { value: null, names: ['none', 'dice'] },
]);

const edit = editsIn('Wars', {
  ...REFEREE_SLOTS,
  kind: (text: string) => kinds.read(text),
  side: (text: string) => sides.read(text),
  result: (text: string) => results.read(text),
  ground: (text: string, { world }: Vocabulary) => lexicon('ground', world.pack.grounds).read(text),
  weather: (text: string, { world }: Vocabulary) => lexicon('weather', world.pack.weather).read(text),
});

const kind = field(z.enum(['war', 'raid']), { leads: true, options: () => labelled({ war: 'War', raid: 'Raid' }) });
const contested = field(province, {
  label: 'Fought for',
  options({ view: { world }, values }) {
    const targets = world.conflicts.filter(({ kind }) => kind === (values.kind ?? 'war')).map(({ target }) => target);
    return holdingOptions(world.warlords).filter(({ value }) => targets.includes(value));
  },
});

const featureField = (...[part, table]: (typeof BATTLEFIELD_PARTS)[number]) =>
  field(nameSchema, {
    none: 'As it is drawn',
    options: namesIn(table),
    initial: ({ view, values }) => view.world.battlefields?.[String(values.target)]?.[part],
  }).optional();

export const WAR_EDITS = [
  edit({
    type: 'start war',
    title: 'Start a war',
    help: 'Declares a war for a province, as if the attacker had.',
    fields: {
      seat,
      target: field(anyProvince, {
        label: 'Attacks',
        options: ({ view, values }) => holdingOptions(view.world.warlords.filter(({ seat }) => seat !== values.seat)),
      }),
      turn: field(turnField('Turn', 0), { tick: 'Fix the battle’s turn' }).optional(),
    },
    typed: (say) => [
      say('start [a] war by {warlord} for {province} [, battle on turn {turn}]', ({ warlord, province, turn }) => ({
        seat: warlord,
        target: province,
        turn,
      })),
    ],
    apply({ game: world }, { seat, target, turn }) {
      const attacker = requirePlaying(warlordAt(world, seat));
      const defender = requirePlaying(holding(world, target).owner);
      if (defender.seat === seat) refuse(`${target} is ${attacker.name}'s own province.`);
      if (warAt(world, target)) refuse(`There is already a war for ${target}.`);
      const war = newConflict(world, 'war', target, seat, defender.seat);
      if (turn !== undefined) fixBattle(world, war, turn);
      world.conflicts.push(war);
      const when =
        world.phase === 'setup' && turn === undefined ? '' : ` The battle is at the end of turn ${battleTurn(war)}.`;
      return inPublic(`By the referee's word, ${attacker.name} is at war with ${defender.name} for ${target}.${when}`);
    },
  }),
  edit({
    type: 'set battle turn',
    title: 'Move a battle',
    help: 'Fixes the turn of a battle, whatever has extended or hastened it.',
    fields: { target: contested, turn: turnField('To the end of turn', 1) },
    typed: (say) => [
      say('move [the] battle|war for|at {province} to turn {turn}', ({ province, turn }) => ({
        target: province,
        turn,
      })),
    ],
    apply({ game: world }, { target, turn }) {
      fixBattle(world, requireWar(world, target), turn);
      return inPublic(`The referee moves the battle for ${target} to the end of turn ${turn}.`);
    },
  }),
  edit({
    type: 'set side',
    title: 'Change an ally’s side',
    help: 'Puts a warlord on one side of a war, or takes them out of it.',
    fields: {
      target: contested,
      seat,
      role: field(z.enum(ROLES).nullable(), {
        label: 'Fights for',
        none: 'Neither side',
        options: () => labelled({ attacker: 'The attackers', defender: 'The defenders' }),
      }),
    },
    typed: (say) => [
      say('add {warlord} to {side} at {province}', ({ warlord, side, province }) => ({
        target: province,
        seat: warlord,
        role: side,
      })),
      say('remove {warlord} from [the] war|battle for|at {province}', ({ warlord, province }) => ({
        target: province,
        seat: warlord,
        role: null,
      })),
    ],
    apply({ game: world }, { target, seat, role }) {
      const war = requireWar(world, target);
      const ally = warlordAt(world, seat);
      if (ROLES.some((side) => war[side].leader === seat))
        refuse(`${ally.name} leads a side in that war. Cancel the war instead.`);
      if (role === null && !openRole(war, seat)) refuse(`${ally.name} has no part in ${conflictTitle(war)}.`);
      leaveSide(war, seat);
      if (role === null) return inPublic(`The referee takes ${ally.name} out of ${conflictTitle(war)}.`);
      war[role].allies.push(requirePlaying(ally).seat);
      return inPublic(`The referee puts ${ally.name} with the ${role}s in ${conflictTitle(war)}.`);
    },
  }),
  edit({
    type: 'cancel battle',
    title: 'Call off a battle',
    help: 'Ends a war or a raid without a fight.',
    fields: { kind, target: contested },
    typed: (say) => [say('cancel {kind} for|on|at {province}', ({ kind, province }) => ({ kind, target: province }))],
    apply({ game: world }, edit) {
      if (!world.conflicts.some((conflict) => isSame(conflict, edit)))
        refuse(`There is no ${edit.kind} at ${edit.target}.`);
      callOff(world, (conflict) => isSame(conflict, edit));
      return inPublic(`The referee calls off ${conflictTitle(edit)}.`);
    },
  }),
  edit({
    type: 'set battlefield',
    title: 'Set the ground and weather',
    help: 'Chooses them for the battle at a province. If none is declared yet, only you are told, and it lasts for this turn.',
    fields: {
      target: field(province, { label: 'Fought for', initial: ({ view }) => view.world.conflicts[0]?.target }),
      ground: featureField('ground', 'grounds'),
      weather: featureField('weather', 'weather'),
    },
    typed: (say) => [
      say('set [the] ground at|for {province} to {ground}', ({ province, ground }) => ({ target: province, ground })),
      say(
        'set [the] ground at|for {province} to {ground} and [the] weather to {weather}',
        ({ province, ...parts }) => ({
          target: province,
          ...parts,
        }),
      ),
      say('set [the] weather at|for {province} to {weather}', ({ province, weather }) => ({
        target: province,
        weather,
      })),
    ],
    apply({ game: world }, edit) {
      const { target } = edit;
      holding(world, target);
      if (edit.ground === undefined && edit.weather === undefined) refuse('Choose the ground, the weather or both.');
      for (const [part, table] of BATTLEFIELD_PARTS) {
        const name = edit[part];
        if (name === undefined) continue;
        if (!world.pack[table][name]) refuse(`There is no ${part} called "${name}".`);
        setBattlefield(world, target, { [part]: name });
      }
      const text = [`The referee sets the stage at ${target}.`, ...featuresAt(world, target).map(describeFeature)].join(
        ' ',
      );
      const battles = world.conflicts.filter((conflict) => conflict.target === target);
      if (battles.length === 0) return { text, audience: REFEREE_ONLY };
      // Their plans were made for another battle.
      for (const { seat, filing, computer } of world.warlords) {
        const fights = battles.some((battle) => openRole(battle, seat) || battle.attacker.leader === seat);
        if (filing && fights && !computer && world.phase === 'plans') filing.ready = false;
      }
      return inPublic(text);
    },
  }),
  // The battle need not be declared yet, since without the pause it is declared and fought in one resolve.
  edit({
    type: 'verdict',
    title: 'Set the result',
    help: "Decides who wins a battle this turn. Only you are told now. The battle's report gives the verdict, and any public reason.",
    fields: {
      kind,
      target: field(province, { label: 'Fought for', initial: ({ view }) => view.world.conflicts[0]?.target }),
      result: field(resultSchema.nullable(), {
        none: 'As the dice have it',
        options: () => labelled({ attacker: 'The attackers win', defender: 'The defenders win', draw: 'A draw' }),
        initial: ({ view, values }) => view.world.verdicts.find((verdict) => isSame(verdict, values as Battle))?.result,
      }),
    },
    sweeping: false,
    typed: (say) => [
      say('verdict [{kind}] for|on|at {province} : {result}', ({ kind, province, result }, { world }) => {
        const declared = world.conflicts.filter(({ target }) => target === province).map((conflict) => conflict.kind);
        const only = declared.length > 0 && !declared.includes('war') ? 'raid' : 'war';
        return { kind: kind ?? only, target: province, result };
      }),
    ],
    apply({ game: world }, edit) {
      const { kind, target, result } = edit;
      holding(world, target);
      const later = world.conflicts.find((conflict) => isSame(conflict, edit) && battleTurn(conflict) > world.turn);
      if (later) refuse(`That battle is on turn ${battleTurn(later)}, and a verdict lasts only for the present turn.`);
      world.verdicts = world.verdicts.filter((verdict) => !isSame(verdict, edit));
      if (result === null) return { text: `The dice will decide ${conflictTitle(edit)}.`, audience: REFEREE_ONLY };
      world.verdicts.push({
        kind,
        target,
        result,
        reason: (edit.audience ?? PUBLIC) === PUBLIC ? (edit.reason ?? null) : null,
      });
      const outcome = result === 'draw' ? 'is a draw' : `goes to the ${result}`;
      return { text: `If it is fought this turn, ${conflictTitle(edit)} ${outcome}.`, audience: REFEREE_ONLY };
    },
  }),
];

/** Raiders who were out on one of these come home, and are free to fight elsewhere. */
export function callOff(world: World, isOff: (conflict: Conflict) => boolean): void {
  for (const { kind, target, attacker } of world.conflicts.filter(isOff)) {
    const band = kind === 'raid' ? warlordAt(world, attacker.leader).units : [];
    for (const unit of band) if (unit.duty?.kind === 'raid' && unit.duty.at === target) unit.duty = null;
  }
  world.conflicts = world.conflicts.filter((conflict) => !isOff(conflict));
}

/** It overrides the extending and hastening so far. */
function fixBattle(world: World, war: Conflict, turn: number): void {
  if (turn < world.turn) refuse(`Turn ${turn} is over. The earliest is turn ${world.turn}.`);
  war.length = turn - war.declared;
  war.extended = {};
  war.hastened = {};
}

function requireWar(world: World, target: ProvinceId): Conflict {
  return warAt(world, target) ?? refuse(`There is no war for ${target}.`);
}

function requirePlaying(warlord: Warlord): Warlord {
  return isPlaying(warlord) ? warlord : refuse(`${warlord.name} is out of the game.`);
}

function isSame(a: Battle, b: Battle): boolean {
  return a.kind === b.kind && a.target === b.target;
}

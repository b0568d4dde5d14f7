import { refuse } from '../../../../engine/refusal.ts';
import { Lexicon } from '../../../../language/names.ts';
import { unquote } from '../../../../language/text.ts';
import type { Conflict, Result, Role } from '../../state.ts';
import { REFEREE_SLOTS } from '../slots.ts';
import { type CommandForm, commandForms } from './form.ts';

const kinds = new Lexicon<Conflict['kind']>('kind of battle', [
  { value: 'war', names: ['war', 'battle'] },
  { value: 'raid', names: ['raid'] },
]);
const sides = Lexicon.of('side', ['attacker', 'defender']);
const results = new Lexicon<Result | null>('result', [
  { value: 'attacker', names: ['attacker', 'attacker wins'] },
  { value: 'defender', names: ['defender', 'defender wins'] },
  { value: 'draw', names: ['draw'] },
  { value: null, names: ['none', 'dice'] },
]);

const form = commandForms({
  ...REFEREE_SLOTS,
  kind: (text: string): Conflict['kind'] => kinds.read(text),
  side: (text: string): Role => sides.read(text),
  result: (text: string): Result | null => results.read(text),
});

export const WAR_FORMS: CommandForm[] = [
  form('start [a] war by {warlord} for {province} [, battle on turn {turn}]', ({ warlord, province, turn }) => ({
    type: 'start war',
    seat: warlord,
    target: province,
    turn,
  })),
  form('move [the] battle|war for|at {province} to turn {turn}', ({ province, turn }) => ({
    type: 'set battle turn',
    target: province,
    turn,
  })),
  form('add {warlord} to {side} at {province}', ({ warlord, side, province }) => ({
    type: 'set side',
    target: province,
    seat: warlord,
    role: side,
  })),
  form('remove {warlord} from [the] war|battle for|at {province}', ({ warlord, province }) => ({
    type: 'set side',
    target: province,
    seat: warlord,
    role: null,
  })),
  form('cancel {kind} for|on|at {province}', ({ kind, province }) => ({
    type: 'cancel battle',
    kind,
    target: province,
  })),
  form('verdict [{kind}] for|on|at {province} : {result}', ({ kind, province, result }, { world }) => {
    const declared = world.conflicts.filter(({ target }) => target === province).map((conflict) => conflict.kind);
    const only = declared.length > 0 && !declared.includes('war') ? 'raid' : 'war';
    return { type: 'verdict', kind: kind ?? only, target: province, result };
  }),
];

export const ORDER_FORMS: CommandForm[] = [
  form('veto {warlord} : {order:text}', ({ warlord, order }) => ({ type: 'veto', seat: warlord, order })),
  form('unveto {warlord} : {order:text}', ({ warlord, order }) => ({ type: 'lift veto', seat: warlord, order })),
  form('rewrite {warlord} : {change:text}', ({ warlord, change }) => {
    const [order, as, extra] = change.split(/ ?(?:=>|->|→) ?/);
    if (!order || !as || extra !== undefined) refuse('Write "rewrite WARLORD: OLD ORDER => NEW ORDER".');
    return { type: 'rewrite', seat: warlord, order, as };
  }),
  form('accept all [proposals]', () => ({ type: 'accept' })),
  form('accept {warlord} [: {order:text}]', ({ warlord, order }) => ({ type: 'accept', seat: warlord, order })),
  form('dismiss {warlord} [: {order:text}]', ({ warlord, order }) => ({ type: 'dismiss', seat: warlord, order })),
  form('teach {lesson:text}', ({ lesson }) => {
    const [, phrase, means] = /^("[^"]*"|.+?)(?: means | ?(?:=>|->|→|=) ?)(.+)$/i.exec(lesson) ?? [];
    if (!phrase || !means) refuse('Write "teach PHRASE means NAME OR ORDER".');
    return { type: 'teach', phrase: unquote(phrase), means: unquote(means) };
  }),
  form('forget [the] phrase|nickname {phrase:text}', ({ phrase }) => ({
    type: 'forget phrase',
    phrase: unquote(phrase),
  })),
  form('clear {warlord} orders', ({ warlord }) => ({ type: 'clear orders', seat: warlord })),
  form('for {warlord} : {order:text}', ({ warlord, order }) => ({ type: 'instruct', seat: warlord, order })),
];

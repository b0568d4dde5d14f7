import { refuse } from '../../../../engine/refusal.ts';
import { readCounted } from '../../../../language/amounts.ts';
import { Lexicon } from '../../../../language/names.ts';
import { DAYS_IN } from '../../basics/calendar.ts';
import type { Vocabulary } from '../../orders/vocabulary.ts';
import { holding } from '../../realm/provinces.ts';
import type { EditOf } from '../edit.ts';
import { REFEREE_SLOTS } from '../slots.ts';
import { type CommandForm, commandForms } from './form.ts';

type Target = Pick<EditOf<'play event'>, 'seat' | 'province'>;

const units = new Lexicon(
  'length of time',
  Object.entries(DAYS_IN).map(([name, value]) => ({ value, names: [name] })),
);

const form = commandForms({ ...REFEREE_SLOTS, event: readEvent, target: readTarget, days: readDays });

export const EVENT_FORMS: CommandForm[] = [
  form('play {event} on|in|at|against {target} [for {turns:turn} turn|turns]', ({ event, target, turns }) => ({
    type: 'play event',
    event,
    ...target,
    turns,
  })),
  form(
    'schedule {event} on|in|at|against {target} on|from turn {turn} [for {turns:turn} turn|turns]',
    ({ event, target, turn, turns }) => ({ type: 'play event', event, ...target, turn, turns }),
  ),
  form('end {event} on|in|at|for {target}', ({ event, target: { seat, province } }, { world }) => ({
    type: 'cancel event',
    event,
    seat: seat ?? (province ? holding(world, province).owner.seat : refuse('Name one warlord or province.')),
    province,
  })),
  form('set turn length [to] {days}', ({ days }) => ({ type: 'turn length', days })),
];

/** Events are the referee's, so they are not in the vocabulary that players' orders share. */
function readEvent(text: string, { world }: Vocabulary): string {
  const events = Object.entries(world.pack.events).map(([name, { aliases }]) => ({
    value: name,
    names: [name, ...aliases],
  }));
  return new Lexicon('event', events).read(text);
}

function readTarget(text: string, vocabulary: Vocabulary): Target {
  if (/^(?:everyone|everybody|all)$/i.test(text)) return {};
  const isLand = /^P ?\d+$/i.test(text) || (!vocabulary.warlords.find(text) && vocabulary.provinces.find(text));
  return isLand ? { province: REFEREE_SLOTS.province(text, vocabulary) } : { seat: vocabulary.warlords.read(text) };
}

function readDays(text: string): number | null {
  if (/^(?:usual|normal)$/i.test(text)) return null;
  const { count, name } = readCounted(text);
  return (count ?? 1) * units.read(name);
}

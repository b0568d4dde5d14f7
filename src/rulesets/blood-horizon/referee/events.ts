import type { Choice } from '../../../commands/fields.ts';
import { REFEREE_ONLY } from '../../../engine/notice.ts';
import type { SeatId } from '../../../engine/people.ts';
import { refuse } from '../../../engine/refusal.ts';
import { readCounted } from '../../../language/amounts.ts';
import { Lexicon } from '../../../language/names.ts';
import { joinWords } from '../../../language/text.ts';
import { DAYS_IN, setTurnLength, writeDays } from '../basics/calendar.ts';
import { isPlaying, players, warlordAt } from '../basics/warlords.ts';
import { eventType } from '../content/lookup.ts';
import type { Pack } from '../content/schema.ts';
import { countSchema, nameSchema } from '../content/values.ts';
import { eventTitle, forewarn } from '../events/course.ts';
import type { ProvinceId } from '../order.ts';
import { readEvent } from '../orders/phrasings/events.ts';
import type { Vocabulary } from '../orders/vocabulary.ts';
import { provinceOptions, warlordOptions } from '../realm/options.ts';
import { holding } from '../realm/provinces.ts';
import type { ActiveEvent, Warlord, World } from '../state.ts';
import { editsIn, hears, inPublic } from './edit.ts';
import { type At, anyProvince, chosenWarlord, field, namesIn, province, seat, turnField } from './fields.ts';
import { REFEREE_SLOTS } from './slots.ts';

type Target = { seat?: SeatId | undefined; province?: ProvinceId | undefined };

const MAX_EVENT_TURNS = 100;

const periods = new Lexicon(
  'length of time',
  Object.entries(DAYS_IN).map(([name, value]) => ({ value, names: [name] })),
);

const edit = editsIn('Events', { ...REFEREE_SLOTS, event: readEvent, target: readTarget, days: readDays });

const chosenEvent = ({ view, values }: At): Pack['events'][string] | undefined =>
  view.world.pack.events[String(values.event)];
const ownLand = (at: At): Choice[] => provinceOptions(chosenWarlord(at)?.provinces ?? []);
const strikesLand = (at: At): boolean => chosenEvent(at)?.strikes === 'province';

export const EVENT_EDITS = [
  edit({
    type: 'play event',
    title: 'Play an event',
    help: 'One that is played is told now, and acts as the next turn opens. One that is scheduled is secret until its turn.',
    fields: {
      event: field(nameSchema, { leads: true, options: namesIn('events') }),
      seat: field(seat, {
        label: 'Strikes',
        none: 'Everyone',
        options: ({ view }) => warlordOptions(players(view.world)),
        initial: ({ view }) => players(view.world)[0]?.seat,
      }).optional(),
      province: field(province, {
        options: ownLand,
        hidden: (at) => !strikesLand(at),
        initial: (at) => (strikesLand(at) ? ownLand(at)[0]?.value : undefined),
      }).optional(),
      turns: field(countSchema.positive().max(MAX_EVENT_TURNS), {
        label: 'Lasts, in turns',
        initial: (at) => chosenEvent(at)?.turns,
      }).optional(),
      turn: field(turnField('Begins on turn', 2), { tick: 'Schedule it, and keep it secret until then' }).optional(),
    },
    typed: (say) => [
      say('play {event} on|in|at|against {target} [for {turns:turn} turn|turns]', ({ target, ...rest }) => ({
        ...target,
        ...rest,
      })),
      say(
        'schedule {event} on|in|at|against {target} on|from turn {turn} [for {turns:turn} turn|turns]',
        ({ target, ...rest }) => ({ ...target, ...rest }),
      ),
    ],
    apply({ game: world }, edit) {
      const { pack } = world;
      const type = eventType(pack, edit.event);
      const first = edit.turn ?? world.turn + 1;
      if (world.phase === 'over') refuse('The game is over.');
      if (first <= world.turn) refuse(`Turn ${first} has already opened. Name turn ${world.turn + 1} or later.`);

      const last = first + (edit.turns ?? type.turns) - 1;
      const struck = targetsOf(world, edit).map(({ warlord, province }) => {
        const known = edit.turn === undefined && hears(warlord, edit);
        const event: ActiveEvent = { type: edit.event, province, first, last, known };
        warlord.events.push(event);
        return { seat: warlord.seat, text: forewarn(pack, warlord, event) };
      });
      const text = struck.map((each) => each.text).join('\n');
      if (edit.turn !== undefined) return { text: `Scheduled: ${text}`, audience: REFEREE_ONLY };
      return type.public || struck.length > 1 ? inPublic(text) : { text, audience: struck.map(({ seat }) => seat) };
    },
  }),
  edit({
    type: 'cancel event',
    title: 'End an event',
    help: 'Ends an event, or drops one that is scheduled. An invasion that has begun is a war, and is called off as one.',
    fields: {
      seat,
      event: field(nameSchema, { options: (at) => [...new Set(chosenWarlord(at)?.events.map(({ type }) => type))] }),
      province: field(anyProvince, { none: 'Wherever it is', options: ownLand }).optional(),
    },
    typed: (say) => [
      say('end {event} on|in|at|for {target}', ({ event, target: { seat, province } }, { world }) => ({
        event,
        seat: seat ?? (province ? holding(world, province).owner.seat : refuse('Name one warlord or province.')),
        province,
      })),
    ],
    apply({ game: world }, { seat, event: type, province }) {
      const warlord = warlordAt(world, seat);
      const ended = warlord.events.filter(
        (event) => event.type === type && event.province === (province ?? event.province),
      );
      if (ended.length === 0)
        refuse(`${warlord.name} has no ${eventTitle({ type, province: province ?? null })}, now or to come.`);
      warlord.events = warlord.events.filter((event) => !ended.includes(event));

      const known = ended.filter((event) => event.known);
      const titles = joinWords([...new Set((known.length > 0 ? known : ended).map(eventTitle))]);
      const text = `The referee ends ${warlord.name}'s ${titles}.`;
      if (known.length === 0) return { text, audience: REFEREE_ONLY };
      return eventType(world.pack, type).public ? inPublic(text) : { text, audience: [seat] };
    },
  }),
  edit({
    type: 'turn length',
    title: 'Set the length of a turn',
    help: 'Sets how many days pass in each turn from the next. "usual" goes back to the usual length.',
    fields: {
      days: field(countSchema.positive().max(DAYS_IN.year).nullable(), {
        label: 'Days in a turn',
        tick: 'Turns are not of the usual length',
        ticked: () => true,
        initial: ({ view }) => view.world.calendar?.days ?? DAYS_IN.week,
      }),
    },
    typed: (say) => [say('set turn length [to] {days}')],
    apply({ game: world }, { days }) {
      setTurnLength(world, days);
      return inPublic(
        `From turn ${world.turn + 1}, a turn lasts ${days === null ? 'its usual time' : writeDays(days)}.`,
      );
    },
  }),
];

function targetsOf(
  world: World,
  { event, seat, province }: Target & { event: string },
): { warlord: Warlord; province: string | null }[] {
  const owner = province === undefined ? undefined : holding(world, province).owner;
  const named = seat === undefined ? owner : warlordAt(world, seat);
  if (owner && owner !== named) refuse(`${province} belongs to ${owner.name}.`);
  if (named && !isPlaying(named)) refuse(`${named.name} is out of the game.`);
  const warlords = named ? [named] : players(world);
  if (warlords.length === 0) refuse('There is no warlord for it to strike.');
  if (eventType(world.pack, event).strikes === 'realm') return warlords.map((warlord) => ({ warlord, province: null }));

  const [only, second] = named?.provinces ?? [];
  const place = province ?? (second ? undefined : only?.id);
  return named && place ? [{ warlord: named, province: place }] : refuse(`${event} strikes one province. Say which.`);
}

function readTarget(text: string, vocabulary: Vocabulary): Target {
  if (/^(?:everyone|everybody|all)$/i.test(text)) return {};
  const isLand = /^P ?\d+$/i.test(text) || (!vocabulary.warlords.find(text) && vocabulary.provinces.find(text));
  return isLand ? { province: REFEREE_SLOTS.province(text, vocabulary) } : { seat: vocabulary.warlords.read(text) };
}

function readDays(text: string): number | null {
  if (/^(?:usual|normal)$/i.test(text)) return null;
  const { count, name } = readCounted(text);
  return (count ?? 1) * periods.read(name);
}

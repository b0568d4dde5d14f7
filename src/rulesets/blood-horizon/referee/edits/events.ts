import { REFEREE_ONLY } from '../../../../engine/notice.ts';
import { refuse } from '../../../../engine/refusal.ts';
import { joinWords } from '../../../../language/text.ts';
import { setTurnLength, writeDays } from '../../basics/calendar.ts';
import { isPlaying, players, warlordAt } from '../../basics/warlords.ts';
import { eventType } from '../../content/lookup.ts';
import { eventTitle } from '../../events/course.ts';
import { proclaim } from '../../events/describe.ts';
import { holding } from '../../realm/provinces.ts';
import type { ActiveEvent, Warlord, World } from '../../state.ts';
import type { EditOf } from '../edit.ts';
import { hears, inPublic, type Ruling } from './ruling.ts';

/** One that is played is told now and bites as the next turn opens. One that is scheduled is secret until its turn. */
export function playEvent(world: World, edit: EditOf<'play event'>): Ruling {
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
    return { seat: warlord.seat, text: proclaim(pack, warlord, event) };
  });
  const text = struck.map((each) => each.text).join('\n');
  if (edit.turn !== undefined) return { text: `Scheduled: ${text}`, audience: REFEREE_ONLY };
  return type.public || struck.length > 1 ? inPublic(text) : { text, audience: struck.map(({ seat }) => seat) };
}

/** An invasion that has begun is a war, which is cancelled as any other. */
export function cancelEvent(world: World, { seat, event: type, province }: EditOf<'cancel event'>): Ruling {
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
}

export function changeTurnLength(world: World, { days }: EditOf<'turn length'>): Ruling {
  setTurnLength(world, days);
  return inPublic(`From turn ${world.turn + 1}, a turn lasts ${days === null ? 'its usual time' : writeDays(days)}.`);
}

function targetsOf(
  world: World,
  { event, seat, province }: EditOf<'play event'>,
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

import { grid, line, list, listed } from '../../../engine/blocks.ts';
import type { Notice } from '../../../engine/notice.ts';
import { explain } from '../../../engine/total.ts';
import { counted } from '../../../language/text.ts';
import { writeUnits } from '../basics/amounts.ts';
import { isTalk, type SheetLine } from '../basics/order-sheet.ts';
import { isPlaying } from '../basics/warlords.ts';
import { writeOrder } from '../basics/write-order.ts';
import { trackNamed } from '../content/lookup.ts';
import type { Pack } from '../content/schema.ts';
import type { Amounts } from '../content/values.ts';
import { type Dilemma, dilemmasOf } from '../events/choices.ts';
import { agreeing, courseOf, describeChoice, describeOutcome, eventTitle, lengthOf } from '../events/course.ts';
import { hasUnrest, isRestless, unrestIn } from '../loyalty/unrest.ts';
import { countUnits, inPlay, inTraining } from '../realm/army.ts';
import { armyLimit, handLimit, slots, slotsUsed } from '../realm/limits.ts';
import { publicTracks, tiersReached } from '../realm/progress.ts';
import { describeLand, provinceTitle } from '../realm/provinces.ts';
import { describeEnding } from '../standings/standings.ts';
import type { Warlord, World } from '../state.ts';
import { describeEntry, hasFailed, unaccepted } from './answers.ts';
import { ledgerNotice } from './ledger.ts';
import { describeBuildings } from './public.ts';
import { templateNotice } from './template.ts';
import { timersOf } from './timers.ts';
import { ownTreaties } from './treaties.ts';

/** The data of an `orders` notice. */
export interface OrdersRecord {
  /** Each order that was filed for the step, whatever became of it, or its text where it was not read. */
  filed: string[];
}

export function playerReport(world: World, warlord: Warlord, entries: SheetLine[], income: Amounts | null): Notice[] {
  const news = warlord.news.filter(({ setback }) => !setback).map(({ text }) => text);
  const timers = timersOf(world, warlord).map(({ text }) => text);
  const playsOn = isPlaying(warlord) && world.phase !== 'over';
  return [
    ...(world.phase === 'over' ? [ending(world)] : []),
    ...failures(warlord, entries),
    ...listed('proposals', 'Not run, because nobody accepted the guess', unaccepted(entries)),
    ...(playsOn && world.phase === 'orders'
      ? dilemmasOf(world, warlord).map((each) => dilemmaNotice(world, each))
      : []),
    ...ordersCarriedOut(world, entries),
    ...listed('news', 'Your news', news),
    ...(playsOn ? ownTreaties(world, warlord.seat) : []),
    ledgerNotice(world, warlord, income),
    realmNotice(world, warlord),
    ...(playsOn ? [...listed('timers', 'Under way', timers), templateNotice(world, warlord)] : []),
  ];
}

function ending(world: World): Notice {
  return { topic: 'end', title: 'The end', pin: 'first', blocks: [line(describeEnding(world))] };
}

function dilemmaNotice(world: World, { event, choices }: Dilemma): Notice {
  const { pack } = world;
  const example = writeOrder(world, { type: 'answer', event: event.type, choice: Object.keys(choices)[0] ?? '' });
  const blocks = [
    list(
      Object.entries(choices).map(
        ([name, choice], index) => `Option ${index + 1}. ${describeChoice(pack, name, choice, lengthOf(event))}`,
      ),
    ),
    line(
      `With no answer before turn ${event.first}: ${describeOutcome(pack, courseOf(pack, event).effects, lengthOf(event))}`,
    ),
    line(`Write, for example: ${example}`, 'aside'),
  ];
  return {
    topic: 'dilemma',
    title: `${eventTitle(event)} ${agreeing(event, 'waits', 'wait')} for your answer`,
    blocks,
  };
}

function failures(warlord: Warlord, entries: SheetLine[]): Notice[] {
  const texts = [
    ...entries.filter(hasFailed).map(({ text, answer }) => `"${text}": ${answer}`),
    ...warlord.news.filter(({ setback }) => setback).map(({ text }) => text),
  ];
  if (texts.length === 0) return [];
  return [
    { topic: 'failures', title: 'What failed', pin: 'first', blocks: texts.map((text) => line(text, 'failure')) },
  ];
}

function ordersCarriedOut(world: World, entries: SheetLine[]): Notice[] {
  const answered = entries.filter(({ verdict }) => verdict === 'ok' || verdict === 'replaced');
  const story = entries.filter(({ verdict, amended }) => verdict === 'story' && !amended);
  const dismissed = entries.filter(({ amended }) => amended === 'dismissed');
  const written = entries.filter(({ post, verdict }) => post !== null && !isTalk({ verdict }));
  const data: OrdersRecord = { filed: written.map(({ given, text }) => given ?? text) };
  const blocks = [
    ...(written.length > 0 && answered.length === 0 ? [line('None of your orders ran.', 'aside')] : []),
    ...(answered.length > 0 ? [list(answered.map((entry) => describeEntry(world.pack, entry)))] : []),
    ...(story.length > 0
      ? [line(`Read as story, and not as orders: ${counted(story.length, 'sentence')}.`, 'aside')]
      : []),
    ...dismissed.map(({ text }) => line(`Dismissed, as no order: "${text}"`, 'aside')),
    ...story.flatMap(({ text, warnings }) => warnings.map((warning) => line(`"${text}": ${warning}`, 'warning'))),
  ];
  return blocks.length > 0 ? [{ topic: 'orders', title: 'Your orders', blocks, data }] : [];
}

export function realmNotice({ pack }: World, warlord: Warlord): Notice {
  const rows = warlord.provinces.map((province) => [
    provinceTitle(province),
    province.active ? describeLand(province) : `${describeLand(province)} (passive)`,
    `${slotsUsed(pack, province)} of ${slots(pack, warlord, province).value}`,
    describeBuildings(province),
  ]);
  const active = warlord.provinces.filter((province) => province.active).length;
  const blocks = [
    ...(rows.length > 0 ? [grid(['Province', 'Land', 'Slots', 'Buildings'], rows)] : []),
    line(`Active provinces: ${active} of ${explain(handLimit(pack, warlord))}.`),
    line(describeArmy(pack, warlord)),
    ...describeUnrest(pack, warlord).map((text) => line(text)),
    ...publicTracks(pack).map((track) => line(describeProgress(pack, warlord, track))),
  ];
  return { topic: 'realm', title: 'Your realm', blocks };
}

function describeUnrest(pack: Pack, { provinces }: Warlord): string[] {
  const troubled = provinces.filter((province) => unrestIn(province) > 0);
  if (!hasUnrest(pack) || troubled.length === 0) return [];
  const levels = troubled.map(
    (each) => `${unrestIn(each)} in ${each.id}${isRestless(pack, each) ? ' (restless)' : ''}`,
  );
  return [`Unrest: ${levels.join(', ')}. A province revolts at ${pack.settings.revoltAt}.`];
}

function describeArmy(pack: Pack, warlord: Warlord): string {
  const recruits = inTraining(warlord);
  const training = recruits.length > 0 ? ` In training: ${writeUnits(pack, countUnits(recruits))}.` : '';
  const size = `${warlord.units.length} of ${explain(armyLimit(pack, warlord))}`;
  return `Units: ${size}. In play: ${writeUnits(pack, countUnits(inPlay(warlord)))}.${training}`;
}

function describeProgress(pack: Pack, warlord: Warlord, track: string): string {
  const reached = tiersReached(pack, warlord, track);
  const names = reached.length > 0 ? ` (${reached.map(({ name }) => name).join(', ')})` : '';
  const { tiers, announced } = trackNamed(pack, track);
  const isLast = reached.length >= Math.min(announced, tiers.length);
  const next = isLast ? '' : ` The next is at ${(reached.length + 1) * pack.settings.pointsPerTier}.`;
  return `${track}: ${warlord.points[track] ?? 0}, tier ${reached.length}${names}.${next}`;
}

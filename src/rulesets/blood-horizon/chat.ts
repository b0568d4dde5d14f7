import { line, listed } from '../../engine/blocks.ts';
import type { Chat, ChatField, Lookup, Typed } from '../../engine/chat.ts';
import type { Notice } from '../../engine/notice.ts';
import type { SeatId, Viewer } from '../../engine/people.ts';
import type { Faces } from '../../engine/profile.ts';
import { refuse } from '../../engine/refusal.ts';
import { Lexicon } from '../../language/names.ts';
import { capitalise, joinWords } from '../../language/text.ts';
import { writeResources } from './basics/amounts.ts';
import { nameAt, playing } from './basics/warlords.ts';
import { writeOrder } from './basics/write-order.ts';
import type { Command } from './commands.ts';
import { MAP_TOPIC, type Picture, pictureOf } from './drawing/picture.ts';
import { battleOf } from './odds/matchup.ts';
import { oddsOf } from './odds/odds.ts';
import { writeRuns } from './odds/prospect.ts';
import { firstGuess, foresee } from './odds/upcoming-battle.ts';
import { oddsNotice } from './odds/wording.ts';
import { realmNotice } from './reports/player.ts';
import { timersOf } from './reports/timers.ts';
import { describeBreach, proposalsNotice, treatiesNotice } from './reports/treaties.ts';
import { homeOptions, TRAIT_KINDS, traitOptions } from './rulebook/options.ts';
import { waitingQuestions } from './rulings/queue.ts';
import { postsOf } from './seats/check.ts';
import { decisionsOf } from './seats/decisions.ts';
import { THREAD_RULES } from './seats/threads.ts';
import type { View } from './seats/view.ts';
import type { Conflict, Warlord, World } from './state.ts';
import { conflictsOf, conflictTitle, ROLES } from './war/conflicts.ts';

const realm: Lookup<View> = {
  name: 'realm',
  summary: 'See your stock, provinces, army and what is under way',
  fields: [{ name: 'warlord', label: 'For the referee: whose realm' }],
  suggest: (view, viewer) => openRealms(view, viewer).map(({ name }) => name),
  answer(view, viewer, typed) {
    const { world } = view;
    const warlord = chosenRealm(openRealms(view, viewer), typed.warlord);
    const stock = line(`${warlord.name} has ${writeResources(world.pack, warlord.stock)}.`);
    const timers = timersOf(world, warlord).map(({ text }) => text);
    const offers = view.offers.map(
      ({ from, acceptance, isAgreed }) =>
        `${nameAt(world, from)}'s, ${isAgreed ? 'accepted' : 'which you accept'} with "${writeOrder(world, acceptance)}".`,
    );
    return [
      { topic: 'realm', title: warlord.name, blocks: [stock, ...realmNotice(world, warlord).blocks] },
      ...listed('timers', 'Under way', timers),
      ...listed('offers', 'Offers of trade', offers),
    ];
  },
};

function openRealms({ world, seat }: View, viewer: Viewer): Warlord[] {
  return world.warlords.filter((warlord) => viewer.role === 'referee' || warlord.seat === seat);
}

function chosenRealm(open: Warlord[], name: string | undefined): Warlord {
  const [first = refuse('You have no realm in this campaign.'), another] = open;
  if (name !== undefined) return Lexicon.by('realm open to you', open, (warlord) => [warlord.name]).read(name);
  return another
    ? refuse(
        `Say whose realm: ${joinWords(
          open.map((warlord) => warlord.name),
          'or',
        )}.`,
      )
    : first;
}

/** Each may take a fraction of a second, during which the server does nothing else. */
const MAX_BATTLES = 4;

const odds: Lookup<View> = {
  name: 'odds',
  summary: 'See the odds of your coming battles, or of any that you describe',
  fields: [
    { name: 'attackers', label: 'From front to back, such as "1 Militia, 2 Warriors"' },
    { name: 'defenders', label: 'From front to back' },
  ],
  suggest({ world }, _viewer, typed) {
    const [soFar] = /^(?:.*, *)?(?:\d+ +)?/.exec(typed) ?? [''];
    return Object.keys(world.pack.units).map((unit) => soFar + unit);
  },
  answer({ world, seat }, viewer, { attackers, defenders }) {
    const { pack } = world;
    if (attackers ?? defenders) {
      return [oddsNotice(pack, oddsOf(battleOf(pack, { attacker: attackers, defender: defenders })))];
    }
    const coming = seat === null ? world.conflicts : conflictsOf(world, seat);
    if (coming.length === 0) refuse('You have no battle coming. To try one, give the attackers and the defenders.');
    return [
      ...coming.slice(0, MAX_BATTLES).map((conflict) => comingOdds(world, conflict, seat, viewer)),
      ...listed('odds', 'Too many to work out here', coming.slice(MAX_BATTLES).map(conflictTitle)),
    ];
  },
};

/** Only the referee knows the others' units. Anyone else gets a guess at them, and is told so. */
function comingOdds(world: World, conflict: Conflict, seat: SeatId | null, viewer: Viewer): Notice {
  const guessed = (viewer.role === 'referee' ? [] : ROLES).flatMap((role) => {
    const units = firstGuess(world, conflict, role, seat);
    return units ? [{ role, units }] : [];
  });
  const guesses = Object.fromEntries(guessed.map(({ role, units }) => [role, { units }]));
  const { topic, blocks } = oddsNotice(world.pack, oddsOf(foresee({ world, conflict, seat, guesses })));
  const caveats = guessed.map(({ role, units }) =>
    line(
      `A guess, from what you can see, at what others bring as ${role}s: ${writeRuns(units) || 'nothing'}.`,
      'aside',
    ),
  );
  return { topic, title: capitalise(conflictTitle(conflict)), blocks: [...caveats, ...blocks] };
}

const treaties: Lookup<View> = {
  name: 'treaties',
  summary: 'See the treaties that you know of, the proposals open to you, and who has broken their word',
  fields: [],
  answer({ world, seat }) {
    const isSeated = world.warlords.some((warlord) => warlord.seat === seat);
    const record = world.breaches.map((breach) => describeBreach(world, breach));
    const notices = [
      ...treatiesNotice(world, 'Treaties'),
      ...(seat && isSeated ? proposalsNotice(world, seat) : []),
      ...listed('record', 'On the record', record),
    ];
    return notices.length > 0 ? notices : [{ topic: 'treaties', blocks: [line('You know of no treaty.')] }];
  },
};

const awaited: Lookup<View> = {
  name: 'awaited',
  summary: 'See who the game is waiting for',
  fields: [],
  answer({ world, awaited: seats }) {
    const names = seats.map((seat) => nameAt(world, seat));
    const text = names.length > 0 ? `Still to hear from ${joinWords(names)}.` : 'Nobody is openly awaited.';
    return [{ topic: 'awaited', blocks: [line(text)] }];
  },
};

function newcomerFields({ world: { pack }, status }: View): ChatField[] {
  if (status !== 'open') return [];
  return [
    { name: 'name', label: "Your warlord's name", required: true },
    ...TRAIT_KINDS.map((kind) => ({
      name: kind,
      label: `${capitalise(kind)} trait`,
      required: true,
      choices: traitOptions(pack, kind),
    })),
    { name: 'terrain', label: 'Home', required: true, choices: homeOptions(pack) },
    { name: 'home', label: "Your home's name" },
  ];
}

function takeSeat({ name = '', terrain, home, ...typed }: Typed): Command {
  return { type: 'take seat', name, traits: TRAIT_KINDS.flatMap((kind) => typed[kind] ?? []), terrain, homeName: home };
}

export const CHAT: Chat<View, Command> = {
  lookups: [realm, odds, treaties, awaited],
  joining: { fields: newcomerFields, command: takeSeat },
  start: ({ world }) => (world.phase === 'setup' ? { type: 'start' } : null),
  questions: ({ world }) =>
    waitingQuestions(world).map(({ seat, text: question }) => ({
      seat,
      text: question,
      answer: (text) => ({ type: 'answer', seat, question, text }),
    })),
  orders: {
    status: ({ status }) => status,
    filedAs({ world, seat }, key) {
      if (seat === null || !playing(world).some((warlord) => warlord.seat === seat)) return null;
      const post = postsOf(world, seat).find((each) => each.key === key);
      return post ? { text: post.text, amendments: THREAD_RULES.amendmentsOf(world, seat, key) } : null;
    },
    decisions: decisionsOf,
  },
  map: {
    present: ({ world }) => pictureOf(world),
    reported: (notices) => (notices.findLast(({ topic }) => topic === MAP_TOPIC)?.data as Picture | undefined) ?? null,
    draw: svgOf,
  },
};

/** The drawing code is loaded on first use, since most programs that run the rules draw no map. */
async function svgOf(picture: Picture, campaign: string, faces: Faces): Promise<string> {
  const { imageOf } = await import('./drawing/image.ts');
  return imageOf(picture, campaign, faces).svg;
}

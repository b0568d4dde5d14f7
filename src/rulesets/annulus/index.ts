import { klona } from 'klona/json';
import { usagesOf } from '../../commands/manual.ts';
import { type CommandIn, commandRules } from '../../commands/table.ts';
import { type Alert, turnAlerts } from '../../engine/alerts.ts';
import { list } from '../../engine/blocks.ts';
import type { Ruleset, Stage } from '../../engine/ruleset.ts';
import { CHAT } from './chat.ts';
import { packImpacts } from './commands/house-rules.ts';
import { nextSeat, seatsOf } from './commands/players.ts';
import { COMMANDS } from './commands/table.ts';
import { PACK_FORMAT, standardPack } from './content/pack.ts';
import { settleArrivals } from './fight/arrivals.ts';
import { pieceToAct } from './fight/battlefield.ts';
import { playAutomaticSides } from './fight/commander.ts';
import { hasRevealed, settleFog } from './fight/hiding.ts';
import { advanceRound, gatherSides } from './fight/turns.ts';
import { expectation } from './language/expect.ts';
import { speakerOf } from './language/readers.ts';
import { page, rulebook } from './rulebook.ts';
import { images, known } from './secrets.ts';
import { type AnnulusState, type Fight, stateSchema } from './state.ts';
import { STATE_VERSION, upgrade } from './upgrade.ts';
import { type AnnulusView, view } from './view.ts';

/** In squads, officers and creatures. */
const MAX_SMALL_GAME = 100;

const USAGES = [
  ...COMMANDS.flatMap(({ patterns }) => usagesOf(patterns)),
  'COMMAND because REASON',
  'COMMAND (tell WHOM)',
  'overrule COMMAND because REASON',
];

export const annulus: Ruleset<AnnulusState, CommandIn<typeof COMMANDS>, AnnulusView> = {
  id: 'annulus',
  title: 'Annulus',
  version: STATE_VERSION,
  stateSchema,
  start,
  upgrade,
  ...commandRules(COMMANDS, {
    speakerOf,
    seats: seatsOf,
    names: ({ bases, units, types }) => [...bases.map(({ name }) => name), ...units.names(), ...types.names()],
    after(play) {
      settleFog(play.game);
      gatherSides(play.game);
      advanceRound(play);
      playAutomaticSides(play);
      settleArrivals(play.game);
    },
  }),
  view: (state, viewer) => klona(view(state, viewer)),
  sharedView: view,
  known,
  images,
  hasRevealed,
  openSeat: (game) => ({ seat: nextSeat(game), command: { type: 'add player', name: null } }),
  stage,
  alerts,
  isLarge: ({ units }) => units.length > MAX_SMALL_GAME,
  rulebook: ({ pack }) => [...rulebook(pack), page('Typed commands', list(USAGES))],
  expect: expectation,
  chat: CHAT,
  houseRules: { format: PACK_FORMAT, latest: ({ pack }) => pack, isWaiting: () => false, impacts: packImpacts },
};

function start(): AnnulusState {
  return {
    pack: standardPack(),
    players: [],
    session: 0,
    inSession: false,
    bases: [],
    types: [],
    carrying: {},
    units: [],
    fight: null,
    issued: { bases: 0, creatures: 0, fights: 0 },
  };
}

/** The step moves on with every action, so that a second click on a stale page cannot spend another. */
function stage({ session, inSession, fight }: AnnulusState): Stage {
  const between = session === 0 ? 'Setting up' : `End of session ${session}`;
  const title = inSession ? `Session ${session}` : between;
  return { number: session, title, step: fight?.round ? `${title}, round ${fight.round}${turnOf(fight)}` : title };
}

/** Every player sees the step, so it counts nothing that a hidden piece does. */
function turnOf(fight: Fight): string {
  const acting = pieceToAct(fight);
  if (!acting || acting.hidden) return '';
  const counted = fight.bySides ? fight.pieces.filter(({ hidden }) => !hidden) : [acting];
  const spent = counted.reduce((sum, { actionsTaken, done }) => sum + actionsTaken + Number(done), 0);
  return `, ${acting.unit}, action ${spent + 1}`;
}

/** An attack on a base counts once its first round has begun. */
function alerts(game: AnnulusState): Alert[] {
  const { fight, bases, issued } = game;
  const defended = fight && fight.round > 0 ? bases.find(({ id }) => id === fight.at) : undefined;
  return [
    ...(defended?.owners ?? []).map((seat): Alert => ({ seat, about: 'war', key: `fight ${issued.fights}` })),
    ...turnAlerts(seatsOf(game)),
  ];
}

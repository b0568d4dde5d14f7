import { refuse } from '../../engine/refusal.ts';
import type { Ruleset, Stage } from '../../engine/ruleset.ts';
import { apply } from './apply.ts';
import { outlooks } from './base/outlook.ts';
import { type Command, commandSchema } from './command.ts';
import { PACK_FORMAT } from './content/format.ts';
import { standardPack } from './content/pack.ts';
import { pieceToAct } from './fight/turns.ts';
import { expectation } from './language/expect.ts';
import { read } from './language/read.ts';
import { nextSeat, seatsOf } from './players.ts';
import { rulebook } from './rulebook.ts';
import { known } from './secrets.ts';
import { type Campaign, campaignSchema } from './state.ts';
import { type AnnulusView, view } from './view.ts';

/** In squads, officers and creatures. */
const MAX_SMALL_GAME = 100;

export const annulus: Ruleset<Campaign, Command, AnnulusView> = {
  id: 'annulus',
  title: 'Annulus',
  version: 1,
  stateSchema: campaignSchema,
  commandSchema,
  start,
  upgrade: (_state, version) => refuse(`Muster never wrote version ${version} of an Annulus campaign.`),
  read,
  apply,
  isSweeping: ({ type }) => type === 'start session' || type === 'end session',
  view,
  known,
  seats: seatsOf,
  openSeat: (game) => ({ seat: nextSeat(game), command: { type: 'add player', name: null } }),
  stage,
  isLarge: ({ units }) => units.length > MAX_SMALL_GAME,
  rulebook: (game) => rulebook(game.pack),
  expect: expectation,
  houseRules: { format: PACK_FORMAT, latest: ({ pack }) => pack, isWaiting: () => false, outlooks },
};

function start(): Campaign {
  return {
    pack: standardPack(),
    players: [],
    session: 0,
    inSession: false,
    bases: [],
    types: [],
    units: [],
    fight: null,
    issued: { bases: 0, creatures: 0, fights: 0 },
  };
}

/** The step moves on with every action, so that a second click on a stale page cannot spend another. */
function stage({ session, inSession, fight }: Campaign): Stage {
  const between = session === 0 ? 'Setting up' : `End of session ${session}`;
  const title = inSession ? `Session ${session}` : between;
  const acting = fight && pieceToAct(fight);
  const step = acting ? `${title}, round ${fight.round}, ${acting.unit}, action ${acting.actionsTaken + 1}` : title;
  return { number: session, title, step };
}

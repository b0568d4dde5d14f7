import { webhookAddress } from '../support/discord.ts';
import { plainImage } from '../support/images.ts';
import { newBrowser } from '../support/push.ts';

const IMAGE = await plainImage('red');

/** Only in the first twin has the keeper turned on notifications. */
export const KEEPERS_BROWSER = newBrowser('keeper').subscription;

const EVERYONE = ['stranger', 'spectator', 'player', 'referee', 'host'];
const READERS = EVERYONE.slice(1);
const ACTORS = EVERYONE.slice(2);
const REFEREES = EVERYONE.slice(3);
const HOST = ['host'];

/**
 * For every route, who may use it and a well-formed request. The roles are written out here, apart from the server's
 * own table, so that loosening a route takes two deliberate edits.
 */
export function requestsFor({ rules, script, exported, keeper, rivalCommand, invitation }) {
  const post = { text: 'pass' };
  return {
    'GET /health': { roles: EVERYONE },
    'GET /api/openapi.json': { roles: EVERYONE },
    'GET /api/session': { roles: EVERYONE },
    'POST /api/session': { roles: [], body: { token: 'made-up' } },
    'DELETE /api/session': { roles: EVERYONE },
    'GET /api/sharing': { roles: HOST },
    'POST /api/sharing': { roles: HOST, body: {} },
    'DELETE /api/sharing': { roles: HOST },
    'GET /api/campaigns': { roles: HOST },
    'POST /api/campaigns': { roles: HOST, body: { name: 'New', rules } },
    'POST /api/campaigns/from-sample': { roles: HOST, body: { rules } },
    'POST /api/campaigns/from-script': { roles: HOST, body: { name: 'Scripted', script } },
    'POST /api/campaigns/from-export': { roles: HOST, body: JSON.parse(exported) },
    'POST /api/joining/seats': { roles: EVERYONE, body: { invitation } },
    'POST /api/joining/ask': { roles: [], body: { invitation: 'made-up', name: 'Gatecrasher' } },
    'POST /api/joining/answer': { roles: [], body: { token: invitation } },

    'GET /api/campaigns/:id': { roles: READERS },
    'GET /api/campaigns/:id/events': { roles: READERS },
    'GET /api/campaigns/:id/events/next': { roles: READERS },
    'GET /api/campaigns/:id/rulebook': { roles: READERS },
    'GET /api/campaigns/:id/commands': { roles: READERS },
    'GET /api/campaigns/:id/feed': { roles: READERS, query: { after: 0, limit: 500 } },
    'GET /api/campaigns/:id/topics/:topic': { roles: READERS },
    'GET /api/campaigns/:id/topics/:topic/index': { roles: READERS },
    'GET /api/campaigns/:id/reports': { roles: READERS },
    'GET /api/campaigns/:id/reports/:index': { roles: READERS },
    'GET /api/campaigns/:id/reports/:index/posts': { roles: READERS },
    'GET /api/campaigns/:id/chronicle.html': { roles: READERS },
    'GET /api/campaigns/:id/ledger.csv': { roles: READERS },
    'GET /api/campaigns/:id/images/:hash': { roles: READERS, outsidersGet: 404 },

    'GET /api/campaigns/:id/profiles': { roles: READERS, query: { images: 'inline' } },
    'POST /api/campaigns/:id/images': { roles: ACTORS, body: IMAGE },
    'GET /api/campaigns/:id/mailbox': { roles: ACTORS },
    'GET /api/campaigns/:id/letters': { roles: ACTORS },
    'POST /api/campaigns/:id/letters': { roles: ACTORS, body: { to: 'everyone', text: 'Hello' } },
    'POST /api/campaigns/:id/letters/read': { roles: ACTORS, body: { conversation: 'everyone', through: 9 } },
    'POST /api/campaigns/:id/orders/accept': { roles: ACTORS, body: { letter: 1 } },
    'GET /api/campaigns/:id/notebook': { roles: REFEREES },
    'POST /api/campaigns/:id/notebook': { roles: REFEREES, body: { text: 'A note' } },
    'POST /api/campaigns/:id/notebook/remove': { roles: REFEREES, body: { id: 'planted' } },

    'GET /api/campaigns/:id/undo': { roles: ACTORS },
    'POST /api/campaigns/:id/orders/check': { roles: ACTORS, body: post },
    'POST /api/campaigns/:id/commands/dice': { roles: ACTORS, body: { text: rivalCommand } },
    'POST /api/campaigns/:id/pings': { roles: ACTORS, body: { cell: 'B2' } },
    'POST /api/campaigns/:id/undo': { roles: ACTORS, body: {} },
    'POST /api/campaigns/:id/orders': { roles: ACTORS, body: post },
    'POST /api/campaigns/:id/commands': { roles: ACTORS, body: { text: rivalCommand } },

    // The walk names another player's seat.
    'POST /api/campaigns/:id/profiles/:who': { roles: REFEREES, body: { motto: 'Changed' } },
    'GET /api/campaigns/:id/history': { roles: REFEREES },
    'GET /api/campaigns/:id/links': { roles: REFEREES },
    'GET /api/campaigns/:id/house-rules': { roles: REFEREES },
    'GET /api/campaigns/:id/proposals': { roles: REFEREES },
    'GET /api/campaigns/:id/house-rules.yaml': { roles: REFEREES },
    'POST /api/campaigns/:id/house-rules/preview': { roles: REFEREES, body: { changes: {} } },
    'POST /api/campaigns/:id/house-rules': { roles: REFEREES, body: { pack: { name: 'pack', text: 'settings:' } } },
    'GET /api/campaigns/:id/export': { roles: REFEREES },
    'POST /api/campaigns/:id/thread/read': { roles: REFEREES, body: post },
    'POST /api/campaigns/:id/thread': { roles: REFEREES, body: { posts: [{ ...post, seat: keeper }] } },
    'GET /api/campaigns/:id/deadlines': { roles: REFEREES },
    'POST /api/campaigns/:id/deadlines/preview': { roles: REFEREES, body: { cadence: 'every 2 days' } },
    'POST /api/campaigns/:id/deadlines': { roles: REFEREES, body: { cadence: 'every 2 days' } },
    'POST /api/campaigns/:id/deadlines/pause': { roles: REFEREES, body: {} },
    'POST /api/campaigns/:id/deadlines/resume': { roles: REFEREES, body: {} },
    'POST /api/campaigns/:id/deadlines/extend': { roles: REFEREES, body: { by: '1 day' } },
    'DELETE /api/campaigns/:id/deadlines': { roles: REFEREES },
    'GET /api/campaigns/:id/webhooks': { roles: ACTORS },
    // The walk names another player's seat, so these are the referee's alone.
    'POST /api/campaigns/:id/webhooks/:who': { roles: REFEREES, body: { address: webhookAddress('another') } },
    'POST /api/campaigns/:id/webhooks/:who/retry': { roles: REFEREES, body: { number: 1 } },
    'DELETE /api/campaigns/:id/webhooks/:who': { roles: REFEREES },
    'GET /api/campaigns/:id/deliveries/troubles': { roles: REFEREES },
    'POST /api/campaigns/:id/deliveries/troubles': {
      roles: REFEREES,
      body: { destination: 'webhook/spectator', numbers: [1], action: 'dismiss' },
    },
    'POST /api/campaigns/:id/push/read': { roles: ACTORS, body: { endpoint: KEEPERS_BROWSER.endpoint } },
    'POST /api/campaigns/:id/push': { roles: ACTORS, body: { subscription: newBrowser('another').subscription } },
    'POST /api/campaigns/:id/push/remove': { roles: ACTORS, body: { endpoint: KEEPERS_BROWSER.endpoint } },
    'POST /api/discord-bot': { roles: HOST, body: { token: 'made-up' } },
    'DELETE /api/discord-bot': { roles: HOST },
    'GET /api/discord-bot/servers': { roles: HOST },
    'GET /api/campaigns/:id/discord': { roles: ACTORS },
    'POST /api/campaigns/:id/discord/channel': { roles: REFEREES, body: { channel: '1' } },
    'DELETE /api/campaigns/:id/discord/channel': { roles: REFEREES },
    'POST /api/campaigns/:id/discord/code': { roles: ACTORS, body: {} },
    'DELETE /api/campaigns/:id/discord/account': { roles: ACTORS },
    'GET /api/campaigns/:id/lab': { roles: REFEREES },
    'POST /api/campaigns/:id/lab': { roles: REFEREES, body: { games: 1_000_000 } },
    'DELETE /api/campaigns/:id/lab': { roles: REFEREES },
    'POST /api/campaigns/:id/draft': { roles: REFEREES, body: {} },
    'POST /api/campaigns/:id/overrules': { roles: REFEREES, body: { address: 'any #1', value: 1 } },
    'POST /api/campaigns/:id/publish': { roles: REFEREES, body: {} },
    'POST /api/campaigns/:id/rollback/preview': { roles: REFEREES, body: {} },
    'POST /api/campaigns/:id/rollback': { roles: REFEREES, body: { reason: 'A test' } },
    'GET /api/campaigns/:id/seat-requests': { roles: REFEREES },
    'POST /api/campaigns/:id/seat-requests/:request/approve': { roles: REFEREES, body: { seat: 'nobody' } },
    'POST /api/campaigns/:id/seat-requests/:request/decline': { roles: REFEREES, body: {} },
    'POST /api/campaigns/:id/invitation': { roles: REFEREES, body: {} },
    'DELETE /api/campaigns/:id/invitation': { roles: REFEREES },
    'POST /api/campaigns/:id/seats': { roles: REFEREES, body: {} },
    'POST /api/campaigns/:id/links/:who': { roles: REFEREES, body: {} },
    'DELETE /api/campaigns/:id/links/:who': { roles: REFEREES },
    'DELETE /api/campaigns/:id': { roles: REFEREES },
  };
}

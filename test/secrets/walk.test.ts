import { describe, expect, test } from 'vitest';
import { ROUTES } from '../../src/api/routes.ts';
import { RULESETS } from '../../src/rulesets/index.ts';
import { GAMES } from './games.ts';
import { MARKER, plant, WEBHOOK_TOKEN } from './planted.ts';

const COMMANDS = 'POST /api/campaigns/:id/commands';
const OUTSIDERS = {
  nobody: 'stranger',
  'replaced referee': 'stranger',
  "another campaign's referee": 'stranger',
  spectator: 'spectator',
  rival: 'player',
};

/** Each with some of what follows it, to show which secret it is. */
const markersIn = ({ text }) => text.match(new RegExp(`${MARKER}.{0,60}`, 'gi')) ?? [];

/** Whether a route is open to this role when it asks to be taken for `as`. */
function isAllowed({ requests, seats }, role, endpoint, as) {
  const { roles } = requests[endpoint];
  if (!endpoint.includes(':id') || as === undefined) return roles.includes(role);
  if (as === 'spectator') return roles.includes(role) && roles.includes('spectator');
  return roles.includes(role) && role === 'player' && as === seats.rival;
}

/** Every route, asking in turn to be taken for everyone. */
function* everyAttempt({ requests, seats }) {
  for (const endpoint of Object.keys(requests)) {
    const guises = endpoint.includes(':id') ? ['referee', 'spectator', seats.keeper, seats.rival] : [];
    for (const as of [undefined, ...guises]) yield { endpoint, as, label: `${endpoint} as ${as}` };
  }
}

test('the walk covers every route and every rule set', async () => {
  const { requests } = await plant('envelopes');
  expect(Object.keys(requests).sort()).toEqual(Object.keys(ROUTES).sort());
  expect(Object.keys(GAMES), 'Add the rule set to games.ts').toEqual(
    expect.arrayContaining(RULESETS.map(({ id }) => id)),
  );
});

describe.each(Object.keys(GAMES))('%s', (rules) => {
  test.each(Object.entries(OUTSIDERS))('%s finds no marker, and makes no forbidden write', async (caller, role) => {
    const walk = await plant(rules);
    let before = await walk.stored();
    for (const { endpoint, as, label } of everyAttempt(walk)) {
      const answers = await walk.send(caller, endpoint, as);
      const allowed = isAllowed(walk, role, endpoint, as);
      expect(answers.flatMap(markersIn), label).toEqual([]);
      for (const { status } of answers) {
        if (!allowed) expect([401, 403], label).toContain(status);
        else if (endpoint.startsWith('GET')) expect(status, label).toBe(walk.requests[endpoint].outsidersGet ?? 200);
        else expect([200, 403, 422], label).toContain(status);
      }
      const after = await walk.stored();
      if (!allowed || endpoint.startsWith('GET')) expect(after, label).toBe(before);
      before = after;
    }
  });

  test.each(['spectator', 'rival'])('two games that differ only in secrets look the same to the %s', async (caller) => {
    async function seen(walk) {
      const lines = [];
      for (const { endpoint, as, label } of everyAttempt(walk)) {
        for (const { status, text } of await walk.send(caller, endpoint, as)) lines.push(`${label}: ${status} ${text}`);
      }
      const { publicKey } = await walk.campaigns.pushKeys();
      return lines.map((line) =>
        line
          .replaceAll(walk.campaign.id, 'ID')
          .replace(publicKey, 'KEY')
          .replace(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, 'TIME'),
      );
    }
    // A secret may have a topic of its own, for which both games are asked.
    const first = await plant(rules, 1);
    const [one, two] = [await seen(first), await seen(await plant(rules, 2, first.values.topic))];
    expect(two).toHaveLength(one.length);
    // A field to a line, so that a failure shows which one differs.
    for (const [index, line] of one.entries()) {
      if (two[index] !== line) expect(two[index].split(',')).toEqual(line.split(','));
    }
  });

  test("a player cannot run the referee's command, typed or as JSON, and can run their own", async () => {
    const { send, stored, campaign, refereeCommand, rivalCommand } = await plant(rules);
    const status = async (caller, body) => (await send(caller, COMMANDS, undefined, body))[0].status;
    expect(await status('referee', { text: refereeCommand })).toBe(200);
    const [{ command }] = await campaign.history({ limit: 1 });
    await campaign.undo({ role: 'referee' });

    const before = await stored();
    expect(await status('rival', { command })).toBe(422);
    // Under sealed orders, whatever a player types is filed as their own orders.
    if (!campaign.ruleset.sealed) expect(await status('rival', { text: refereeCommand })).toBe(422);
    expect(await stored()).toBe(before);
    expect(await status('rival', { text: rivalCommand })).toBe(200);
  });

  test.each(['referee', 'host'])('the %s does find the markers, and no token', async (caller) => {
    const { send, requests, complaints, seats, tokens } = await plant(rules);
    const found = [];
    expect(complaints).toEqual([]);
    for (const [endpoint, { roles }] of Object.entries(requests)) {
      if (!roles.includes(caller)) continue;
      const answers = await send(caller, endpoint, endpoint.includes('/orders') ? seats.rival : undefined);
      for (const { status, text } of answers) {
        expect([200, 404, 422], endpoint).toContain(status);
        expect(
          [...Object.values(tokens), WEBHOOK_TOKEN].filter((token) => token && text.includes(token)),
          endpoint,
        ).toEqual([]);
      }
      if (answers.flatMap(markersIn).length > 0) found.push(endpoint);
    }
    expect(found).toEqual(expect.arrayContaining(['GET /api/campaigns/:id', 'GET /api/campaigns/:id/export']));
  });
});

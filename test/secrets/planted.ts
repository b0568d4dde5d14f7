import { fileURLToPath } from 'node:url';
import { player, REFEREE, SPECTATOR } from '../../src/engine/people.ts';
import { webhookAddress } from '../support/discord.ts';
import { host } from '../support/hosted.ts';
import { plainImage } from '../support/images.ts';
import { PUSH_DEFAULTS } from '../support/push.ts';
import { GAMES } from './games.ts';
import { KEEPERS_BROWSER, requestsFor } from './requests.ts';

/** Letters only, so that it can stand in any name. The dice secret holds it too. */
export const MARKER = 'Zyzzyva';

/** In every webhook's address, which not even the referee is shown. */
export const WEBHOOK_TOKEN = `${MARKER}-webhook`;

const samples = fileURLToPath(new URL('../../examples/samples', import.meta.url));

/** A server holding one game with its secrets planted, and a token for each kind of caller. */
export async function plant(name, variant = 1, topics = undefined) {
  const { app, campaigns, hostKey } = await host({ samples });
  const game = GAMES[name];
  const { rules = name } = game;
  const script = `rules ${rules}\n${game.script(MARKER + 'x'.repeat(variant), variant)}`;
  const { campaign, complaints } = await campaigns.createFromScript({ name: 'Walk', script, seed: `${MARKER} dice` });
  const seats = await campaign.seats();
  const [keeper, rival] = [game.keeper, game.rival].map((wanted) => seats.find(({ name }) => name === wanted).id);
  const elsewhere = await campaigns.create({ name: 'Elsewhere', rules });

  const tokens = {
    nobody: undefined,
    'replaced referee': await campaign.issueLink(REFEREE),
    "another campaign's referee": await elsewhere.issueLink(REFEREE),
    spectator: await campaign.issueLink(SPECTATOR),
    rival: await campaign.issueLink(player(rival)),
    keeper: await campaign.issueLink(player(keeper)),
    referee: await campaign.issueLink(REFEREE),
    host: hostKey,
  };
  if (campaign.ruleset.sealed) {
    await campaign.deadlines.set({ cadence: 'every 3 days at 20:00 Europe/London' });
    const holders = [SPECTATOR, REFEREE, player(rival), ...(variant === 1 ? [player(keeper)] : [])];
    for (const [index, holder] of holders.entries())
      await campaign.webhooks.set(holder, webhookAddress(`${WEBHOOK_TOKEN}${index}`));
  }
  if (variant === 1) await campaign.push.set(player(keeper), { ...KEEPERS_BROWSER, ...PUSH_DEFAULTS });
  // Nobody has been shown it, and only the first twin has it.
  const { hash } = await (variant === 1 ? campaign : elsewhere).images.add(REFEREE, 'large', await plainImage('blue'));
  const invitation = await campaign.invitation.open();
  const { request } = await campaign.seatRequests.ask({ name: MARKER + 'x'.repeat(variant) });
  await plantTalk(campaign, keeper, rival, variant);
  if (game.encounterField) await plantEncounters(campaign, game.encounterField(MARKER), variant, hash);
  const exported = await campaign.export();
  const { items } = await campaign.feed(REFEREE, { after: 0, limit: 500 });
  const values = {
    id: [campaign.id],
    who: [keeper],
    hash: [hash],
    request: [request.id],
    index: (await campaign.reports()).map(({ index }) => index),
    topic: topics ?? [...new Set(items.map(({ notice }) => notice.topic))],
  };
  const requests = requestsFor({ ...game, rules, script, exported, keeper, invitation });

  /** Sends a route's request once for every report or topic that its path could name. */
  async function send(caller, endpoint, as = undefined, body = requests[endpoint].body) {
    const [method, pattern] = endpoint.split(' ');
    const headers = tokens[caller] ? { authorization: `Bearer ${tokens[caller]}` } : {};
    const query = { ...requests[endpoint].query, ...(as && { as }) };
    const answers = [];
    for (const url of filled(pattern, values)) {
      const response = await app.inject({ method, url, query, headers, payload: body, payloadAsStream: true });
      answers.push({ status: response.statusCode, text: await textOf(response) });
    }
    return answers;
  }

  /** All that a write could change. */
  async function stored() {
    const working = await Promise.all(Object.values(tokens).map((token) => token && campaigns.access(token)));
    const talk = [await campaign.letters.list(REFEREE), await campaign.notebook.notes()];
    const unattended = [await campaign.deadlines.timetable(), await campaign.webhooks.list(REFEREE)];
    const joining = [await campaign.invitation.token(), await campaign.seatRequests.waiting()];
    return JSON.stringify([
      joining,
      talk,
      await campaign.profiles.list(),
      unattended,
      await campaigns.list(),
      await campaign.history({ limit: 1 }),
      working,
    ]);
  }

  return { ...game, campaigns, campaign, complaints, seats: { keeper, rival }, tokens, requests, values, send, stored };
}

/** The rival's own letter comes after a different number of secret ones, so that any shared count would show. */
async function plantTalk({ letters, notebook }, keeper, rival, variant) {
  for (let count = 0; count < variant; count++) {
    await letters.send(player(keeper), { to: 'referee', text: `${MARKER} writes ${variant}` });
    await notebook.put({ text: `${MARKER} suspects them`, seat: rival, due: 99 + variant });
  }
  const { conversation } = await letters.send(player(keeper), { to: [rival], text: 'Good morning' });
  await letters.send(player(rival), { to: [keeper], text: 'Good evening' });
  if (variant === 1) await letters.markRead(player(keeper), conversation, 99);
}

/** The twins have different numbers of them, and only the first has a picture. */
async function plantEncounters(campaign, field, variant, image) {
  const [source] = (await campaign.look(REFEREE)).view.prepared.library;
  const picture = variant === 1 ? { image, left: 0, top: 0, right: 1, bottom: 1 } : null;
  for (let count = 1; count <= variant; count++) {
    const encounter = {
      ...{ name: `${MARKER} ${count}`, notes: `${MARKER} waits`, columns: 5 + variant, rows: 5, field },
      ...{ scenery: { picture, fog: ['B2'] }, forces: [{ source, side: 1, round: variant }] },
    };
    await campaign.submit(REFEREE, { command: { type: 'save encounter', encounter } });
  }
}

function filled(pattern, values) {
  const [slot, name] = /:(\w+)/.exec(pattern) ?? [];
  if (!slot) return [pattern];
  return values[name].flatMap((value) => filled(pattern.replace(slot, encodeURIComponent(value)), values));
}

/** Of an event stream, which never ends, only the first event. */
async function textOf(response) {
  const chunks = [];
  for await (const chunk of response.stream()) {
    chunks.push(chunk);
    if (response.headers['content-type'] === 'text/event-stream' && chunk.includes('data:')) break;
  }
  return Buffer.concat(chunks).toString();
}

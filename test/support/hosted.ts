import { onTestFinished } from 'vitest';
import { Campaigns } from '../../src/campaign/index.ts';
import { RULESETS } from '../../src/rulesets/index.ts';
import { createServer } from '../../src/server/index.ts';
import { envelopes } from './envelopes.ts';

/** Talks to a server as one browser would, keeping its cookies. */
export class Visitor {
  cookies = {};

  constructor(app) {
    this.app = app;
  }

  async send(method, url, payload = undefined, headers = {}) {
    const response = await this.app.inject({ method, url, payload, headers, cookies: this.cookies });
    for (const { name, value } of response.cookies) {
      if (value === '') delete this.cookies[name];
      else this.cookies[name] = value;
    }
    return response;
  }

  /** The answer to a request that must succeed. */
  async ask(method, url, payload = undefined, headers = {}) {
    const response = await this.send(method, url, payload, headers);
    if (response.statusCode !== 200) throw new Error(`${method} ${url}: ${response.statusCode} ${response.body}`);
    return response.json();
  }

  get(url) {
    return this.ask('GET', url);
  }

  post(url, payload = {}, headers = {}) {
    return this.ask('POST', url, payload, headers);
  }

  async open(link) {
    await this.post('/api/session', { token: link });
    return this;
  }
}

/** A server in memory, closed when the test ends. */
export async function host({ rulesets = [envelopes, ...RULESETS], ...options } = {}) {
  const campaigns = await Campaigns.open({ rulesets });
  const app = await createServer({ campaigns, rateLimit: 0, ...options });
  onTestFinished(async () => {
    await app.close();
    await campaigns.close();
  });
  const hostKey = await campaigns.issueHostKey();
  return { app, campaigns, hostKey, visitor: () => new Visitor(app), owner: await new Visitor(app).open(hostKey) };
}

/** A game of Envelopes with a browser for the referee, each of two players and a spectator. */
export async function hostTable(options = {}) {
  const site = await host(options);
  const script = 'rules envelopes\nreferee: seat Ash\nreferee: seat Briar';
  const { id, link } = await site.owner.post('/api/campaigns/from-script', { name: 'Dead Letters', script });
  const at = `/api/campaigns/${id}`;
  const referee = await site.visitor().open(link.url);
  const links = { referee: link.url };
  for (const who of ['s1', 's2', 'spectator']) links[who] = (await referee.post(`${at}/links/${who}`)).url;
  const [ash, briar, spectator] = await Promise.all(
    [links.s1, links.s2, links.spectator].map((url) => site.visitor().open(url)),
  );
  return { ...site, id, at, links, referee, ash, briar, spectator };
}

/** The status and code of an answer that is not a success. */
export async function problem(sending) {
  const response = await sending;
  return `${response.statusCode} ${response.json().code}`;
}

import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Gateway } from '../../src/discord/gateway.ts';
import { REFEREE } from '../../src/engine/people.ts';
import { openCampaigns, tempData } from '../support/campaigns.ts';
import { botTable, serveBot } from '../support/discord-bot.ts';
import { BOT_TOKEN, discordStandIn } from '../support/discord-stand-in/index.ts';
import { Visitor } from '../support/hosted.ts';
import { SETUP } from '../support/timed.ts';

const refusal = async (sending) => (await sending).json().message;

describe('setting up', () => {
  test('each step says what is wrong, and the token is never shown', async () => {
    const { discord, campaigns, host, becomes } = await serveBot();
    const campaign = await campaigns.create({ name: 'Dust Road', rules: 'blood-horizon' });
    const at = `/api/campaigns/${campaign.id}/discord`;
    const giveToken = (token) => refusal(host.send('POST', '/api/discord-bot', { token }));
    expect(await giveToken(discord.application.id)).toContain("That is the application's id.");
    expect(await giveToken('ab'.repeat(32))).toContain('public key');
    expect(discord.traffic).toEqual([]);
    expect(await giveToken(`${BOT_TOKEN}x`)).toContain("does not accept the bot's token");
    discord.application.interactions_endpoint_url = 'https://example.invalid';
    expect(await giveToken(BOT_TOKEN)).toContain('Empty the Interactions Endpoint URL');
    discord.application.interactions_endpoint_url = null;
    expect((await host.get(at)).bot).toBe(null);

    await host.post('/api/discord-bot', { token: ` "Bot ${BOT_TOKEN}"\r\n` });
    await becomes('connected');
    await host.post('/api/discord-bot', { token: BOT_TOKEN });
    expect((await host.get(at)).bot).toMatchObject({
      state: 'connected',
      installUrl: expect.stringContaining(discord.application.id),
    });
    expect(await host.get('/api/discord-bot/servers')).toEqual([]);
    discord.install();
    discord.addChannel({ type: 2, name: 'voice' });
    const channels = [{ id: discord.channel.id, name: 'war-room' }];
    expect(await host.get('/api/discord-bot/servers')).toEqual([{ ...discord.guild, channels }]);

    const choose = () => host.send('POST', `${at}/channel`, { channel: discord.channel.id });
    for (const [lacks, advice] of [
      ['view', 'cannot see the channel'],
      ['attach', 'Attach Files'],
    ]) {
      discord.channel.lacks = [lacks];
      expect(await refusal(choose())).toContain(advice);
    }
    expect((await host.get(at)).channel).toBe(null);
    discord.channel.lacks = [];
    await choose();
    const { code } = await host.post(`${at}/code`);
    const [rook, other] = [discord.user('Rook'), discord.user('Other')];
    expect((await rook.command('link', { code: `/link code: ${code.toUpperCase()} ` })).text).toContain('You referee');
    expect((await other.command('link', { code })).text).toContain('mistyped, used or out of date');
    expect(await host.get(at)).toMatchObject({ channel: { name: 'war-room' }, connected: ['referee'] });
    expect(JSON.stringify(await host.get(at)) + (await campaign.export())).not.toContain(BOT_TOKEN);
  });

  test('a code lapses, and a code or an account ends with its link', async () => {
    const { app, clock, discord, campaign, player } = await botTable(`${SETUP}\n  start`);
    const brand = { role: 'player', seat: 'W2' };
    const browser = await new Visitor(app).open(await campaign.issueLink(brand));
    const newCode = () => browser.post(`/api/campaigns/${campaign.id}/discord/code`);
    const ben = discord.user('Ben');
    const old = await newCode();
    clock.pass(16 * 60);
    expect((await ben.command('link', old)).text).toContain('out of date');
    await ben.command('link', await newCode());
    expect((await ben.command('realm')).text).toContain('Brand has');

    const spare = await newCode();
    await campaign.issueLink(brand);
    expect((await ben.command('link', spare)).text).toContain('out of date');
    expect((await ben.command('realm')).text).toContain('You have no realm');

    const ash = await player('Ash');
    const [{ url }] = (await ash.command('web')).controls;
    expect(await (await new Visitor(app).open(url)).get(`/api/campaigns/${campaign.id}`)).toMatchObject({
      viewerName: 'Ash',
    });
    const check = await ash.command('check');
    await campaign.revokeLink({ role: 'player', seat: 'W1' });
    expect((await check.press('Pass')).text).toContain('You have no seat');
  });

  test('one bot serves many campaigns, and a referee who is not the host picks only a channel that they manage', async () => {
    const { app, discord, campaigns, referee, player } = await botTable(`${SETUP}\n  start`);
    const ash = await player('Ash');
    const { campaign } = await campaigns.createFromScript({
      name: 'Glass Sea',
      script: `${SETUP}\n  start\n  resolve`,
    });
    const browser = await new Visitor(app).open(await campaign.issueLink(REFEREE));
    const thread = discord.addChannel({ type: 11, name: 'glass', parent_id: discord.channel.id });
    const at = `/api/campaigns/${campaign.id}/discord`;
    expect((await browser.send('POST', `${at}/channel`, { channel: thread.id })).statusCode).toBe(403);
    expect((await ash.command('check', {}, thread)).text).toContain('Dust Road: Turn 1');

    const gil = discord.user('Gil');
    await gil.command('link', await browser.post(`${at}/code`));
    expect((await gil.command('desk')).text).toContain('Only the referee');
    expect((await gil.command('here', {}, thread)).text).toContain('Manage Channels');
    gil.managesChannels = true;
    expect((await gil.command('here')).text).toContain('Another campaign is played in that channel.');
    expect((await gil.command('here', {}, thread)).text).toBe('Glass Sea is now played here.');
    expect((await referee.command('desk', {}, thread)).text).toContain('Only the referee');

    await ash.command('join', { seat: 'brand' }, thread);
    await (await gil.command('desk', {}, thread)).press('Approve Ash');
    expect((await ash.command('check', {}, ash.dm)).text).toMatch(/Use this in the channel of .* or name the campaign/);
    expect(await ash.suggestions('check', { campaign: 'gl' }, ash.dm)).toEqual(['Glass Sea']);
    expect((await ash.command('realm', { campaign: 'glass sea' }, ash.dm)).text).toContain('Brand has');
    expect((await ash.command('realm')).text).toContain('Ash has');

    const unsure = await ash.menu('File as orders', ash.say('build Wells', ash.dm));
    expect(unsure.text).toContain('nothing was filed');
    expect((await unsure.press('Write orders for Glass Sea')).form.title).toBe('Turn 2: Brand');
    // He referees one game and plays in the other, so his orders can be for only one.
    await gil.command('join', { seat: 'cinder' });
    await (await referee.command('desk')).press('Approve Gil');
    expect((await gil.menu('File as orders', gil.say('build Wells', gil.dm))).text).toContain('Dust Road: Turn 1');
  });
});

describe('the connection', () => {
  test('of two servers one holds it, and the other takes over when that one stops', async () => {
    const data = await tempData();
    const first = await serveBot({ data });
    await first.connect();
    const { discord } = first;
    const second = await serveBot({ data, discord });
    const user = discord.user('Ann');
    await user.command('help');
    expect(discord.gateway).toMatchObject({ identifies: 1, connections: 1 });

    await first.app.close();
    await expect.poll(() => discord.gateway.identifies).toBe(2);
    await second.becomes('connected');
    expect((await user.command('roll', { dice: '7' })).text).toBe('Ann rolls 7: 7');
    expect(discord.gateway.connections).toBe(1);
  });

  test('a server that was killed keeps the connection from others only until its lease lapses', async () => {
    const [data, discord] = [await tempData(), await discordStandIn()];
    const killed = await openCampaigns({ data, now: () => new Date('2027-01-04T12:10:00Z') });
    await killed.bot.set({ token: BOT_TOKEN, application: discord.application.id, name: 'Muster' });
    await killed.bot.claim('killed');
    await killed.bot.report(BOT_TOKEN, 'connected');

    const { campaigns, clock } = await serveBot({ data, discord });
    const claim = vi.spyOn(campaigns.bot, 'claim');
    clock.set('2027-01-04T12:10:00Z');
    await expect.poll(() => claim.mock.settledResults.map(({ value }) => value)).toContain(false);
    expect(discord.traffic).toEqual([]);
    clock.pass(31);
    await expect.poll(() => discord.gateway.connections).toBe(1);
    expect((await discord.user('Ann').command('roll', { dice: '7' })).text).toBe('Ann rolls 7: 7');
  });

  test('it waits longer after each failure to connect, up to five minutes, and before each new session', async () => {
    const discord = await discordStandIn();
    for (let count = 0; count < 8; count++) discord.fail('PUT /applications', { status: 403 });
    const seconds = [];
    const gateway = new Gateway({
      discordMock: discord.origin,
      bot: { token: BOT_TOKEN, application: discord.application.id },
      commands: [],
      onState: () => undefined,
      pause: async (milliseconds) => seconds.push(milliseconds / 1000),
    });
    onTestFinished(() => gateway.close());
    await expect.poll(() => discord.gateway.identifies).toBe(1);
    expect(seconds.splice(0)).toEqual([0, 5, 10, 20, 40, 80, 160, 300, 300, 0]);

    for (const identifies of [2, 3]) {
      discord.gateway.drop(4007);
      await expect.poll(() => discord.gateway.identifies).toBe(identifies);
    }
    expect(seconds).toEqual([5, 10]);
  });

  test('a server can be stopped while it is still connecting', async () => {
    const { discord, app, host } = await serveBot();
    discord.gateway.stalls = true;
    await host.post('/api/discord-bot', { token: BOT_TOKEN });
    await expect.poll(() => discord.gateway.identifies).toBe(1);
    await app.close();
    await expect.poll(() => discord.gateway.connections).toBe(0);
  });

  test('a token that Discord has reset is not tried again, and a new one is', async () => {
    const { discord, host, connect, becomes } = await serveBot();
    await connect();
    discord.token = BOT_TOKEN.replace('nothing', 'no-more');
    discord.gateway.drop(4004);
    await becomes('refused');
    await host.post('/api/discord-bot', { token: discord.token });
    await becomes('connected');
    expect(discord.gateway).toMatchObject({ identifies: 2, resumes: 0 });

    await host.ask('DELETE', '/api/discord-bot');
    await expect.poll(() => discord.gateway.connections).toBe(0);
  });

  test("it stops well short of the day's limit on connecting", async () => {
    const { discord, host, campaigns } = await serveBot();
    discord.gateway.identifiesLeft = 50;
    await host.post('/api/discord-bot', { token: BOT_TOKEN });
    await expect.poll(async () => (await campaigns.bot.read()).trouble).toContain('too often today');
    expect(discord.gateway.identifies).toBe(0);
  });
});

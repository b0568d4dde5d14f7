import { EventEmitter, once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished } from 'vitest';
import { Gateway } from './gateway.ts';
import { restOf } from './rest.ts';
import { User } from './user.ts';

/** Shaped like a bot's token, and good for nothing but this stand-in. */
export const BOT_TOKEN = 'stand-in-application-0000.Zyzzyv.this-token-opens-nothing-at-all';

/** Discord as a bot meets it, on loopback: one application, and a server with one channel once `install` is called. */
class Discord {
  token = BOT_TOKEN;
  guilds = [];
  commands = [];
  channels = new Map();
  users = new Map();
  interactions = new Map();
  /** Every HTTP request, with the status of its answer. */
  traffic = [];
  /** Whatever broke one of Discord's rules. A test fails if any is left at its end. */
  offences = [];
  /** Added to the clock by which interactions and nonces grow old. */
  skewMs = 0;
  #mishaps = [];
  #ids = 100_000_000_000_000_000n;
  #changes = new EventEmitter().setMaxListeners(0);

  constructor(server) {
    this.origin = `http://127.0.0.1:${server.address().port}`;
    this.gateway = new Gateway(this, server);
    const id = this.newId();
    this.application = { id, name: 'Muster', bot: { id, username: 'Muster' }, interactions_endpoint_url: null };
    this.guild = { id: this.newId(), name: 'The Wastes' };
    this.channel = this.addChannel({ name: 'war-room' });
    server.on('request', restOf(this));
  }

  now() {
    return performance.now() + this.skewMs;
  }

  newId() {
    return `${this.#ids++}`;
  }

  /** As when someone follows the install link. */
  install() {
    this.guilds = [this.guild];
  }

  /** `lacks` lists what the bot may not do there: "view", "send" or "attach". */
  addChannel({ type = 0, ...details }) {
    const channel = { id: this.newId(), type, guild_id: type === 1 ? undefined : this.guild.id, ...details };
    this.channels.set(channel.id, Object.assign(channel, { messages: [] }));
    return channel;
  }

  user(name) {
    const user = new User(this, name);
    this.users.set(user.id, user);
    return user;
  }

  show(channel, details) {
    const message = { ...details, id: this.newId(), channel, at: this.now() };
    channel.messages.push(message);
    return message;
  }

  /** What the bot has put in a channel for everyone to see. */
  posts(channel = this.channel) {
    return channel.messages.filter(({ onlyFor, author }) => !onlyFor && !author);
  }

  /** The next request whose method and path hold `line` gets this status. With `saved`, it takes effect all the same. */
  fail(line, mishap) {
    this.#mishaps.push({ line, ...mishap });
  }

  takeMishap(line) {
    const at = this.#mishaps.findIndex((mishap) => line.includes(mishap.line));
    return at < 0 ? null : this.#mishaps.splice(at, 1)[0];
  }

  changed() {
    this.#changes.emit('change');
  }

  /** Looks again after each HTTP request. */
  async until(holds) {
    while (!holds()) await once(this.#changes, 'change');
  }
}

/** Closed when the test ends. */
export async function discordStandIn() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const discord = new Discord(server);
  onTestFinished(async () => {
    discord.gateway.close();
    await new Promise((closed) => server.close(closed).closeAllConnections());
    expect(discord.offences).toEqual([]);
  });
  return discord;
}

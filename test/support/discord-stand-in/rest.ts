import { buffer } from 'node:stream/consumers';
import { z } from 'zod';
import * as limits from './limits.ts';

const API = '/api/v10';
const ANSWER_MS = 3000;
const TOKEN_MS = 15 * 60 * 1000;
const NONCE_MS = 3 * 60 * 1000;
const PER_SECOND = 50;

/** Discord allows a channel about five posts in five seconds. The window is shorter here, to keep tests quick. */
const BUCKET = { size: 5, ms: 60 };

class Rejection extends Error {
  /** An offence is what a correct bot never brings on itself. */
  constructor(status, code, message, isOffence = false) {
    super(message);
    Object.assign(this, { status, code, isOffence });
  }
}

function reject(...details) {
  throw new Rejection(...details);
}

function valid(schema, body) {
  const { error } = schema.safeParse(body);
  return error ? reject(400, 50035, `Invalid Form Body: ${z.prettifyError(error)}`, true) : body;
}

/** Checks a message against its files, and returns what people would see. */
function shown({ content = '', components = [], attachments = [], allowed_mentions }, files) {
  if (content.trim() === '' && files.length + components.length === 0) reject(400, 50006, 'Empty message', true);
  if (files.some(({ data }) => data.length > limits.MAX_FILE_BYTES)) reject(413, 40005, 'Too large', true);
  if (attachments.some(({ id }) => !files[id])) reject(400, 50035, 'An attachment has no file', true);
  const pings = (allowed_mentions.users ?? []).filter((id) => content.includes(`<@${id}>`));
  return { content, components, files, pings };
}

function channelAt(discord, id) {
  const channel = discord.channels.get(id) ?? reject(404, 10003, 'Unknown Channel');
  if (channel.lacks?.includes('view')) reject(403, 50001, 'Missing Access');
  return channel;
}

function post(discord, { body, files }, id) {
  const channel = channelAt(discord, id);
  const message = shown(valid(limits.channelMessage, body), files);
  if (channel.recipient?.acceptsDms === false) reject(403, 50007, 'Cannot send messages to this user');
  if (channel.lacks?.includes('send') || (files.length > 0 && channel.lacks?.includes('attach'))) {
    reject(403, 50013, 'Missing Permissions');
  }
  const isRepeat = ({ nonce, at }) => body.enforce_nonce && nonce === body.nonce && discord.now() - at < NONCE_MS;
  const earlier = [...discord.channels.values()].flatMap(({ messages }) => messages).find(isRepeat);
  return sent(earlier ?? discord.show(channel, { ...message, nonce: body.nonce }));
}

function sent({ id, content, channel }) {
  return { id, content, channel_id: channel.id };
}

function answer(discord, { body, files }, id, token) {
  const interaction = discord.interactions.get(token);
  if (interaction?.payload.id !== id) reject(404, 10062, 'Unknown interaction', true);
  if (interaction.callback) reject(400, 40060, 'Interaction has already been acknowledged.');
  if (discord.now() - interaction.at > ANSWER_MS) reject(404, 10062, 'Unknown interaction');
  const { type, data } = valid(limits.callback, body);
  const rewrites = type === 6 || type === 7;
  if (!limits.CALLBACKS_ALLOWED[interaction.payload.type].includes(type) || (rewrites && !interaction.source)) {
    reject(400, 50035, `An interaction of type ${interaction.payload.type} cannot take answer ${type}`, true);
  }
  const visible = type === 4 || type === 7 ? shown(data, files) : null;
  interaction.callback = body;
  if (rewrites) interaction.original = interaction.source;
  if (type === 4 || type === 5) interaction.original = reply(discord, interaction, { content: '' }, data?.flags);
  if (visible) rewrite(interaction, visible);
}

function reply(discord, { channel, user }, message, flags = 0) {
  const blank = { components: [], files: [], pings: [] };
  return discord.show(channel, { ...blank, ...message, onlyFor: flags & limits.EPHEMERAL ? user : undefined });
}

function rewrite(interaction, message) {
  Object.assign(interaction.original, message);
  if (!interaction.messages.includes(interaction.original)) interaction.messages.unshift(interaction.original);
  return sent(interaction.original);
}

function answered(discord, application, token) {
  const interaction = discord.interactions.get(token);
  if (application !== discord.application.id || !interaction?.original) reject(404, 10015, 'Unknown Webhook', true);
  if (discord.now() - interaction.at > TOKEN_MS) reject(401, 50027, 'Invalid Webhook Token');
  return interaction;
}

/** Those marked `open` are authorised by the token in their path, and are outside the global rate limit. */
const ROUTES = [
  ['GET /applications/@me', (discord) => discord.application],
  ['GET /users/@me/guilds', (discord) => discord.guilds],
  [
    'GET /gateway/bot',
    ({ gateway }) => ({
      url: gateway.url,
      shards: 1,
      session_start_limit: {
        total: 1000,
        remaining: gateway.identifiesLeft,
        reset_after: 3_600_000,
        max_concurrency: 1,
      },
    }),
  ],
  [
    'PUT /applications/(\\d+)/commands',
    (discord, { body }, id) => {
      if (id !== discord.application.id) reject(403, 50001, 'Missing Access', true);
      discord.commands = valid(limits.commands, body);
      return body;
    },
  ],
  [
    'GET /guilds/(\\d+)/channels',
    (discord, _, id) => [...discord.channels.values()].filter(({ guild_id }) => guild_id === id).map(described),
  ],
  ['GET /channels/(\\d+)', (discord, _, id) => described(channelAt(discord, id))],
  ['POST /channels/(\\d+)/messages', post],
  [
    'POST /users/@me/channels',
    (discord, { body }) => {
      const { recipient_id } = valid(z.strictObject({ recipient_id: z.string() }), body);
      return described((discord.users.get(recipient_id) ?? reject(400, 50033, 'Invalid Recipient', true)).dm);
    },
  ],
  ['POST /interactions/(\\d+)/([\\w-]+)/callback', answer, 'open'],
  [
    'PATCH /webhooks/(\\d+)/([\\w-]+)/messages/@original',
    (discord, { body, files }, application, token) => {
      const interaction = answered(discord, application, token);
      if (body.flags & limits.EPHEMERAL) reject(400, 50035, 'Privacy cannot be changed', true);
      return rewrite(interaction, shown(valid(limits.message, body), files));
    },
    'open',
  ],
  [
    'POST /webhooks/(\\d+)/([\\w-]+)',
    (discord, { body, files }, application, token) => {
      const interaction = answered(discord, application, token);
      if (interaction.messages.length > 5) reject(400, 40094, 'Too many follow-ups', true);
      interaction.messages.push(reply(discord, interaction, shown(valid(limits.message, body), files), body.flags));
      return sent(interaction.messages.at(-1));
    },
    'open',
  ],
];

function described({ id, type, name, guild_id, parent_id, position = 0 }) {
  return { id, type, name, guild_id, parent_id, position };
}

async function read(request) {
  const bytes = await buffer(request);
  const type = request.headers['content-type'] ?? '';
  if (!type.startsWith('multipart/')) return { body: bytes.length > 0 ? JSON.parse(bytes) : undefined, files: [] };
  const form = await new Response(bytes, { headers: { 'content-type': type } }).formData();
  const files = [];
  for (let file = form.get('files[0]'); file; file = form.get(`files[${files.length}]`)) {
    files.push({ name: file.name, type: file.type, data: Buffer.from(await file.arrayBuffer()) });
  }
  return { body: JSON.parse(form.get('payload_json')), files };
}

/** Discord's HTTP API, as a request listener. */
export function restOf(discord) {
  const buckets = new Map();

  /** Counts a request against a bucket, and returns how many more it will take, and for how many seconds. */
  function spend(name, { size, ms }) {
    const now = performance.now();
    if (!(buckets.get(name)?.until > now)) buckets.set(name, { left: size, until: now + ms });
    const bucket = buckets.get(name);
    bucket.left -= 1;
    return { left: bucket.left, seconds: Math.ceil(bucket.until - now) / 1000 };
  }

  function limited(seconds, headers = {}) {
    const body = {
      message: 'You are being rate limited.',
      retry_after: seconds,
      global: 'x-ratelimit-global' in headers,
    };
    return { status: 429, body, headers: { ...headers, 'retry-after': seconds } };
  }

  function respond(call, headers) {
    const { line } = call;
    const [pattern, handle, open] =
      ROUTES.find(([each]) => new RegExp(`^${each}$`).test(line)) ?? reject(404, 0, 'No such route in v10', true);
    if (!headers['user-agent']?.startsWith('DiscordBot (')) reject(403, 40333, 'No user agent', true);
    if (!open && headers.authorization !== `Bot ${discord.token}`) reject(401, 0, '401: Unauthorized');
    const all = open ? { left: 1 } : spend('all', { size: PER_SECOND, ms: 1000 });
    if (all.left < 0) return limited(all.seconds, { 'x-ratelimit-global': 'true' });

    const bucket = handle === post && spend(line, BUCKET);
    const told = bucket && {
      'x-ratelimit-limit': BUCKET.size,
      'x-ratelimit-remaining': Math.max(0, bucket.left),
      'x-ratelimit-reset-after': bucket.seconds,
    };
    if (bucket?.left < 0) return limited(bucket.seconds, told);

    const mishap = discord.takeMishap(line);
    if (mishap?.status === 429) return limited(mishap.seconds ?? 0.1);
    if (mishap && !mishap.saved) return { status: mishap.status, body: { code: mishap.code ?? 0, message: 'Mishap' } };
    const body = handle(discord, call, ...new RegExp(`^${pattern}$`).exec(line).slice(1));
    return mishap ? { status: mishap.status, body: {} } : { status: body ? 200 : 204, body, headers: told || {} };
  }

  function resultOf(call, headers) {
    try {
      return respond(call, headers);
    } catch (error) {
      if (!(error instanceof Rejection)) throw error;
      if (error.isOffence) discord.offences.push(`${call.line}: ${error.message}`);
      return { status: error.status, body: { code: error.code, message: error.message } };
    }
  }

  return async (request, response) => {
    const { pathname } = new URL(request.url, discord.origin);
    // With no version in the path, no route matches.
    const path = pathname.startsWith(`${API}/`) ? pathname.slice(API.length) : `unversioned ${pathname}`;
    const call = { line: `${request.method} ${decodeURIComponent(path)}`, ...(await read(request)) };
    const { status, headers, body } = resultOf(call, request.headers);
    discord.traffic.push({ ...call, status });
    const type = body && { 'content-type': 'application/json' };
    response.writeHead(status, { ...headers, ...type }).end(body && JSON.stringify(body));
    discord.changed();
  };
}

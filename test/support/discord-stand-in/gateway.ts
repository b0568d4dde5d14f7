import { WebSocketServer } from 'ws';

const HEARTBEAT_MS = 41_250;
const PRIVILEGED_INTENTS = (1 << 1) | (1 << 8) | (1 << 15);

/** Discord's WebSocket. A session keeps its events, and replays those that a resuming client has missed. */
export class Gateway {
  sessions = [];
  identifies = 0;
  resumes = 0;
  /** Of the day's thousand. */
  identifiesLeft = 1000;
  /** Whether a new session is left waiting for its first event. */
  stalls = false;

  constructor(discord, server) {
    this.discord = discord;
    this.server = new WebSocketServer({ server }).on('connection', (socket, request) => this.greet(socket, request));
  }

  get url() {
    return this.discord.origin.replace('http', 'ws');
  }

  get connections() {
    return this.sessions.filter(({ socket }) => socket).length;
  }

  dispatch(type, data) {
    for (const session of this.sessions) this.emit(session, type, data);
  }

  /** With no code, the line just goes dead. */
  drop(code) {
    for (const session of this.sessions) {
      if (code === undefined) session.socket?.terminate();
      else session.socket?.close(code);
      session.socket = null;
    }
  }

  close() {
    for (const socket of this.server.clients) socket.terminate();
    this.server.close();
  }

  emit(session, t, d) {
    const event = JSON.stringify({ op: 0, s: session.events.length + 1, t, d });
    session.events.push(event);
    session.socket?.send(event);
  }

  greet(socket, { url }) {
    if (new URL(url, this.url).searchParams.get('v') !== '10') return this.expel(socket, 4012, 'asked for no v10');
    socket.send(JSON.stringify({ op: 10, d: { heartbeat_interval: HEARTBEAT_MS } }));
    socket.on('message', (data) => this.hear(socket, JSON.parse(data)));
    socket.on('close', (code) => {
      const session = this.sessions.find((each) => each.socket === socket);
      if (session) session.socket = null;
      if (code === 1000 || code === 1001) this.sessions = this.sessions.filter((each) => each !== session);
    });
  }

  hear(socket, { op, d }) {
    if (op === 1) return socket.send(JSON.stringify({ op: 11 }));
    if (op !== 2 && op !== 6) return this.expel(socket, 4001, `sent opcode ${op}`);
    if (d.token !== this.discord.token) return socket.close(4004);
    return op === 2 ? this.identify(socket, d) : this.resume(socket, d);
  }

  identify(socket, { intents }) {
    if (intents & PRIVILEGED_INTENTS) return this.expel(socket, 4014, 'asked for a privileged intent');
    if (this.identifiesLeft-- <= 0) return this.expel(socket, 4004, 'identified too often, which resets the token');
    const { application, guilds } = this.discord;
    const session = { id: `session-${++this.identifies}`, socket, events: [] };
    this.sessions.push(session);
    if (this.stalls) return;
    this.emit(session, 'READY', {
      v: 10,
      user: application.bot,
      guilds: guilds.map(({ id }) => ({ id, unavailable: true })),
      session_id: session.id,
      resume_gateway_url: this.url,
      application: { id: application.id, flags: 0 },
    });
  }

  resume(socket, { session_id, seq }) {
    const session = this.sessions.find(({ id }) => id === session_id);
    if (!session) return socket.send(JSON.stringify({ op: 9, d: false }));
    this.resumes += 1;
    session.socket = socket;
    for (const event of session.events.slice(seq)) socket.send(event);
    this.emit(session, 'RESUMED', {});
  }

  expel(socket, code, offence) {
    this.discord.offences.push(`The gateway's client ${offence}.`);
    socket.close(code);
  }
}

import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { Campaigns } from '../../src/campaign/index.ts';
import { player, REFEREE } from '../../src/engine/people.ts';
import { Refused, startServer } from './server-process.ts';

const TABLES = 4;
const TURNS_A_CAMPAIGN = 4;
const LONGEST_LOAD_MS = 150;
/** Its multiples spread evenly between 0 and 1, so the kills land all over a request's life with no random numbers. */
const GOLDEN = (Math.sqrt(5) - 1) / 2;

/** One campaign under load. Its twin, in this process, has the same dice and gets only the acknowledged writes. */
class Table {
  acknowledged = [];
  inDoubt = null;
  sent = 0;

  static async open(server, twins) {
    const table = new Table();
    table.path = await server.create();
    table.twin = await twins.import(JSON.stringify(await server.ask(`${table.path}/export`)));
    table.turn = writesOfATurn(await table.twin.seats());
    return table;
  }

  get isOver() {
    return this.sent >= TURNS_A_CAMPAIGN * this.turn.length;
  }

  send(server) {
    const { route, body, key } = this.inDoubt;
    return server.ask(`${this.path}/${route}`, body, key);
  }

  /** Writes without a pause until the server dies. */
  async load(server, onTurn) {
    for (;;) {
      this.inDoubt = { ...this.turn[this.sent % this.turn.length], key: `write ${this.sent++}` };
      const answer = this.send(server);
      if (this.inDoubt.isTurn) onTurn(answer);
      try {
        await answer;
      } catch (error) {
        if (error instanceof Refused) throw error;
        return;
      }
      this.acknowledged.push(this.inDoubt);
    }
  }

  /** The write that the kill cut off must be wholly there or wholly absent, and sending it again must act once. */
  async audit(server, totals) {
    totals.acknowledged += this.acknowledged.length;
    for (const write of this.acknowledged.splice(0)) await write.play(this.twin);
    const found = await this.stored(server);
    const wasAbsent = isDeepStrictEqual(found, await this.expected());
    await this.inDoubt.play(this.twin);
    if (!wasAbsent) this.compare(found, await this.expected(), 'after a kill');
    if (this.inDoubt.isTurn) totals[wasAbsent ? 'turnsAbsent' : 'turnsWhole'] += 1;
    await this.send(server);
    await this.check(server, 'after the repeat of a write');
  }

  async check(server, when) {
    this.compare(await this.stored(server), await this.expected(), when);
  }

  compare(found, expected, when) {
    if (isDeepStrictEqual(found, expected)) return;
    const counts = `${found.entries.length} entries, where ${expected.entries.length} were expected`;
    throw new Error(`${this.path} differs from its twin ${when}. It has ${counts}.`);
  }

  async stored(server) {
    return essence(await server.ask(this.path), await server.ask(`${this.path}/export`));
  }

  async expected() {
    return essence(await this.twin.look(REFEREE), JSON.parse(await this.twin.export()));
  }
}

/** The loaded game and the whole journal, less the times. */
function essence({ view, cursor }, { entries }) {
  return JSON.parse(JSON.stringify({ view, cursor, entries: entries.map((entry) => ({ ...entry, at: null })) }));
}

function writesOfATurn(seats) {
  const gifts = { text: seats.map(({ name }) => `set ${name} stock 30 Supplies, 30 Scrap`).join('\n') };
  const orders = { text: 'recruit 1 Militia' };
  return [
    { route: 'commands', body: gifts, play: (twin) => twin.submit(REFEREE, gifts) },
    ...seats.map(({ id }) => ({
      route: `orders?as=${id}`,
      body: orders,
      play: (twin) => twin.file({ ...player(id), byReferee: true }, { post: orders }),
    })),
    { route: 'publish', body: {}, isTurn: true, play: (twin) => twin.resolve() },
  ];
}

/** Loads every table. Once a turn has been answered, kills the server at any moment, or partway through another turn. */
async function killUnderLoad(server, tables, round) {
  const share = (round * GOLDEN) % 1;
  let turnMs = null;
  let aim = null;
  const aimed = new Promise((resolve) => (aim = resolve));
  function onTurn(answer) {
    const start = performance.now();
    if (turnMs !== null) aim(sleep(share * (round % 2 === 0 ? turnMs : LONGEST_LOAD_MS)));
    answer.then(
      () => (turnMs = performance.now() - start),
      () => undefined,
    );
  }
  const loading = Promise.all(tables.map((table) => table.load(server, onTurn)));
  await Promise.race([loading, aimed]);
  if ((await server.kill()) !== null) throw new Error(`The server stopped by itself:\n${server.printed.stderr}`);
  await loading;
}

/** Kills a loaded server again and again, and throws unless each campaign is then exactly what was acknowledged. */
export async function survive(kills, data, { muster, onProgress } = {}) {
  const totals = { acknowledged: 0, killsInMidTurn: 0, turnsWhole: 0, turnsAbsent: 0, campaigns: 0 };
  const twins = await Campaigns.open();
  const all = [];
  let server = await startServer(data, { muster });
  try {
    let tables = [];
    for (let round = 0; round < kills; round++) {
      tables = tables.filter((table) => !table.isOver);
      while (tables.length < TABLES) tables.push(await Table.open(server, twins));
      all.push(...tables.filter((table) => !all.includes(table)));
      await killUnderLoad(server, tables, round);
      if (tables.some(({ inDoubt }) => inDoubt.isTurn)) totals.killsInMidTurn += 1;
      server = await startServer(data, { muster });
      for (const table of tables) await table.audit(server, totals);
      onProgress?.(round + 1);
    }
    for (const table of all) await table.check(server, 'at the end');
    return { ...totals, campaigns: all.length };
  } finally {
    await server.kill();
    await twins.close();
  }
}

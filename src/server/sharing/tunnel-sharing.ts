import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';
import type { FaultListener } from '../../api/index.ts';
import type { Sharing, SharingStatus, TunnelName } from '../../api/sharing.ts';
import { newSecret } from '../../campaign/secrets.ts';
import { openEntrance } from './entrance.ts';
import { findTunnels, TUNNELS } from './tunnels.ts';
import { inWords, type Progress } from './wording.ts';

export interface SharingOptions {
  /** Hears of each change of state. */
  onChange?: ((status: SharingStatus) => void) | undefined;
  /** For tests: the only folders in which programs are looked for, and the origin that stands in for their address. */
  mock?: { searchPath: string; origin: string } | undefined;
  /** Between checks of the address. */
  checkMs?: number | undefined;
}

/** Makes the app that a tunnel's visitors get. */
type AppFor = (address: string) => Promise<FastifyInstance>;

const OFF: Progress = { state: 'off', tunnel: null, address: null, consentUrl: null, complaint: null };

const CHECK_MS = 2000;
const CHECK_TIMEOUT_MS = 10_000;

/** After this many failures the host is told, and the checks slow down. */
const QUICK_CHECKS = 15;
const SLOW_DOWN = 5;

const MAX_COMPLAINT_LENGTH = 300;

/** Runs at most one tunnel's program at a time, and follows what it says. */
export class TunnelSharing implements Sharing {
  private readonly options: SharingOptions;
  private readonly appFor: AppFor;
  private readonly onFault: FaultListener;
  private progress = OFF;
  private running: { stopper: AbortController; ended: Promise<void> } | null = null;

  constructor(options: SharingOptions, appFor: AppFor, onFault: FaultListener) {
    this.options = options;
    this.appFor = appFor;
    this.onFault = onFault;
  }

  get address(): string | null {
    return this.progress.address;
  }

  status(): SharingStatus {
    const { state, tunnel, address, consentUrl } = this.progress;
    const installed = findTunnels(this.options.mock?.searchPath).map(({ name }) => name);
    const lasts = tunnel !== null && TUNNELS[tunnel].lasts;
    return { state, tunnel, installed, address, lasts, consentUrl, ...inWords(this.progress) };
  }

  async start(wanted?: TunnelName): Promise<void> {
    if (this.running?.stopper.signal.aborted) await this.running.ended;
    if (this.running) return;
    const found = findTunnels(this.options.mock?.searchPath).find(({ name }) => name === (wanted ?? name));
    if (!found) return this.report({ ...OFF, state: 'no tunnel', tunnel: wanted ?? null });

    const stopper = new AbortController();
    this.report({ ...OFF, state: 'starting', tunnel: found.name });
    const ended = this.run(found.name, found.program, stopper.signal)
      .catch((error) => {
        this.onFault(error, 'sharing');
        return null;
      })
      .then((complaint) => {
        const wasStopped = stopper.signal.aborted;
        stopper.abort();
        this.running = null;
        this.report(wasStopped ? OFF : { ...OFF, state: 'failed', tunnel: found.name, complaint });
      });
    this.running = { stopper, ended };
  }

  async stop(): Promise<void> {
    this.running?.stopper.abort();
    await this.running?.ended;
  }

  /** Resolves when the program has ended, with the last that it said. */
  private async run(name: TunnelName, program: string, signal: AbortSignal): Promise<string | null> {
    const tunnel = TUNNELS[name];
    const entrance = await openEntrance();
    const child = spawn(program, tunnel.args(entrance.port), {
      stdio: ['ignore', 'pipe', 'pipe'],
      windowsHide: true,
      // Asked politely, cloudflared waits half a minute for the event streams to end.
      killSignal: 'SIGKILL',
      signal,
    });
    let lastLine: string | null = null;
    let serving: Promise<FastifyInstance> | undefined;

    const hear = (line: string): void => {
      lastLine = line.trim().slice(0, MAX_COMPLAINT_LENGTH) || lastLine;
      if (serving) return;
      const [consentUrl] = tunnel.consent?.exec(line) ?? [];
      const [address] = tunnel.address.exec(line) ?? [];
      if (consentUrl) this.report({ state: 'needs consent', consentUrl });
      if (!address) return;
      const proofPath = `/reachable/${newSecret()}`;
      serving = this.serve(address, proofPath);
      serving.then(
        (app) => {
          entrance.serve(app);
          return this.check(address, proofPath, signal);
        },
        () => child.kill('SIGKILL'),
      );
    };
    for (const output of [child.stdout, child.stderr]) {
      createInterface(output).on('line', hear);
      // If the program is a script, its own child would hold these open.
      signal.addEventListener('abort', () => output.destroy());
    }
    child.on('error', ({ message }) => hear(message));

    await new Promise((resolve) => child.on('close', resolve));
    entrance.close();
    await (await serving)?.close();
    // Once it was online, its last line is only the chatter of a running tunnel.
    return this.progress.state === 'online' ? null : lastLine;
  }

  /** Only this run answers at `proofPath` with no content, so a parked page or another Muster does not pass for it. */
  private async serve(address: string, proofPath: string): Promise<FastifyInstance> {
    const app = await this.appFor(address);
    app.get(proofPath, (_request, reply) => reply.code(204).send());
    await app.ready();
    return app;
  }

  private async check(address: string, proofPath: string, signal: AbortSignal): Promise<void> {
    const { mock, checkMs = CHECK_MS } = this.options;
    if (!signal.aborted) this.report({ state: 'checking', address, consentUrl: null });
    for (let failures = 0; !signal.aborted; failures++) {
      if (failures === QUICK_CHECKS) this.report({ state: 'unanswered' });
      // It waits first, because a resolver that is asked too soon remembers that the name does not exist.
      await sleep(failures < QUICK_CHECKS ? checkMs : checkMs * SLOW_DOWN, null, { signal }).catch(() => null);
      if (signal.aborted) return;
      if ((await answers((mock?.origin ?? address) + proofPath)) && !signal.aborted) {
        return this.report({ state: 'online' });
      }
    }
  }

  private report(changes: Partial<Progress>): void {
    this.progress = { ...this.progress, ...changes };
    this.options.onChange?.(this.status());
  }
}

async function answers(url: string): Promise<boolean> {
  const request = { method: 'HEAD', redirect: 'error', signal: AbortSignal.timeout(CHECK_TIMEOUT_MS) } as const;
  return (await fetch(url, request).catch(() => null))?.status === 204;
}

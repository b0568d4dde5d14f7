import { delimiter } from 'node:path';
import which from 'which';
import { type TunnelName, tunnelName } from '../../api/sharing.ts';

/** How to drive one tunnel's program. It must run until it is stopped, and leave nothing shared behind it. */
export interface Tunnel {
  title: string;
  args(port: number): string[];
  /** Finds the public address in a line of its output. */
  address: RegExp;
  /** Finds the page on which the host must agree before it goes on. */
  consent?: RegExp;
  lasts: boolean;
  /** What most often mends it when it will not start. */
  remedy: string;
}

export const TUNNELS: Record<TunnelName, Tunnel> = {
  tailscale: {
    title: 'Tailscale Funnel',
    // Without --bg, which would go on sharing the port after Muster has stopped.
    args: (port) => ['funnel', String(port)],
    address: /(?<=^\s*)https:\/\/[\w.-]+\.ts\.net(?=\/?(\s|$))/,
    consent: /https:\/\/login\.tailscale\.com\/\S+/,
    lasts: true,
    remedy: 'Check that Tailscale is running and signed in. On Linux, first run: sudo tailscale set --operator=$USER',
  },
  cloudflared: {
    title: 'cloudflared',
    args: (port) => ['tunnel', '--no-autoupdate', '--url', `http://127.0.0.1:${port}`],
    // Its errors name api.trycloudflare.com, where it asks for a tunnel.
    address: /https:\/\/(?!api\.)[\w-]+\.trycloudflare\.com(?=\s|$)/,
    lasts: false,
    remedy: "Check this computer's connection to the internet, and try again.",
  },
};

/** Where the installers put them. A program that was installed after Muster started is not on Muster's PATH. */
const USUAL_FOLDERS: Partial<Record<NodeJS.Platform, string[]>> = {
  darwin: ['/Applications/Tailscale.app/Contents/MacOS', '/opt/homebrew/bin'],
  win32: ['C:\\Program Files\\Tailscale', 'C:\\Program Files (x86)\\cloudflared'],
};

/** The programs that are installed, the one whose address lasts first. */
export function findTunnels(searchPath?: string): { name: TunnelName; program: string }[] {
  const path = searchPath ?? [...(USUAL_FOLDERS[process.platform] ?? []), process.env.PATH].join(delimiter);
  return tunnelName.options.flatMap((name) => {
    const program = which.sync(name, { path, nothrow: true });
    return program ? [{ name, program }] : [];
  });
}

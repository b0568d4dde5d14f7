import type { SharingStatus } from '../../api/sharing.ts';
import { TUNNELS } from './tunnels.ts';

export type Progress = Pick<SharingStatus, 'state' | 'tunnel' | 'address' | 'consentUrl'> & {
  /** The last that a program said before it failed. */
  complaint: string | null;
};

const STEPS = [
  'Install Tailscale from https://tailscale.com/download. It is free, and your players need nothing.',
  'Open Tailscale and sign in.',
  'Press "Put this game online", or run: muster serve --share',
];

const LASTS = 'The address will last: it is the same each time you go online from this computer.';
const CHANGES =
  'The address will not last: it changes each time you go online. You must then send the new one, where players paste ' +
  'their old link under "Join by link". For an address that lasts, install Tailscale.';
const AWAKE = 'Players can reach the game, and deadlines run, only while this computer is awake and Muster is running.';

/** The same words serve the page and the terminal. */
export function inWords({ state, tunnel, complaint }: Progress): Pick<SharingStatus, 'headline' | 'notes'> {
  if (state === 'no tunnel') {
    return { headline: `To go online, Muster needs ${tunnel ?? 'a tunnel'}, which is not installed.`, notes: STEPS };
  }
  if (state === 'off' || tunnel === null) return { headline: 'Muster is not online.', notes: [] };

  const { title, lasts, remedy } = TUNNELS[tunnel];
  const cautions = [lasts ? LASTS : CHANGES, AWAKE];
  switch (state) {
    case 'starting':
      return { headline: `Starting ${title}…`, notes: [] };
    case 'needs consent':
      return { headline: `${title} needs your consent, this first time only.`, notes: [] };
    case 'checking':
      return { headline: 'Checking that the address answers…', notes: [] };
    case 'online':
      return { headline: `Muster is online, through ${title}.`, notes: cautions };
    case 'unanswered':
      return {
        headline: 'The address does not answer yet.',
        notes: ['A new address can take ten minutes, and Muster keeps checking. Try it on a phone too.', ...cautions],
      };
    case 'failed':
      return {
        headline: `${title} stopped, so Muster is not online.`,
        notes: [...(complaint ? [complaint] : []), remedy],
      };
  }
}

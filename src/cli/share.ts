import { renderANSI } from 'uqr';
import { invitationTo } from '../api/links.ts';
import type { SharingStatus } from '../api/sharing.ts';
import type { Campaigns } from '../campaign/index.ts';
import { print } from './output.ts';

/** Says in the terminal how going online is going. Given the campaigns, it also prints their invitations. */
export async function announceSharing(status: SharingStatus, campaigns?: Campaigns): Promise<void> {
  const { state, headline, notes, address, consentUrl } = status;
  const lines = [headline, ...notes.map((note, place) => (state === 'no tunnel' ? `  ${place + 1}. ${note}` : note))];
  if (consentUrl) lines.push(`Give it at ${consentUrl}`);
  if (state === 'no tunnel' || state === 'failed') lines.push('Muster still runs on this computer.');
  print(lines.join('\n'));
  if (!address || (state !== 'online' && state !== 'unanswered')) return;

  printLink('The address, which opens nothing without a link:', address);
  if (!campaigns) return;
  for (const { id, name } of await campaigns.list()) {
    const token = await (await campaigns.get(id)).invitation.token();
    if (token) printLink(`The invitation to ${name}:`, invitationTo(address, token));
  }
  print('To invite players, open a campaign and go to Setup, then Links.');
}

/** The code brings its own colours, so that it reads on a light terminal and on a dark one. A log gets only the link. */
function printLink(label: string, url: string): void {
  const code = process.stdout.isTTY ? `\n${renderANSI(url, { border: 2 })}\n` : '';
  print(`\n${label}\n\n  ${url}\n${code}\n`);
}

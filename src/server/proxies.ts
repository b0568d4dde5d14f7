import { BlockList, isIPv6 } from 'node:net';

/** Whether to believe what the machine at this address says of the one before it. Hop 0 is the one that connected. */
export type Trust = (address: string, hop: number) => boolean;

/** Believes whoever connects, and nobody further back. */
export const NEAREST_PROXY: Trust = (_address, hop) => hop === 0;

/**
 * From addresses or ranges between commas. A range of every address means the nearest proxy, wherever it is. Taken at
 * its word it would also cover the caller, who could then claim any address and escape the rate limits.
 */
export function trustIn(ranges: string): Trust {
  const listed = new BlockList();
  let trustsNearest = false;
  for (const range of ranges.split(',')) {
    const [address = '', prefix] = range.trim().split('/');
    if (prefix === undefined) listed.addAddress(address, familyOf(address));
    else if (Number(prefix) === 0) trustsNearest = true;
    else listed.addSubnet(address, Number(prefix), familyOf(address));
  }
  return (address = '', hop) => (trustsNearest && hop === 0) || listed.check(address, familyOf(address));
}

function familyOf(address: string): 'ipv4' | 'ipv6' {
  return isIPv6(address) ? 'ipv6' : 'ipv4';
}

/** Cloudflare stands in front of Discord, and answers with these when it could not connect to it. */
export const NOT_PASSED_ON = [521, 522, 523, 525, 526, 530];

const NO_CONNECTION = /^(?:ECONNREFUSED|ENOTFOUND|EAI_AGAIN|ENETUNREACH|EHOSTUNREACH|UND_ERR_CONNECT_TIMEOUT)$/;
const NO_TLS = /CERT|^ERR_(?:SSL|TLS)_|^UNABLE_TO_VERIFY/;

/** Whether a request failed before a byte of it was sent. The bot's client does not show its socket, only its error. */
export function neverConnected(error: unknown): boolean {
  const { code = '', syscall, host } = error as NodeJS.ErrnoException & { host?: string };
  // Node names the host only on a reset that comes before TLS is established.
  const isEarlyReset = code === 'ECONNRESET' && host !== undefined;
  return syscall === 'connect' || isEarlyReset || NO_CONNECTION.test(code) || NO_TLS.test(code);
}

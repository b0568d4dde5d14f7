import { hash, randomBytes } from 'node:crypto';

/** 192 random bits, safe in an address. */
export function newSecret(): string {
  return randomBytes(24).toString('base64url');
}

/** Short enough to type. It is not a secret: only a link opens anything. */
export function newId(): string {
  return randomBytes(6).toString('hex');
}

/** SHA-256 of a value's JSON. Secrets are random, so their digests need no salt. */
export function digest(value: unknown): string {
  return hash('sha256', JSON.stringify(value), 'base64url');
}

import type { CookieSerializeOptions } from '@fastify/cookie';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Access } from '../campaign/index.ts';
import { digest } from '../campaign/secrets.ts';
import { isHttps } from './guard.ts';
import { linkTo, tokenIn, type Who, whoOf } from './links.ts';
import type { Site } from './site.ts';

const PREFIX = 'muster.';
const HOST_COOKIE = `${PREFIX}host`;

/** The longest that browsers keep a cookie. */
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

/**
 * The tokens that came with one request: a bearer token, or else the browser's cookies. Each link has a cookie of its
 * own, so two tabs can open links at once and neither loses the other's. Nothing is cached, so a revoked token fails at
 * its next use.
 */
export class Keyring {
  readonly #site: Site;
  readonly #request: FastifyRequest;
  readonly #reply: FastifyReply;

  constructor(site: Site, request: FastifyRequest, reply: FastifyReply) {
    this.#site = site;
    this.#request = request;
    this.#reply = reply;
  }

  async isHost(): Promise<boolean> {
    const [key] = this.#tokens(HOST_COOKIE);
    return key !== undefined && this.#site.campaigns.isHostKey(key);
  }

  async mayCreate(): Promise<boolean> {
    return this.#site.openCreation === true || this.isHost();
  }

  /** The links that still work, of one campaign or of all. */
  async links(campaign?: string): Promise<Access[]> {
    const found = await Promise.all(
      this.#tokens(cookieName(campaign)).map((token) => this.#site.campaigns.access(token)),
    );
    return found
      .filter((access) => access !== null)
      .filter((access) => (campaign ?? access.campaign) === access.campaign);
  }

  keepHostKey(key: string): void {
    this.#reply.setCookie(HOST_COOKIE, key, this.#cookieOptions());
  }

  keep({ campaign, viewer }: Access, token: string): void {
    this.#reply.setCookie(cookieName(campaign, whoOf(viewer)), token, this.#cookieOptions());
  }

  forget(campaign?: string, who?: Who): void {
    for (const name of this.#cookies(cookieName(campaign, who))) this.#reply.clearCookie(name, this.#cookieOptions());
  }

  linkFor(token: string): string {
    return linkTo(this.#site.publicUrl ?? `${this.#request.protocol}://${this.#request.host}`, token);
  }

  #tokens(prefix: string): string[] {
    // Any other scheme belongs to a proxy in front of the server, such as one that asks for a password.
    const [, bearer] = /^Bearer +(.+)$/i.exec(this.#request.headers.authorization ?? '') ?? [];
    if (bearer !== undefined) return [tokenIn(bearer)];
    return this.#cookies(prefix).flatMap((name) => this.#request.cookies[name] ?? []);
  }

  #cookies(prefix: string): string[] {
    return Object.keys(this.#request.cookies).filter((name) => name.startsWith(prefix));
  }

  #cookieOptions(): CookieSerializeOptions {
    // Asks the page's own origin first, because the host of a public server may also reach it by plain HTTP at home.
    const secure = this.#request.protocol === 'https' || isHttps(this.#request.headers.origin ?? this.#site.publicUrl);
    return { path: '/api', httpOnly: true, sameSite: 'strict', secure, maxAge: COOKIE_SECONDS };
  }
}

/** With less than both, the start that the names of all such cookies share. */
function cookieName(campaign?: string, who?: Who): string {
  if (campaign === undefined) return PREFIX;
  const short = (name: string): string => digest(name).slice(0, 12);
  return `${PREFIX}${short(campaign)}.${who === undefined ? '' : short(who)}`;
}

import type { CookieSerializeOptions } from '@fastify/cookie';
import type { FastifyReply } from 'fastify';
import { type Caller, type Site, workingLinks } from '../api/index.ts';
import { tokenIn, type Who, whoOf } from '../api/links.ts';
import { digest } from '../campaign/secrets.ts';
import { isHttps } from './guard.ts';

const PREFIX = 'muster.';
const HOST_COOKIE = `${PREFIX}host`;

/** The longest that browsers keep a cookie. */
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

/** How callers reach one listening port. */
export interface Reach {
  /** The origin by which players reach the server, for links. Without it, links use the address that was asked. */
  publicUrl?: string | undefined;
  viaTunnel?: boolean | undefined;
}

/**
 * Knows a caller by their bearer token, or else by their browser's cookies. Each link has a cookie of its own, so two
 * tabs can open links at once and neither loses the other's.
 */
export function callerOf({ campaigns, sharing }: Site, reply: FastifyReply, { publicUrl, viaTunnel }: Reach): Caller {
  const { request } = reply;
  // Any other scheme belongs to a proxy in front of the server, such as one that asks for a password.
  const [, bearer] = /^Bearer +(.+)$/i.exec(request.headers.authorization ?? '') ?? [];
  const cookies = (prefix: string): string[] => Object.keys(request.cookies).filter((name) => name.startsWith(prefix));
  const tokens = (prefix: string): string[] =>
    bearer === undefined ? cookies(prefix).flatMap((name) => request.cookies[name] ?? []) : [tokenIn(bearer)];
  // Asks the page's own origin first, because the host of a public server may also reach it by plain HTTP at home.
  const secure = request.protocol === 'https' || isHttps(request.headers.origin ?? publicUrl);
  const options: CookieSerializeOptions = {
    path: '/api',
    httpOnly: true,
    sameSite: 'strict',
    secure,
    maxAge: COOKIE_SECONDS,
  };

  return {
    id: viaTunnel ? `tunnel ${request.ip}` : request.ip,
    viaTunnel,
    origin: sharing?.address ?? publicUrl ?? `${request.protocol}://${request.host}`,
    async isHost() {
      const [key] = tokens(HOST_COOKIE);
      return key !== undefined && campaigns.isHostKey(key);
    },
    links: (campaign) => workingLinks(campaigns, tokens(cookieName(campaign)), campaign),
    keep(opens, token) {
      reply.setCookie(opens === 'host' ? HOST_COOKIE : cookieName(opens.campaign, whoOf(opens.viewer)), token, options);
    },
    forget(campaign, who) {
      for (const name of cookies(cookieName(campaign, who))) reply.clearCookie(name, options);
    },
  };
}

/** With less than both, the start that the names of all such cookies share. */
function cookieName(campaign?: string, who?: Who): string {
  if (campaign === undefined) return PREFIX;
  const short = (name: string): string => digest(name).slice(0, 12);
  return `${PREFIX}${short(campaign)}.${who === undefined ? '' : short(who)}`;
}

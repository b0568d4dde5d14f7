import type { FastifyReply } from 'fastify';

/** Has the browser save the answer under the campaign's name, in letters that every file system takes. */
export function saveAs(reply: FastifyReply, campaignName: string, ending: string): void {
  const words = campaignName
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z0-9]+/g);
  reply.header('content-disposition', `attachment; filename="${words?.join('-') ?? 'campaign'}${ending}"`);
}

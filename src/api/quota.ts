import { LRUCache } from 'lru-cache';
import type { Campaigns } from '../campaign/index.ts';
import { Problem } from './problems.ts';

const USUAL_QUOTA = 200;

/** Enough for a club behind one router to try every sample, and too few for one caller to take the whole quota. */
const MAX_A_DAY = 20;
const MAX_CALLERS_REMEMBERED = 10_000;
const A_DAY = 24 * 60 * 60 * 1000;

/** How many campaigns those without the host's key may create, where creation is open. */
export class CreationQuota {
  private readonly campaigns: Campaigns;
  private readonly quota: number;
  private readonly today = new LRUCache<string, { count: number }>({ max: MAX_CALLERS_REMEMBERED, ttl: A_DAY });
  private underWay = 0;

  constructor(campaigns: Campaigns, quota: number = USUAL_QUOTA) {
    this.campaigns = campaigns;
    this.quota = quota;
  }

  /** A creation counts from when it starts, so that many sent together cannot all slip through. One that fails is free. */
  async spend<T>(caller: string, create: () => Promise<T>): Promise<T> {
    const own = this.today.get(caller) ?? { count: 0 };
    if (own.count >= MAX_A_DAY) {
      throw new Problem('too-many', `The limit is ${MAX_A_DAY} new campaigns a day. Try again tomorrow.`);
    }
    this.today.set(caller, own);
    own.count += 1;
    const ahead = this.underWay++;
    try {
      if ((await this.campaigns.count()) + ahead >= this.quota) {
        throw new Problem('too-many', `This server has its full ${this.quota} campaigns. Ask its host to make room.`);
      }
      return await create();
    } catch (error) {
      own.count -= 1;
      throw error;
    } finally {
      this.underWay -= 1;
    }
  }
}

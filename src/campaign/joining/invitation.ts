import { deleteInvitation, putInvitation, selectInvitation } from '../../store/seat-requests.ts';
import type { Journal } from '../journal.ts';
import { digest, newSecret } from '../secrets.ts';

/**
 * A campaign's one token for asking for a seat. It opens nothing by itself, so unlike a link it is stored whole and can
 * be shown again.
 */
export class Invitation {
  private readonly journal: Journal;

  constructor(journal: Journal) {
    this.journal = journal;
  }

  async token(): Promise<string | null> {
    return (await selectInvitation(this.journal.db, { campaign: this.journal.id }))?.token ?? null;
  }

  /** Returns the token, making one if there is none. So asking twice does not stop a link that has been sent. */
  open(): Promise<string> {
    const { db, id, runtime } = this.journal;
    return runtime.write(id, async () => {
      const token = (await this.token()) ?? newSecret();
      await putInvitation(db, { campaign: id, token, token_hash: digest(token) });
      return token;
    });
  }

  /** Requests that have been made stay. */
  close(): Promise<void> {
    const { db, id, runtime } = this.journal;
    return runtime.write(id, () => deleteInvitation(db, id));
  }
}
